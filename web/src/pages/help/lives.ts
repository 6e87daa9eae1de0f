// The entries of How to play for Lives, in which no pile is taken and little of the usual advice holds.

import type { RuleFacts } from "../../protocol";
import { type Message, message, type Text } from "../../text";

type Entry = [Message, Message];

export const atTheTable = (call: Text): Entry[] => [
  [message("help-pick"), message("help-pick-text")],
  [message("help-due"), message("help-lives-due-text")],
  [message("help-lives-hearts"), message("help-lives-hearts-text")],
  [message("help-lives-answer"), message("help-lives-answer-text", { call })],
];

export const SEATS: Entry[] = [
  [message("help-alone"), message("help-alone-text")],
  [message("help-lives-together"), message("help-lives-together-text")],
];

export const tips = ({ copies, wild }: RuleFacts): Entry[] => [
  [message("help-lives-count"), message("help-lives-count-text", { count: copies + wild })],
  [message("help-lives-early"), message("help-lives-early-text")],
  [message("help-lives-add"), message("help-lives-add-text")],
  [message("help-lives-stuck"), message("help-lives-stuck-text")],
];

export const MISTAKES: Entry[] = [
  [message("help-lives-spend"), message("help-lives-spend-text")],
  [message("help-lives-hunch"), message("help-lives-hunch-text")],
  [message("help-lives-slow"), message("help-lives-slow-text")],
];

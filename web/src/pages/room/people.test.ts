import { render } from "preact";
import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { MemberShown, RoomShown, SeatRequest } from "../../protocol";
import { say } from "../../text";
import { withRules } from "../setup/rules";
import { hostNews, peopleNews } from "./news";
import { describeRequest } from "./seat-requests";

const member = (id: number, name: string, changes: Partial<MemberShown> = {}): MemberShown => ({
  id,
  name,
  here: true,
  sitting: true,
  covered: false,
  cover_in: null,
  asks_for: null,
  wins: 0,
  dealt_in: false,
  moves: 0,
  ready: false,
  helped: false,
  table_full: false,
  ...changes,
});

const [ann, ben, cy] = [member(0, "Ann"), member(1, "Ben"), member(2, "Cy")];

/** Ann hosts, and this device is the last of the members. */
const room = (members: MemberShown[], changes: Partial<RoomShown> = {}): RoomShown => ({
  kind: "room",
  setup: catalog.first_setups.online,
  you: members.at(-1)?.id ?? 0,
  host: 0,
  host_in: null,
  members,
  next_seats: [],
  games: 0,
  scores: [],
  reactions: [],
  seating: null,
  locked: false,
  requests: [],
  screens: [],
  pause: null,
  may_pause: false,
  could_be: [],
  namesakes: [],
  deal_in: null,
  ...changes,
});

test("a newcomer who takes a leaver's name is news twice", () => {
  expect(peopleNews(room([ann, ben, cy]), room([ann, member(3, "Ben"), cy])).map(say)).toEqual([
    "Ben has joined.",
    "Ben has left.",
  ]);
});

test("a seat that moves is news, and its asker has not left", () => {
  const before = room([ann, ben, member(3, "Ben 2", { asks_for: 1 }), cy]);
  expect(peopleNews(before, room([ann, { ...ben, moves: 1 }, cy])).map(say)).toEqual([
    "Ben’s seat has moved to another browser.",
  ]);
});

test("guests are told what the host changes, and the host is not", () => {
  const before = room([ann, ben]);
  const setup = withRules(before.setup, { packs: 2 });
  const after = room([ann, ben], { setup, locked: true });
  expect(hostNews(before, after).map(say)).toEqual(["The room is locked.", "New rules: 2 packs."]);
  expect(hostNews(before, { ...after, you: 0 })).toEqual([]);
});

const wait = { left_ms: 1, total_ms: 1, running: true };
const settled = { needs_host: false };

test.each<[Partial<SeatRequest>, number, string]>([
  [
    { needs_second: true },
    65,
    "You ask for Ben’s seat. It needs the old browser, or the host and another player, to agree.",
  ],
  [{ wait: null }, 0, "You ask for Ben’s seat. It needs the old browser to agree."],
  [
    { ...settled, asker: 1, owner: 0, needs_second: true },
    65,
    "Ben asks for Ann’s seat. It needs the old browser, or a player, to agree.",
  ],
  [{ at_next_deal: true }, 65, "Ben’s seat moves to you at the next deal, if the host agrees."],
  [settled, 65, "Ben’s seat moves to you in 1:05, unless the old browser refuses."],
  [
    { ...settled, at_next_deal: true },
    9,
    "Ben’s seat moves to you at the next deal, unless the old browser refuses in 0:09.",
  ],
  [{ ...settled, at_next_deal: true }, 0, "Ben’s seat moves to you at the next deal."],
  [{ asker: 1, owner: 2 }, 65, "Ben says they are you, and asks for your seat."],
  [{ asker: 1, owner: 0, approvers: [2] }, 65, "Ben says they are Ann, and asks for that seat."],
])("a request with %j and %i seconds left reads: %s", (changes, seconds, words) => {
  const request = {
    asker: 2,
    owner: 1,
    needs_host: true,
    needs_second: false,
    approvers: [],
    wait,
    at_next_deal: false,
  };
  const page = document.createElement("p");
  render(describeRequest(room([ann, ben, cy]), { ...request, ...changes }, seconds), page);
  expect(page.textContent).toBe(words);
});

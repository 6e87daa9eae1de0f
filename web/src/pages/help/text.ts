// The entries of How to play. One that does not hold under the rules in force is left out. What
// follows from the rules is in the backend's `facts`: an entry that needs them waits for them.

import { callWord } from "../../game/state/call-word";
import type { RuleFacts, Rules, Setup } from "../../protocol";
import { type Message, message, sentences, type Text } from "../../text";
import * as lives from "./lives";

/** A heading, and what there is to say under it. */
export type Entry = [Text, Text];
/** The names of some keys, and what they do. */
export type Key = [Text[], Message];
type Facts = RuleFacts | null | undefined;

const those = <T>(...entries: (T | false | null | undefined)[]) =>
  entries.filter((entry): entry is T => !!entry);

/** The argument that makes a message speak of suits, and not of ranks. */
const claimed = ({ claims }: Rules) => ({ suits: claims === "suit" });

function howToClaim(rules: Rules): Entry {
  const named = claimed(rules);
  if (rules.open_lead) {
    const joker = rules.jokers > 0 && message("help-face-up-joker", named);
    return [message("help-face-up"), sentences(message("help-face-up-text", named), joker)];
  }
  return [message("help-choose", named), message("help-choose-text", named)];
}

export function atTheTable({ rules, options }: Setup, facts: Facts): Entry[] {
  const named = claimed(rules);
  const call = callWord(options);
  if (rules.lives) return lives.atTheTable(call);
  const wait =
    options.window_s === null
      ? message("help-untimed")
      : message("help-timed", { count: options.window_s });
  return those<Entry>(
    [message("help-pick"), message("help-pick-text")],
    [
      message("help-due"),
      sentences(
        message("help-due-text", named),
        facts?.ranks_are_fixed && message("help-due-next"),
      ),
    ],
    facts && !facts.ranks_are_fixed && howToClaim(rules),
    rules.passers_out && [message("help-passed"), message("help-passed-text")],
    rules.jokers > 0 && [message("help-jokers"), message("help-jokers-text", named)],
    rules.discard_sets && [message("help-sets"), message("help-sets-text", named)],
    rules.callers === "next" &&
      !rules.believe && [message("help-watch"), message("help-watch-text")],
    rules.sneaky && [
      message("help-sneak"),
      message("help-sneak-text", { single: rules.max_cards === 1 }),
    ],
    rules.believe
      ? [message("help-answer"), message("help-answer-text", { call })]
      : [message("help-window", { call }), sentences(wait, message("help-window-text"))],
    [message("help-dots"), message("help-dots-text")],
  );
}

export function keys({ rules, options }: Setup, facts: Facts): Key[] {
  const [home, end, space, enter, tab] = [
    message("help-home"),
    message("help-end"),
    message("help-space"),
    message("help-enter"),
    message("help-tab"),
  ];
  return those<Key>(
    [["←", "→"], message("help-key-move")],
    [[home, end], message("help-key-ends")],
    [[space, enter], message("help-key-pick")],
    [[tab], message("help-key-to-play")],
    [["C"], message("help-key-call", { call: callWord(options) })],
    [["N"], message("help-key-play-on")],
    [["A"], message("help-key-all", claimed(rules))],
    facts?.ranks_are_fixed && [["S"], message("help-key-sort")],
    [["H"], message("help-key-hint")],
    [["T"], message("help-key-counts")],
    [["Esc"], message("help-key-move-on")],
    facts &&
      !facts.ranks_are_fixed &&
      !rules.lives && [["↑", "↓"], message("help-key-rank", claimed(rules))],
    rules.sneaky && rules.max_cards !== 1 && [["−", "+"], message("help-key-number")],
    rules.passing && [["X"], message("help-key-pass")],
    rules.believe && [["V"], message("help-key-believe")],
    !rules.lives && [["O", "P", "G", "B"], message("help-key-seats")],
  );
}

export const SEATS: Entry[] = [
  [message("help-alone"), message("help-alone-text")],
  [message("help-two"), message("help-two-text")],
  [message("help-three"), message("help-three-text")],
];

export function tips(rules: Rules, facts: Facts): Entry[] {
  if (rules.lives) return facts ? lives.tips(facts) : [];
  const named = claimed(rules);
  return those<Entry>(
    [message("help-truth"), message("help-truth-text")],
    facts?.ranks_are_fixed && [message("help-spare"), message("help-spare-text")],
    facts && !facts.ranks_are_fixed && [message("help-strays"), message("help-strays-text", named)],
    [message("help-cheap"), message("help-cheap-text")],
    facts && [
      message("help-evidence"),
      message(named.suits ? "help-evidence-suits" : "help-evidence-text", {
        copies: facts.per_claim,
        wild: facts.wild,
      }),
    ],
    rules.jokers > 0 && [message("help-save-joker"), message("help-save-joker-text", named)],
    facts &&
      rules.discard_sets &&
      !named.suits && [
        message("help-no-set"),
        message("help-no-set-text", { copies: facts.copies }),
      ],
    [message("help-follow"), message("help-follow-text")],
    [message("help-doubt"), message("help-doubt-text")],
    [message("help-ending"), message("help-ending-text")],
    rules.max_cards !== 1 && [message("help-single"), message("help-single-text")],
  );
}

export function mistakes(rules: Rules, facts: Facts): Entry[] {
  if (rules.lives) return lives.MISTAKES;
  return those<Entry>(
    [message("help-late"), message("help-late-text")],
    facts?.ranks_are_limited && [
      message("help-track", claimed(rules)),
      message("help-track-text", claimed(rules)),
    ],
    [message("help-lying"), message("help-lying-text")],
    [message("help-stakes"), message("help-stakes-text")],
  );
}

export function questions(rules: Rules, facts: Facts): Entry[] {
  const { max_cards: most, passing, sneaky } = rules;
  return [
    [message("help-bs"), message("help-bs-text")],
    [
      message("help-cards"),
      most === null
        ? message("help-cards-any")
        : message(sneaky ? "help-cards-sneaky" : "help-cards-most", { most }),
    ],
    [
      message("help-pass"),
      passing
        ? message("help-pass-yes")
        : sentences(
            message("help-pass-no"),
            facts?.passing_would_fit && message("help-pass-allow"),
          ),
    ],
    [
      message("help-players"),
      message(rules.lives ? "help-lives-players-text" : "help-players-text"),
    ],
    [message("help-share"), message(rules.lives ? "help-lives-together-text" : "help-share-text")],
  ];
}

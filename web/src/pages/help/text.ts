// The words of How to play. An entry that does not hold under the rules in force is left out.

import { callWord } from "../../game/state/call-word";
import type { Rules, Setup } from "../../protocol";
import { say } from "../../text";

/** A heading, and what there is to say under it. */
export type Entry = [string, string];

const those = (...entries: (Entry | false)[]) => entries.filter((entry) => entry !== false);
const ranksAreFixed = ({ sequence }: Rules) => sequence === "up" || sequence === "down";

export function lastCard(rules: Rules): string {
  const prize = rules.finish === "places" ? "you are out, in the best place left" : "you have won";
  return `An empty hand is not quite the end. Your last play is flagged for all to see, and can be called like any other. If it is called and proves false, you pick up the pile and play on. Otherwise, ${prize}.`;
}

export function atTheTable({ rules, options }: Setup): Entry[] {
  const window =
    options.window_s === null
      ? "The table waits until everyone has answered."
      : `You have ${options.window_s} seconds, while the bar in the button runs down.`;
  return those(
    [
      "Pick, then play",
      "Tap cards to pick them, even before your turn, and tap again to put one back. The Play button says what you will claim, and a tag tells you whether it is true.",
    ],
    [
      "Know what is due",
      `The row of ranks by the pile lights what may be claimed, and your cards of that rank get a yellow ring.${ranksAreFixed(rules) ? " Your next rank is written above your hand." : ""}`,
    ],
    !ranksAreFixed(rules) && [
      "Choose your rank",
      "The claim follows the cards you pick. To claim something else, tap another lit rank.",
    ],
    rules.jokers > 0 && [
      "Jokers",
      "They sit at the end of your hand, and are ringed whichever rank is due.",
    ],
    rules.discard_sets && [
      "Full sets",
      "The table shows and discards them for you, and strikes that rank from the row.",
    ],
    rules.callers === "next" &&
      !rules.believe && [
        "Watch the player before you",
        "Theirs are the only plays that you may call.",
      ],
    rules.sneaky && [
      "Sneak cards in",
      "Pick your cards, then lower the number that you claim by one or two.",
    ],
    rules.believe
      ? [
          "Answer the player before you",
          `“${say(callWord(options))}” and “I believe” both turn the cards over. “Play on” leaves them, and you add your own.`,
        ]
      : [`“${say(callWord(options))}” or “Play on”`, `${window} “Play on” saves you the wait.`],
    ["Green dots", "They mark the cards you have just picked up, until you next play."],
  );
}

export function keys({ rules, options }: Setup): Entry[] {
  return those(
    ["← →", "Move along your hand"],
    ["Home End", "Go to your first or last card"],
    ["Space Enter", "Pick a card, or put it back"],
    ["Tab", "Go from your hand to Play"],
    ["C", `Call “${say(callWord(options))}”`],
    ["N", "Play on"],
    ["A", "Pick all your cards of the rank that is due"],
    ["H", "Ask for a hint, against the computer"],
    ["T", "Have a screen reader say how many cards everyone holds"],
    !ranksAreFixed(rules) && ["↑ ↓", "Change the rank you claim"],
    rules.sneaky && ["− +", "Change the number you claim"],
    rules.passing && ["X", "Pass"],
    rules.believe && ["V", "Believe"],
    [
      "O P G B",
      "On one device, call as Orange, Purple, Green or Blue; 5 to 9 and 0 for later seats",
    ],
  );
}

export const SEATS: Entry[] = [
  ["On your own", "You face two computer players, or three if you set Players to 4."],
  [
    "Two of you",
    "A computer player makes a third. Otherwise every card you lacked would plainly be in the other hand. To play head to head, take two seats in House rules and set some cards aside.",
  ],
  ["Three or more", "No computer is needed. House rules seats any mix, from two to ten."],
];

export function tips(rules: Rules): Entry[] {
  return those(
    ["The truth costs nothing", "A true play cannot hurt you, and whoever calls it gets the pile."],
    ranksAreFixed(rules)
      ? [
          "Lie with what you will not need",
          "Count ahead to the ranks of your coming turns. Bluff with the cards that come round last.",
        ]
      : ["Lie with your strays", "Keep pairs and sets for true plays, and bluff with odd cards."],
    [
      "Lie while it is cheap",
      "Being caught on a pile of two is a scratch. On twenty it is the game.",
    ],
    [
      "Your hand is evidence",
      `There are ${4 * rules.packs} cards of each rank${rules.jokers ? `, and ${rules.jokers * rules.packs} wild` : ""}. If the claim and your own add up to more, call.`,
    ],
    rules.jokers > 0 && ["Save a joker", "It makes your last play true, whatever rank is due."],
    rules.discard_sets && [
      "Nobody has a full set",
      `It would have been discarded, so a claim of ${4 * rules.packs} is always a bluff.`,
    ],
    ["Watch where cards go", "Cards turned over in a call are now in the hand that took the pile."],
    ["Doubt every last play", "Letting it go lets that player out, so there is little to lose."],
    [
      "Plan an honest ending",
      "Your last play will be called. Hold back a card that makes it true.",
    ],
    rules.max_cards !== 1 && [
      "Suspect the single card",
      "Someone with nothing to play usually risks just one. Larger claims are more often real.",
    ],
  );
}

export function mistakes(rules: Rules): Entry[] {
  return those(
    ["Calling too late", "Only the newest play can be called. Once the game moves on, it is safe."],
    rules.sequence !== "any" && [
      "Losing track of the ranks",
      "Glance at the lit rank before you pick, or you may throw away the card you need next.",
    ],
    ["Lying every turn", "People notice, and so do the stronger levels. Mix in plenty of truth."],
    [
      "Forgetting the stakes",
      "Whoever loses a call gets the entire pile, not only the cards just played.",
    ],
  );
}

export function questions(rules: Rules): Entry[] {
  const amount =
    rules.max_cards === 1 ? "Exactly one" : `At least one, and up to ${rules.max_cards}`;
  return [
    [
      "Is this the same game as BS?",
      "Yes. The British say Cheat, Americans say BS, and card books say I Doubt It. House rules lets you pick the call.",
    ],
    [
      "How many cards can I play?",
      `${rules.max_cards === null ? "As many as you like" : amount}, under these rules.`,
    ],
    [
      "Can I pass?",
      rules.passing
        ? "Yes, under these rules. The classic game has no passing."
        : `Not under these rules: with nothing true to play, you bluff.${rules.believe ? "" : " House rules can allow it."}`,
    ],
    [
      "How many can play?",
      "Two to ten. Three or four is best with one pack; from five, use two. With two players, set some cards aside.",
    ],
    [
      "Can two of us share a phone?",
      "Yes: choose One device. A cover hides each hand until its owner lifts it, and everyone gets a call button of their own.",
    ],
  ];
}

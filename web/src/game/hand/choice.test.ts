import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import type { GameShown } from "../../protocol";
import { game, hand, mountHook, RANKS, seating, seatingForSuits } from "../../test-support";
import { useChoice } from "./choice";
import { identify } from "./groups";

function choosing(shown: GameShown, table = seating()) {
  const choice = mountHook((latest: GameShown) => useChoice(latest, table), shown);
  const toggle = (...cards: string[]) => {
    for (const card of cards) act(() => void choice.result.toggle(`${card}0`));
  };
  const cards = (which: "picked" | "due") => choice.result[which].map(({ card }) => card);
  return { choice, toggle, cards };
}

test("copies of a card from two packs are told apart", () => {
  expect(identify(["7H", "7H", "KD"]).map(({ id }) => id)).toEqual(["7H0", "7H1", "KD0"]);
});

test("with one rank due, its cards are ringed and any other makes a bluff", () => {
  const { choice, toggle, cards } = choosing(game({ hand: hand("AH AS 4C") }));
  expect(cards("due")).toEqual(["AH", "AS"]);
  toggle("AH", "AS");
  expect(choice.result).toMatchObject({ rank: "A", count: 2, honest: true });
  toggle("4C");
  expect(choice.result).toMatchObject({ rank: "A", count: 3, honest: false });
});

test("truth is whatever came with the game", () => {
  const { choice, toggle, cards } = choosing(
    game({ hand: hand("AH 2S 4C") }),
    seating({ true_as: { A: ["A", "2"] } }),
  );
  expect(cards("due")).toEqual(["AH", "2S"]);
  toggle("2S");
  expect(choice.result.honest).toBe(true);
});

test("the claim follows the picked cards, then the hand, until a rank is chosen", () => {
  const { choice, toggle, cards } = choosing(game({ ranks: RANKS, hand: hand("4C 9D 9H KS") }));
  expect([choice.result.rank, cards("due")]).toEqual([null, []]);
  toggle("4C");
  expect(choice.result.rank).toBe("4");
  toggle("9D");
  expect([choice.result.rank, cards("due")]).toEqual(["9", ["9D", "9H"]]);
  act(() => choice.result.chooseRank("Q"));
  toggle("KS");
  expect(choice.result.rank).toBe("Q");
});

test("a pick beyond the limit is refused, but with a limit of one it replaces the last", () => {
  const two = choosing(game({ hand: hand("AH AS 4C", { claims: [[1], [2]] }) }));
  two.toggle("AH", "AS", "4C");
  expect(two.cards("picked")).toEqual(["AH", "AS"]);
  expect(document.querySelector("[role=alert]")?.textContent).toBe(
    "You can put down 2 cards at most",
  );

  const one = choosing(game({ hand: hand("AH AS", { claims: [[1]] }) }));
  one.toggle("AH", "AS");
  expect(one.cards("picked")).toEqual(["AS"]);
});

test("claiming fewer cards is a bluff, and lasts until the picks change", () => {
  const sneaky = hand("AC AH AS", { claims: [[1], [1, 2], [1, 2, 3]] });
  const { choice, toggle } = choosing(game({ hand: sneaky }));
  toggle("AC", "AH");
  act(() => choice.result.chooseCount(1));
  act(() => choice.result.chooseCount(3));
  expect(choice.result).toMatchObject({ count: 1, honest: false });
  toggle("AS");
  expect(choice.result).toMatchObject({ count: 3, honest: true });
});

test("picks made while waiting are kept for the turn, but not for another seat or game", () => {
  const held = hand("AH 4C", { next_rank: "4" });
  const { choice, toggle, cards } = choosing(game({ to_act: [], turn: 2, hand: held }));
  toggle("4C");
  expect(choice.result.rank).toBe("4");
  choice.rerender(game({ ranks: ["4"], hand: held }));
  expect(cards("picked")).toEqual(["4C"]);
  choice.rerender(game({ hand: { ...held, seat: 1 } }));
  expect(cards("picked")).toEqual([]);
  choice.rerender(game({ number: 2, hand: held }));
  expect(cards("picked")).toEqual([]);
});

test("following advice picks its cards and its claim", () => {
  const { choice, cards } = choosing(game({ ranks: RANKS, hand: hand("7H 7H 7H KD") }));
  const play = { action: "play", cards: ["7H", "7H"], rank: "K", count: 2 };
  act(() => choice.result.follow({ type: "advice", id: "1", reason: "", ...play }));
  expect([cards("picked"), choice.result.rank]).toEqual([["7H", "7H"], "K"]);
});

test("a hand is in the order of the rank row, where the ace may come last", () => {
  const { choice } = choosing(
    game({ hand: hand("AH 6C 6D KS") }),
    seating({ pack_ranks: [..."6789TJQKA"] }),
  );
  expect(choice.result.held.map(({ card }) => card)).toEqual(["6C", "6D", "KS", "AH"]);
});

test.each([
  ["the due rank, in place of other picks", { hand: hand("AH AS 4C") }, ["4C"], ["AH", "AS"]],
  ["no more than the limit", { hand: hand("AH AS", { claims: [[1]] }) }, [], ["AH"]],
  ["nothing else if none is held", { hand: hand("4C 5C") }, ["4C"], ["4C"]],
  ["the largest group on offer", { ranks: RANKS, hand: hand("4C 9D 9H KS") }, [], ["9D", "9H"]],
  [
    "the rest of a picked rank",
    { ranks: RANKS, hand: hand("4C 4D 9D 9H 9S") },
    ["4D"],
    ["4C", "4D"],
  ],
  ["the next turn's rank", { to_act: [], hand: hand("AH 4C", { next_rank: "4" }) }, [], ["4C"]],
])("one tap, or two, picks %s", (_, shown, before, after) => {
  const { choice, toggle, cards } = choosing(game(shown));
  toggle(...before);
  for (let tap = 0; tap < 2; tap++) {
    act(() => choice.result.pickDueRank());
    expect(cards("picked")).toEqual(after);
  }
});

const leading = (cards: string) =>
  game({ face_up: true, ranks: [..."CDHS"], hand: hand(cards, { claims: [[1]] }) });

test("a face-up lead is always true: the card names the suit, and a suit picks a card", () => {
  const { choice, toggle, cards } = choosing(leading("4C 9H KH"), seatingForSuits());
  expect(choice.result.ranks).toEqual(["C", "H"]);
  act(() => choice.result.chooseRank("H"));
  expect(cards("picked")).toEqual(["9H"]);
  toggle("4C");
  expect(choice.result).toMatchObject({ rank: "C", count: 1, honest: true });
});

test("a joker is led as any suit", () => {
  const { choice, toggle, cards } = choosing(leading("4C XX"), seatingForSuits());
  toggle("XX");
  for (const suit of "SC") {
    act(() => choice.result.chooseRank(suit));
    expect([choice.result.rank, ...cards("picked")]).toEqual([suit, "XX"]);
  }
});

test("of several cards picked before a face-up lead, one stays picked", () => {
  const waiting = game({ to_act: [], hand: hand("4C 9H KH") });
  const { choice, toggle, cards } = choosing(waiting, seatingForSuits());
  toggle("9H", "KH");
  choice.rerender(leading("4C 9H KH"));
  expect(cards("picked")).toEqual(["9H"]);
});

test("picking the due cards never makes a sneaky play", () => {
  const shown = game({ ranks: ["H"], hand: hand("4C 7H 9H KH", { claims: [[1], [1], [1]] }) });
  const { choice } = choosing(shown, seatingForSuits());
  act(() => choice.result.pickDueRank());
  expect(choice.result).toMatchObject({ count: 1, honest: true });
});

import { signal } from "@preact/signals";
import { render } from "preact";
import { expect, test } from "vitest";
import { catalog } from "../../backend/catalog";
import type { GameShown, Line } from "../../protocol";
import { claim, game, hand, reveal, seating } from "../../test-support";
import { say } from "../../text";
import type { RevealStage } from "../state/reveal-stages";
import type { TableState } from "../state/table-state";
import { closingRemark, remarkAfter, wordsOf } from "./remarks";
import { SeatRemark } from "./SeatRemark";

const seats = [null, "thimble", "hard", "nettle"].map((level) => ({ name: "", level, member: 0 }));

test.each([
  [[], { seat: 1, occasion: "hello" }],
  [[claim()], undefined],
  [[claim(), reveal()], { seat: 1, occasion: "caught" }],
  [[reveal({ by: 3 })], { seat: 3, occasion: "catches" }],
  [[reveal({ by: 3, bluff: false })], { seat: 3, occasion: "wrong" }],
  [[reveal({ by: 3, bluff: false, unasked: true })], undefined],
  [[reveal({ believed: true })], undefined],
  [[reveal({ player: 2 })], undefined],
  [[reveal(), claim({ seat: 2 })], undefined],
])("history %# has its remark", (lines, expected) => {
  expect(remarkAfter(lines, seats, 1)).toEqual(expected);
});

test("a regular does not speak every time", () => {
  const speaks = [1, 2, 3, 4].map((times) => !!remarkAfter(Array(times).fill(reveal()), seats, 1));
  expect(speaks).toEqual([true, false, false, true]);
});

test("the last word is the winner's, or else each regular's in turn", () => {
  expect(closingRemark(3, seats, 1)).toEqual({ seat: 3, occasion: "wins" });
  expect([1, 2, 3].map((number) => closingRemark(0, seats, number)?.seat)).toEqual([1, 3, 1]);
  expect(closingRemark(0, seating().seats, 1)).toBeUndefined();
});

test("every regular has six lines of its own", () => {
  const occasions = ["hello", "catches", "caught", "wrong", "wins", "loses"] as const;
  const lines = catalog.regulars.flatMap(({ key }) =>
    occasions.map((occasion) => say(wordsOf({ seat: 0, occasion }, [{ level: key }]))),
  );
  expect(new Set(lines.filter((line) => /[.!?]$/.test(line))).size).toBe(12 * 6);
});

function drawn(shown: GameShown, lines: Line[], revealStage: RevealStage | null = null) {
  const connection = { lines: signal(lines) };
  const table = { connection, seating: seating({ seats }), game: shown, revealStage };
  const root = document.createElement("div");
  render(<SeatRemark table={table as TableState} seat={1} />, root);
  return root.textContent;
}

test("nothing is said of a call until its verdict is shown", () => {
  const shown = game({ phase: "reveal", reveal: reveal() });
  const stages = ["called", "turning", "verdict"] as const;
  const said = stages.map((stage) => drawn(shown, [reveal()], stage));
  expect(said).toEqual(["", "", "Oops! Don’t tell the cook."]);
});

test("a remark reads nothing that one device is sent and another is not", () => {
  const read = new Set<string | symbol>();
  const watched = new Proxy(game({ hand: hand("AS") }), {
    get: (target, field) => read.add(field) && Reflect.get(target, field),
  });
  expect(drawn(watched, [])).toBe("May I play too?");
  expect([...read].sort()).toEqual(["claim", "number"]);
});

test("a tell is put in words for a screen reader, at the claimant's seat alone", () => {
  const said = [1, 3].map((seat) =>
    drawn(game({ claim: claim({ seat }), tell: "glance" }), [claim({ seat })]),
  );
  expect(said).toEqual([expect.stringContaining("glances aside"), ""]);
});

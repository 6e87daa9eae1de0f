import { render } from "preact";
import { expect, test } from "vitest";
import { namesTyped, readCatalogue } from "./format";
import { message, Say, say, sentences, t, YOU } from "./index";
import { changeLanguage } from "./language";

test("phrases take a rank's code and a count", () => {
  expect(t("claim", { rank: "7", count: 2 })).toBe("two 7s");
  expect(t("claim", { rank: "A", count: 1 })).toBe("one ace");
  expect(t("claim", { rank: "6", count: 14 })).toBe("14 sixes");
  expect([t("card", { card: "TH" }), t("card", { card: "XX" })]).toEqual(["10 of hearts", "joker"]);
});

test("a user's text is never read as a message, and is isolated if it runs right to left", () => {
  expect(say(sentences("{ you }", false, YOU))).toBe("{ you } you");
  expect(say(sentences("דנה", "Ann"))).toBe("\u2068דנה\u2069 Ann");
});

test("a user's text is drawn as text, in an element of its own", () => {
  const parent = document.createElement("p");
  render(<Say text={sentences("<b>Ann", message("cards", { count: 1 }))} />, parent);
  expect(parent.innerHTML).toBe("<bdi>&lt;b&gt;Ann</bdi> 1 card");
});

const RUSSIAN = `
language = ru
direction = ltr
you = вы
CLAIM = { $count ->
    [one] { $case ->
        [acc] одну семёрку
       *[nom] одна семёрка
    }
    [few] { $count } семёрки
   *[many] { $count } семёрок
}
plays = { WHO($player) ->
    [you] { CAP($player) } кладёте { CLAIM($rank, $count, case: "acc") }
   *[other] { CAP($player) } кладёт { CLAIM($rank, $count, case: "acc") }
}`;

test.each([
  [YOU, 1, "Вы кладёте одну семёрку"],
  ["you", 2, "\u2068you\u2069 кладёт 2 семёрки"],
  ["аня", 5, "\u2068аня\u2069 кладёт 5 семёрок"],
])("a catalogue alone chooses the person, the plural and the case", (player, count, sentence) => {
  const plays = { id: "plays", args: { player, rank: "7", count } };
  expect(readCatalogue("ru", RUSSIAN).format(plays)).toBe(sentence);
});

test("an entry that is not loaded yet is blank and asked for, until the rest comes", () => {
  let asked = 0;
  const { format, complete } = readCatalogue("en", "language = en", () => asked++);
  expect([format({ id: "later" }), asked]).toEqual(["", 1]);
  complete("later = Here");
  expect([format({ id: "later" }), asked]).toEqual(["Here", 1]);
});

test("an entry may include others that have not been said yet, however it names them", () => {
  const source = "language = en\nouter = { middle }!\nmiddle = { CAP(inner) }\ninner = cheat\n";
  expect(readCatalogue("en", source).format({ id: "outer" })).toBe("Cheat!");
});

test("a typed name that is the reader's word for You is quoted, for that reader alone", async () => {
  namesTyped.value = ["DU", "Duke"];
  await changeLanguage("de");
  expect(["DU", "Duke", message("seat-you")].map(say)).toEqual(["„DU“", "Duke", "Du"]);
  expect(t("games-winner", { player: "DU" })).toContain("„DU“");
  await changeLanguage("en");
  expect(say("DU")).toBe("DU");
  namesTyped.value = [];
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dailies, noteTry } from "../../game/saved/dailies";
import { clearGames, games } from "../../game/saved/games";
import { keepTicket } from "../../game/saved/tickets";
import { tourProgress } from "../../game/saved/tour";
import { firstTry, game, keptGame, refusalOf, seating } from "../../test-support";
import { say } from "../../text";
import { exportText, type History } from "./export";
import { importGames } from "./transfer";

const fileOf = (history: History) => new Blob([exportText({ ...history, records: new Map() })]);

beforeEach(() => {
  games.value = [];
  dailies.value = [];
});
afterEach(() => {
  vi.unstubAllGlobals();
});

test.each(["games", "dailies"])("with no room for %s, nothing is imported", async (full) => {
  const written = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    setItem(key: string, text: string) {
      if (key.includes(full)) throw new DOMException("Full", "QuotaExceededError");
      written.set(key, text);
    },
    removeItem: (key: string) => written.delete(key),
  });
  const file = fileOf({ games: [keptGame()], dailies: [firstTry()] });
  expect(await refusalOf(() => importGames(file))).toMatch(/^Nothing was imported: .* full/);
  expect([games.value, dailies.value]).toEqual([[], []]);
  expect([...written.values()].flatMap((text) => JSON.parse(text).value)).toEqual([]);
});

test("an unfinished daily try still counts after Export, Clear and Import", async () => {
  const daily = seating({ known_deal: true, day: "2026-12-25" });
  dailies.value = [firstTry({ day: "2026-12-24" })];
  keepTicket({ code: "DAILY", token: "token" }, "local", "9 cards to go");
  noteTry("DAILY", daily, game());
  const file = fileOf({ games: [], dailies: dailies.value });
  clearGames();
  expect(dailies.value).toMatchObject([{ table: "DAILY" }]);
  await importGames(file);
  noteTry("DAILY", daily, game({ phase: "over", review: "finished" }));
  expect(dailies.value).toMatchObject([{ outcome: { id: "finished" } }, { day: "2026-12-24" }]);
});

test("the tour's stars and losses are joined to those here, however often", async () => {
  const at = (table: string, stars: string[], lost: string[]) => ({ table, stars, lost, code: "" });
  const tour = [at("thimble", ["win", "bluff"], []), at("clover", [], ["b", "a"])];
  const file = fileOf({ games: [], dailies: [], tour });
  tourProgress.value = [at("thimble", ["win", "catch"], []), at("clover", [], ["a"])];
  expect(say(await importGames(file))).toContain("Added 1 star of the tour.");
  expect(say(await importGames(file))).not.toContain("star");
  const joined = [at("thimble", ["win", "catch", "bluff"], []), at("clover", [], ["a", "b"])];
  expect(tourProgress.value).toEqual(joined);

  const damaged = new Blob([(await file.text()).replace('"bluff"', "[]")]);
  expect(await refusalOf(() => importGames(damaged))).toMatch(/in the tour, entry 1 has/);
  expect(tourProgress.value).toEqual(joined);
});

import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { backend } from "../../backend";
import { catalog } from "../../backend/catalog";
import type { Connection } from "../../backend/connection";
import { game, mountHook, seating } from "../../test-support";
import { message } from "../../text";
import { games, useKeepingGames } from "./games";

test("the browser is asked to keep its storage once, when the first game ends", () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { storage: { persist } });
  const room = signal({ kind: "local", games: 1, seating: seating({ mine: [0, 1] }) });
  const asked = [null, "first", "second"].map((review) => {
    const connection = { code: "CDFHJK", room, game: signal(game({ review })) };
    mountHook(useKeepingGames, connection as unknown as Connection).unmount();
    return persist.mock.calls.length;
  });
  expect(asked).toEqual([0, 1, 1]);
});

test("a name that the table gave is stored as a message, to be read in any language", () => {
  const names = ["Purple", message("colour-purple")];
  const seats = seating().seats.slice(0, 2);
  const named = seats.map((seat, at) => ({ ...seat, name: names[at] ?? "" }));
  const room = signal({
    kind: "local",
    games: 1,
    seating: seating({ mine: [0, 1], seats: named }),
  });
  const connection = { code: "CDFHJK", room, game: signal(game({ review: "named" })) };
  mountHook(useKeepingGames, connection as unknown as Connection).unmount();
  dispatchEvent(new StorageEvent("storage", { key: "cheat.games.2" }));
  expect(games.value[0]?.names).toEqual(names);
});

test("a game keeps the level that each rival played as, unless they were all the one listed", () => {
  vi.spyOn(backend, "figures").mockResolvedValue([]);
  const medium = { name: "Green", level: "medium", member: null };
  const kept = [medium, { ...medium, level: "master", plays_as: "expert" }].map((third, at) => {
    const seats = [{ ...medium, level: null }, medium, third];
    const room = signal({ kind: "room", games: 1, seating: seating({ seats }) });
    const connection = { code: "CDFHJK", room, game: signal(game({ review: `rivals-${at}` })) };
    mountHook(useKeepingGames, connection as unknown as Connection).unmount();
    return games.value[0]?.rivals;
  });
  expect(kept).toEqual([undefined, ["medium", "expert"]]);
});

test("a game keeps its preset, at any number of seats, or that its rules were no preset's", () => {
  vi.spyOn(backend, "figures").mockResolvedValue([]);
  const classic = catalog.first_setups.computer.rules;
  const played = [...catalog.presets.map(({ rules }) => rules), { ...classic, packs: 2 }];
  const kept = played.map((rules, at) => {
    const room = signal({
      kind: "local",
      games: 1,
      seating: seating({ rules: { ...rules, players: 5 } }),
    });
    const connection = { code: "CDFHJK", room, game: signal(game({ review: `preset-${at}` })) };
    mountHook(useKeepingGames, connection as unknown as Connection).unmount();
    return games.value[0]?.preset;
  });
  expect(kept).toEqual([...catalog.presets.map(({ key }) => key), "house"]);
});

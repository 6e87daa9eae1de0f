import { expect, test, vi } from "vitest";
import { backend } from "../../backend";
import { fetchCounts, games } from "../../game/saved/games";
import type { Figures } from "../../protocol";
import { keptGame } from "../../test-support";
import { message } from "../../text";
import { exportText } from "../you/export";
import { parseExport } from "../you/import";
import { caseAgainst } from "./habits";

const seen = (times: number) => ({ times, chances: 4, other_times: 1, other_chances: 5 });

test("the evidence is added up over the games with that regular, each once", () => {
  const kept = [
    keptGame({ id: "this", habits: { quill: seen(3) } }),
    keptGame({ id: "earlier", habits: { quill: seen(4), nettle: seen(1) } }),
    keptGame({ id: "another's", habits: { nettle: seen(2) } }),
    keptGame({ id: "nobody's" }),
  ];
  const sum = { games: 2, times: 7, chances: 8, other_times: 2, other_chances: 10 };
  expect(caseAgainst("quill", [seen(3)], "this", kept)).toEqual(sum);
});

test("a shared device keeps the evidence too, of a regular's two seats together", async () => {
  const seat = (times: number) => ({ habit: { regular: "quill", evidence: seen(times) } });
  vi.spyOn(backend, "figures").mockResolvedValue([{}, {}, seat(1), seat(2)] as Figures[]);
  const game = keptGame({ kind: "device", seat: null, levels: ["quill"], counts: null });
  games.value = [game];
  await fetchCounts(game);
  expect(games.value).toMatchObject([
    { counts: null, habits: { quill: { times: 3, chances: 8 } } },
  ]);
});

test("Export and Import carry the evidence, and a regular's name", () => {
  const game = keptGame({ names: ["Ann", message("regular-quill")], habits: { quill: seen(3) } });
  const [read] = parseExport(exportText({ games: [game], dailies: [], records: new Map() })).games;
  expect([read?.names, read?.habits]).toEqual([game.names, game.habits]);
});

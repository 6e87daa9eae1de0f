// What Export and Import do to this browser's games. Both reject only with `Refused`.

import { backend, Refused } from "../../backend";
import { dailies } from "../../game/saved/dailies";
import { games } from "../../game/saved/games";
import { tourProgress } from "../../game/saved/tour";
import { type Message, message, sentences } from "../../text";
import { downloadExport } from "./export";
import { readExport } from "./import";
import { merge } from "./merge";

const ownHistory = () => ({
  games: games.peek(),
  dailies: dailies.peek(),
  tour: tourProgress.peek(),
});

export async function exportGames(): Promise<void> {
  const history = ownHistory();
  const records = await backend.exportRecords(history.games.map(({ id }) => id));
  downloadExport({ ...history, records });
}

/** Adds all of the file's games or none, and says what changed. */
export async function importGames(file: Blob): Promise<Message> {
  const read = await readExport(file);
  await backend.importRecords(read.records).catch(({ text }: Refused) => {
    throw new Refused(sentences(message("import-nothing"), text));
  });
  const before = ownHistory();
  const merged = merge(before, read);
  const saved = dailies.trySave(merged.dailies) && tourProgress.trySave(merged.tour);
  if (saved && games.trySave(merged.games)) return merged.news;
  dailies.value = before.dailies;
  tourProgress.value = before.tour;
  throw new Refused(message("import-no-room"));
}

// What Export and Import do to this browser's games. Both reject only with `Refused`.

import { backend, Refused } from "../../backend";
import { dailies } from "../../game/saved/dailies";
import { games } from "../../game/saved/games";
import { type Message, message, sentences } from "../../text";
import { downloadExport } from "./export";
import { readExport } from "./import";
import { merge } from "./merge";

export async function exportGames(): Promise<void> {
  const history = { games: games.peek(), dailies: dailies.peek() };
  const records = await backend.exportRecords(history.games.map(({ id }) => id));
  downloadExport({ ...history, records });
}

/** Adds all of the file's games or none, and says what changed. */
export async function importGames(file: Blob): Promise<Message> {
  const read = await readExport(file);
  await backend.importRecords(read.records).catch(({ text }: Refused) => {
    throw new Refused(sentences(message("import-nothing"), text));
  });
  const before = { games: games.peek(), dailies: dailies.peek() };
  const merged = merge(before, read);
  if (dailies.trySave(merged.dailies) && games.trySave(merged.games)) return merged.news;
  dailies.value = before.dailies;
  throw new Refused(message("import-no-room"));
}

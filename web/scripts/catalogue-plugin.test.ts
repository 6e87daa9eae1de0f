import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ANSWERS, idsOfTheRest, quotedIn } from "./catalogue-plugin.ts";

const PYTHON = join(import.meta.dirname, "../../src/idoubtit");

/** Python whose messages are never shown on the start page, or at a table on one device. */
const READ_LATER = [
  // A computer player's reasons, which only a review shows.
  "bots/**",
  "lab/**",
  // A review, and why a record cannot be opened.
  "review/{computers,finishes,habits,lives_mistakes,mistakes,moments,notes,noticed,remarks,report,steps,text}.py",
  "engine/{cards,deal,game,narration,record,record_file}.py",
  "browser/packed_records.py",
  "runtime/{previews,reviews}.py",
  "table/decide/public_tables.py",
];

test("an id is found whether it is quoted whole or built", () => {
  const code = 't(late ? `tv-a` : "tv-b"); message(f"note-{kind}"); class="room"; "review-file"';
  const ids = ["tv-a", "tv-b", "tv-c", "note-x", "room-x", "review-file-x"];
  expect(quotedIn(code, ids)).toEqual(["tv-a", "tv-b", "note-x"]);
});

test("Python sends a game on one device only messages from the first part, unless asked", () => {
  const rest = idsOfTheRest().filter((id) => !ANSWERS.test(id));
  const files = globSync("**/*.py", { cwd: PYTHON, exclude: READ_LATER });
  const early = files.flatMap((file) =>
    quotedIn(readFileSync(join(PYTHON, file), "utf8"), rest).map((id) => `${file}: ${id}`),
  );
  expect(files).toContain(join("review", "hints.py"));
  expect(early).toEqual([]);
});

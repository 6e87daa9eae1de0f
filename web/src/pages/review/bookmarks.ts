// Where this tab is in each review that it has opened, so that a reload or Back returns there.

import * as v from "valibot";
import { stored } from "../../ui/storage";

const Bookmark = v.object({ step: v.optional(v.number()), panel: v.optional(v.string()) });
type Bookmark = v.InferOutput<typeof Bookmark>;

const Bookmarks = v.fallback(v.record(v.string(), Bookmark), {});
const bookmarks = stored("bookmarks", Bookmarks, { area: "sessionStorage" });

export const bookmarkOf = (name: string): Bookmark => bookmarks.value[name] ?? {};

export function keepBookmark(name: string, changes: Bookmark): void {
  bookmarks.value = { ...bookmarks.value, [name]: { ...bookmarkOf(name), ...changes } };
}

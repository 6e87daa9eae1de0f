import { language } from "./language";

/** "25 Dec", with the year if it is not this one, and any other `parts`. */
export function shortDate(time: number, parts?: Intl.DateTimeFormatOptions): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(language().tag, { day: "numeric", month: "short", year, ...parts });
}

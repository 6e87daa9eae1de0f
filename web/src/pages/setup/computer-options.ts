// The computer players that one seat can be given.

import { catalog, isRegular, levelTitle } from "../../backend/catalog";
import { t } from "../../text";
import type { Option } from "../../ui/controls";
import { levelOptions } from "./seats";

/** The levels, and then the regulars under the level that each plays as. */
export function computerOptions(current: string | null): Option<string>[] {
  const regulars = catalog.regulars.map(({ key, title, level }) => ({
    value: key,
    title,
    group: t("regulars-of-level", { level: levelTitle(level) }),
  }));
  return [...levelOptions(isRegular(current) ? null : current), ...regulars];
}

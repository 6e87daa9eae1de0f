// The tour's tables, as `make types` writes them from Python, and opening one.

import { levelTitle } from "../../backend/catalog";
import type { Options, Rules } from "../../protocol";
import { type Message, t } from "../../text";
import { setups } from "../setup/choices";
import { openTourTable } from "../setup/open-table";
import listed from "./tables.json";

export interface TourTable {
  key: string;
  against: string[];
  preset: string;
  rules: Rules;
  intro: Message;
  rule: Message;
  feats: { kind: string; needs: number; text: Message }[];
}

export const TABLES = listed as TourTable[];

export const tableOf = (key?: string) => TABLES.find((table) => table.key === key);

export const titleOf = (table: TourTable) =>
  t("tour-table", { number: TABLES.indexOf(table) + 1, name: levelTitle(table.key) });

/** The names of its stars, as they are stored. */
export const starsAt = ({ feats }: TourTable) => ["win", ...feats.map(({ kind }) => kind)];

/** `options` are another table's, to carry on with. The call window is always the remembered one. */
export function sitAt({ key, rules, against }: TourTable, options?: Options): Promise<void> {
  const own = setups.value.computer.options;
  const seats = [null, ...against].map((level) => ({ name: "", level }));
  const carried = { ...own, ...options, window_s: own.window_s };
  return openTourTable(key, { rules, seats, options: carried });
}

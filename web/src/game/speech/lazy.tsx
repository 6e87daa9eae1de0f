import { lazy } from "../../ui/lazy";
import { spokenClaims } from "../saved/preferences";
import type { TableState } from "../state/table-state";

const SpokenClaims = lazy(async () => (await import("./SpokenClaims")).SpokenClaims);

/** Speaks the game if this device is set to, and otherwise fetches nothing. */
export function SpokenClaimsIfOn({ table }: { table: TableState }) {
  return spokenClaims.value ? <SpokenClaims table={table} /> : null;
}

// /play/CODE: a game on this device, against the computer or passed around.

import { useMemo } from "preact/hooks";
import { ticketFor } from "../../game/saved/tickets";
import { t } from "../../text";
import { Connected } from "../common/Connected";
import { Notice } from "../common/Notice";
import { TableScreen } from "./TableScreen";

export function DevicePage({ code }: { code: string }) {
  const ticket = useMemo(() => ticketFor(code), [code]);
  if (!ticket) {
    return <Notice title={t("play-missing")} text={t("play-missing-text")} />;
  }
  return (
    <Connected ticket={ticket}>{(connection) => <TableScreen connection={connection} />}</Connected>
  );
}

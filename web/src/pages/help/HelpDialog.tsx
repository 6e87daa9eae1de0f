// The guide over a table or a lobby, for the rules in force there.

import type { Connection } from "../../backend/connection";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { lazy } from "../../ui/lazy";
import "./help-dialog.css";

const LazyGuide = lazy(async () => (await import("./Guide")).Guide);

interface Props {
  connection: Connection;
  onClose: () => void;
}

export function HelpDialog({ connection, onClose }: Props) {
  const room = connection.room.value;
  if (!room) return null;
  return (
    <Dialog title={t("help-title")} class="help" onClose={onClose}>
      <LazyGuide setup={room.setup} inDialog />
    </Dialog>
  );
}

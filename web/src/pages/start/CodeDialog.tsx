// The start page's dialog for a room's code.

import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { CodeForm } from "./CodeForm";

export function CodeDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("find-title")} onClose={onClose}>
      <CodeForm />
    </Dialog>
  );
}

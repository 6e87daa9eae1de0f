import { useState } from "preact/hooks";
import { t } from "../../text";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { DisplaySettings } from "./DisplaySettings";

/** Opens the display settings, on a page that has no menu. */
export function DisplayButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="eye" label={t("display-title")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("display-title")} onClose={() => setOpen(false)}>
          <DisplaySettings />
        </Dialog>
      )}
    </>
  );
}

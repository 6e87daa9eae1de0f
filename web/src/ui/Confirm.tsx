import type { ComponentChildren, VNode } from "preact";
import { say, type Text, t } from "../text";
import { Dialog } from "./Dialog";

interface Props {
  title: Text | VNode;
  /** The label of the button that confirms. */
  confirmLabel: Text;
  onYes: () => void;
  onNo: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, confirmLabel, onYes, onNo, children }: Props) {
  return (
    <Dialog title={title} onClose={onNo}>
      <p>{children}</p>
      <div class="dialog-actions">
        <button type="button" class="button" data-autofocus onClick={onNo}>
          {t("button-cancel")}
        </button>
        <button type="button" class="button danger" onClick={onYes}>
          {say(confirmLabel)}
        </button>
      </div>
    </Dialog>
  );
}

// A modal dialog, open for as long as it is mounted. The browser's own element keeps focus inside
// it and hands focus back afterwards. Without `onClose` it cannot be dismissed.

import { type ComponentChildren, isValidElement, type VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say, type Text, t } from "../text";
import { closeOnBack } from "./back-button";
import { IconButton } from "./IconButton";
import { isWaiting } from "./stray-taps";
import "./dialog.css";

interface Props {
  title: Text | VNode;
  onClose?: () => void;
  class?: string;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, class: extra = "", children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Focusing a button far down a long dialog has scrolled its heading away.
    element?.scrollTo(0, 0);
    return () => element?.close();
  }, []);

  const dismiss = useRef(onClose);
  dismiss.current = onClose;
  useLayoutEffect(() => onClose && closeOnBack(() => dismiss.current?.()), [!onClose]);

  // A second Escape closes a dialog even when its `cancel` is prevented.
  const closed = ({ currentTarget: element }: { currentTarget: HTMLDialogElement }) => {
    if (!element.isConnected) return;
    if (onClose) onClose();
    else element.showModal();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does
    <dialog
      ref={dialog}
      class={`dialog ${extra}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose?.();
      }}
      onClose={closed}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget && !isWaiting(currentTarget)) onClose?.();
      }}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{isValidElement(title) ? title : say(title)}</h2>
        {onClose && <IconButton icon="close" label={t("button-close")} onClick={onClose} />}
      </div>
      <div class="dialog-body">{children}</div>
      <div class="dialog-announcements visually-hidden" aria-live="polite" />
    </dialog>
  );
}

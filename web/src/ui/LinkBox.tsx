// A link to pass on, with a button that copies it and, where the device has one, its share sheet.
// Plain-HTTP pages get neither a clipboard nor a share sheet, so copying falls back on selecting
// the text, and at worst leaves it selected for the player.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { say, type Text, t } from "../text";
import { Icon } from "./Icon";
import { toast } from "./notices";

export function LinkBox({ label, url }: { label: Text; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal<string | null>(null);
  const done = copied.value === url;

  async function copy() {
    if (field.current && (await copyFrom(field.current))) {
      copied.value = url;
      toast(t("link-copied"));
    } else {
      toast(t("link-not-copied"));
    }
  }

  return (
    <div class="link-box">
      <input
        ref={field}
        readOnly
        dir="ltr"
        aria-label={say(label)}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={copy}>
        <Icon name={done ? "check" : "copy"} />
        {t("button-copy")}
      </button>
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          aria-label={t("button-share")}
          onClick={() => share({ url })}
        >
          <Icon name="share" />
        </button>
      )}
    </div>
  );
}

export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    const pressed = document.activeElement as HTMLElement | null;
    field.focus();
    field.setSelectionRange(0, field.value.length);
    const copied = document.execCommand("copy");
    if (copied) pressed?.focus();
    return copied;
  }
}

export function share(what: ShareData): void {
  // Closing the sheet without choosing anyone rejects.
  navigator.share({ title: t("app-name"), ...what }).catch(() => {});
}

// The line that tells a friend how a first try went, and the buttons that pass it on.

import { useRef } from "preact/hooks";
import { dailies, type FirstTry } from "../../game/saved/dailies";
import { t } from "../../text";
import { Icon } from "../../ui/Icon";
import { copyFrom, share } from "../../ui/LinkBox";
import { toast } from "../../ui/notices";
import { lineToShare } from "./words";
import "./today.css";

export function ShareLine({ first }: { first: FirstTry }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const text = lineToShare(first, dailies.value);

  async function copy() {
    const copied = field.current && (await copyFrom(field.current));
    toast(copied ? t("today-copied") : t("today-not-copied"));
  }

  return (
    <div class="share-line">
      <textarea ref={field} readOnly rows={3} aria-label={t("today-line")} value={text} />
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" />
        <span>{t("button-copy")}</span>
      </button>
      {"share" in navigator && (
        <button type="button" class="button" onClick={() => share({ text })}>
          <Icon name="share" />
          <span>{t("button-share")}</span>
        </button>
      )}
    </div>
  );
}

// The way into the House rules dialog, whose code is fetched as the player reaches for it.

import { type Message, say, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import "./house-rules-button.css";

export const LazyHouseRules = lazy(async () => (await import("./HouseRules")).HouseRules);

/** Opens the dialog, and says what is chosen now. */
export function HouseRulesButton({ summary, onClick }: { summary: Message; onClick: () => void }) {
  return (
    <button
      type="button"
      class="opener"
      aria-haspopup="dialog"
      onClick={onClick}
      onPointerEnter={LazyHouseRules.preload}
      onFocus={LazyHouseRules.preload}
    >
      <Icon name="sliders" />
      <span class="with-summary">
        <b>{t("setup-title")}</b> <span>{say(summary)}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}

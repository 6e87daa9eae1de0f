// How the game looks and sounds on this device. Nobody else at the table is affected.

import type { Signal } from "@preact/signals";
import { aids, fourColours, largeCards, spokenClaims, theme } from "../../game/saved/preferences";
import { setSpokenClaims } from "../../game/speech/setting";
import { localVoice } from "../../game/speech/voice";
import { t } from "../../text";
import { Switch } from "../../ui/controls";

/** The props of a `Switch` that shows and changes a setting. */
const bound = (setting: Signal<boolean>) => ({
  value: setting.value,
  onChange(on: boolean) {
    setting.value = on;
  },
});

export function DisplaySettings() {
  const canSpeak = localVoice.value !== undefined;
  return (
    <div class="display-settings">
      <Switch label={t("display-aids")} hint={t("display-aids-hint")} {...bound(aids)} />
      <Switch label={t("display-large-cards")} {...bound(largeCards)} />
      <Switch
        label={t("display-light")}
        value={theme.value === "light"}
        onChange={(light) => {
          theme.value = light ? "light" : "dark";
        }}
      />
      <Switch label={t("display-four-colours")} {...bound(fourColours)} />
      <Switch
        label={t("display-speech")}
        hint={canSpeak ? undefined : t("display-no-voice")}
        disabled={!canSpeak}
        value={canSpeak && spokenClaims.value}
        onChange={setSpokenClaims}
      />
    </div>
  );
}

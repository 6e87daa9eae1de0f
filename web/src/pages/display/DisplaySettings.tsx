// How the game looks and sounds on this device. Nobody else at the table is affected.

import type { Signal } from "@preact/signals";
import { isSpanish } from "../../game/cards/pack";
import {
  aids,
  fourColours,
  largeCards,
  PACK_CHOICES,
  packChoice,
  spokenClaims,
  theme,
} from "../../game/saved/preferences";
import { setSpokenClaims } from "../../game/speech/setting";
import { localVoice } from "../../game/speech/voice";
import { t } from "../../text";
import { SelectRow, Switch } from "../../ui/controls";
import { LanguageRow } from "./LanguageMenu";

/** The props of a control that shows and changes a setting. */
const bound = <T,>(setting: Signal<T>) => ({
  value: setting.value,
  onChange(value: T) {
    setting.value = value;
  },
});

export function DisplaySettings() {
  const canSpeak = localVoice.value !== undefined;
  return (
    <div class="display-settings">
      <LanguageRow />
      <Switch label={t("display-aids")} hint={t("display-aids-hint")} {...bound(aids)} />
      <Switch label={t("display-large-cards")} {...bound(largeCards)} />
      <Switch
        label={t("display-light")}
        value={theme.value === "light"}
        onChange={(light) => {
          theme.value = light ? "light" : "dark";
        }}
      />
      <SelectRow
        label={t("display-pack")}
        options={PACK_CHOICES.map((value) => ({ value, title: t(`display-pack-${value}`) }))}
        {...bound(packChoice)}
      />
      {!isSpanish.value && <Switch label={t("display-four-colours")} {...bound(fourColours)} />}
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

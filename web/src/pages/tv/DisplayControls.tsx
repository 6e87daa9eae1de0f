// The big screen's display settings, as buttons in its bar.

import { fourColours, spokenClaims, theme } from "../../game/saved/preferences";
import { setSpokenClaims } from "../../game/speech/setting";
import { localVoice } from "../../game/speech/voice";
import { t } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { toast } from "../../ui/notices";
import { LanguageButton } from "../display/LanguageButton";

export function DisplayControls() {
  const speaking = localVoice.value !== undefined && spokenClaims.value;
  const light = theme.value === "light";
  return (
    <>
      <LanguageButton />
      <IconButton
        icon="speech"
        label={t("display-speech")}
        aria-pressed={speaking}
        onClick={() =>
          localVoice.value ? setSpokenClaims(!speaking) : toast(t("display-no-voice"))
        }
      />
      <IconButton
        icon="sun"
        label={t("display-light")}
        aria-pressed={light}
        onClick={() => {
          theme.value = light ? "dark" : "light";
        }}
      />
      <IconButton
        icon="suits"
        label={t("display-four-colours")}
        aria-pressed={fourColours.value}
        onClick={() => {
          fourColours.value = !fourColours.value;
        }}
      />
    </>
  );
}

import { t } from "../../text";
import { muted, spokenClaims } from "../saved/preferences";
import { speak, stopSpeaking } from "./voice";

/** Turning speech on ends a mute, and gives a sample of the voice. */
export function setSpokenClaims(on: boolean): void {
  spokenClaims.value = on;
  stopSpeaking();
  if (!on) return;
  muted.value = false;
  speak(t("display-speech-on"));
}

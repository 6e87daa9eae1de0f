// Speaking through the browser. Only a voice on the device is used: any other would send the
// players' names to its maker's server.

import { computed, signal } from "@preact/signals";
import { language } from "../../text";
import { muted, spokenClaims } from "../saved/preferences";

/** Brisk enough to say a claim in about a second. */
const RATE = 1.2;

/** Missing in some televisions and in the browsers inside Android apps. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

// The list is often empty at first.
const voices = signal(synthesis?.getVoices() ?? []);
synthesis?.addEventListener("voiceschanged", () => {
  voices.value = synthesis.getVoices();
});

/** Android writes "en_GB". */
const subtags = (tag: string) => tag.toLowerCase().split(/[-_]/);

/** The device's voice for the page's language: its default if that will do, else the region's. */
export const localVoice = computed<SpeechSynthesisVoice | undefined>(() => {
  const [spoken, region] = subtags(language().tag);
  const merit = (voice: SpeechSynthesisVoice) =>
    (voice.default ? 2 : 0) + (subtags(voice.lang)[1] === region ? 1 : 0);
  return voices.value
    .filter((voice) => voice.localService && subtags(voice.lang)[0] === spoken)
    .sort((a, b) => merit(b) - merit(a))[0];
});

export function stopSpeaking(): void {
  synthesis?.cancel();
}

/** Lets the last words finish first. If others are waiting too, speech has fallen behind: both go. */
export function speak(words: string): void {
  const voice = localVoice.peek();
  if (!synthesis || !voice || muted.peek() || !spokenClaims.peek()) return;
  if (synthesis.pending) synthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}

muted.subscribe((silent) => silent && stopSpeaking());

// Browsers let a page speak only after a tap or a key, and iOS only once it has spoken during one.
addEventListener("click", () => speak(""), { once: true });

import { effect } from "@preact/signals";
import { fourColours, spokenClaims, theme } from "../../game/saved/preferences";

/** Keeps the whole page in step with this device's display settings. */
export function applyDisplaySettings(): void {
  const root = document.documentElement;
  effect(() => {
    root.dataset.theme = theme.value;
    root.classList.toggle("four-colours", fourColours.value);
    const background = getComputedStyle(root).getPropertyValue("--night");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  });
  // Early, so that the tap on Deal lets the page speak. A table reports a failure to load.
  if (spokenClaims.peek()) import("../../game/speech/voice").catch(() => {});
}

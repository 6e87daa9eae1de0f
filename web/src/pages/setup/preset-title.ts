import { catalog } from "../../backend/catalog";
import { say, t } from "../../text";

/** "House rules", for a key that is no preset's. */
export function presetTitle(key: string): string {
  const preset = catalog.presets.find((each) => each.key === key);
  return preset ? say(preset.title) : t("setup-title");
}

// For someone new, the game of their own country, beside the classic one.

import { games } from "../../game/saved/games";
import type { Setup } from "../../protocol";
import { t } from "../../text";
import { presetsOfRegion } from "../setup/regions";
import { areSame, CLASSIC, underRules } from "../setup/rules";

interface Props {
  setup: Setup;
  onPlay: (setup: Setup) => void;
}

export function LocalGame({ setup, onPlay }: Props) {
  if (games.value.length > 0 || !areSame(setup.rules, CLASSIC)) return null;
  const preset = presetsOfRegion().find(({ rules }) => !areSame(rules, CLASSIC));
  if (!preset) return null;
  const play = () => onPlay(underRules(setup, preset.rules));
  return (
    <button type="button" class="button local-game" onClick={play}>
      {t("start-local-game", { game: preset.title })}
    </button>
  );
}

// For someone new, the game of their own country, beside the classic one.

import { catalog } from "../../backend/catalog";
import { games } from "../../game/saved/games";
import type { Setup } from "../../protocol";
import { t } from "../../text";
import { presetsOfRegion } from "../setup/regions";
import { areSame, withRules } from "../setup/rules";

interface Props {
  setup: Setup;
  onPlay: (setup: Setup) => void;
}

export function LocalGame({ setup, onPlay }: Props) {
  const classic = catalog.first_setups.computer.rules;
  if (games.value.length > 0 || !areSame(setup.rules, classic)) return null;
  const preset = presetsOfRegion().find(({ rules }) => !areSame(rules, classic));
  if (!preset) return null;
  const play = () => onPlay(withRules(setup, { ...preset.rules, players: setup.rules.players }));
  return (
    <button type="button" class="button local-game" onClick={play}>
      {t("start-local-game", { game: preset.title })}
    </button>
  );
}

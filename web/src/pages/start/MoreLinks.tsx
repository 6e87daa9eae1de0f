// The links at the foot of the start page. Someone new is offered the guided game too.

import { games } from "../../game/saved/games";
import { t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Icon } from "../../ui/Icon";
import "./more-links.css";

export function MoreLinks({ onLearn }: { onLearn: () => void }) {
  return (
    <nav class="more-links" aria-label={t("start-more")}>
      {games.value.length === 0 && (
        <button type="button" class="button quiet linked" onClick={onLearn}>
          <Icon name="hint" />
          {t("start-learn")}
        </button>
      )}
      <a class="button quiet" href={addressOf("/how-to-play")}>
        {t("help-title")}
      </a>
      <a class="button quiet" href={addressOf("/you")}>
        {t("games-title")}
      </a>
    </nav>
  );
}

// The start page's two reasons to come back: today's deal, and the next table of the tour.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { catalog } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { dailies, streakOn, tryOn } from "../../game/saved/dailies";
import { nextTable, starsIn, tourProgress } from "../../game/saved/tour";
import { t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Icon } from "../../ui/Icon";
import { stateOfTry, TRY_ICONS } from "../today/try-state";
import { useToday } from "../today/use-today";
import "./today-and-tour.css";

interface TileProps {
  path: string;
  title: string;
  state?: string;
  /** What has been built up there. */
  tally: string | false;
  children: ComponentChildren;
}

function Tile({ path, title, state, tally, children }: TileProps) {
  const notes = useId();
  return (
    <a href={addressOf(path)} aria-describedby={notes}>
      {children}
      <span>
        <b>{title}</b>
        <span id={notes} aria-hidden="true">
          <small>{state}</small> <small class="running">{tally}</small>
        </span>
      </span>
    </a>
  );
}

export function TodayAndTour() {
  const day = useToday();
  const state = stateOfTry(tryOn(day));
  const { streak } = streakOn(day, dailies.value);
  const [badge, next, stars] = [TRY_ICONS[state], nextTable(), starsIn(tourProgress.value)];
  return (
    <div class="today-and-tour">
      <Tile
        path="/today"
        title={t("today-title")}
        state={t(`start-daily-${state}`)}
        tally={streak > 1 && t("start-daily-streak", { count: streak })}
      >
        <span class="date-card" aria-hidden="true">
          {t("table-number", { count: Number(day.slice(-2)) })}
          {badge && <Icon name={badge} />}
        </span>
      </Tile>
      <Tile
        path="/tour"
        title={t("tour-title")}
        state={next && t("start-tour-table", { number: catalog.tour.indexOf(next) + 1 })}
        tally={stars > 0 && t("start-tour-stars", { count: stars })}
      >
        {/* A regular's face would be a further download for a first visit. */}
        {next && tourProgress.value.length > 0 ? (
          <Portrait seat={1} level={next} />
        ) : (
          <span class="tour-medal">
            <Icon name="star" />
          </span>
        )}
      </Tile>
    </div>
  );
}

// The run of days on which the daily deal was played, and how the last week's went.

import { dailies, daysAfter, streakOn } from "../../game/saved/dailies";
import { message, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { stateOfTry, TRY_ICONS } from "./try-state";
import { dateWords, outcomeOf } from "./words";
import "./today.css";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];

function Day({ day }: { day: string }) {
  const first = dailies.value.find((each) => each.day === day && !each.late);
  const state = stateOfTry(first);
  const icon = TRY_ICONS[state];
  const weekday = dateWords(day, { weekday: "short" });
  const outcome = first ? outcomeOf(first) : message("today-not-played");
  return (
    <li>
      <span class={`day-mark ${state}`}>{icon && <Icon name={icon} />}</span>
      <span aria-hidden="true">{weekday}</span>
      <span class="visually-hidden">{t("today-day", { weekday, outcome })}</span>
    </li>
  );
}

export function Streak({ day }: { day: string }) {
  const tries = dailies.value;
  const { streak, best } = streakOn(day, tries);
  const won = tries.filter(({ outcome }) => outcome?.left === 0).length;
  return (
    <>
      <p class="streak">
        <b>{t("today-streak", { count: streak })}</b>{" "}
        <span class="aside">{t("today-best", { best, won, played: tries.length })}</span>
      </p>
      <ol class="week" aria-label={t("today-week")}>
        {WEEK.map((offset) => (
          <Day key={offset} day={daysAfter(day, offset)} />
        ))}
      </ol>
    </>
  );
}

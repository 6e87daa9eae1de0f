// The run of days on which the daily deal was played, and how the last week's went.

import { dailies, daysAfter, streakOn } from "../../game/saved/dailies";
import { message, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { dateWords, outcomeOf } from "./words";
import "./today.css";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];
const ICONS = { won: "crown", lost: "check", unfinished: "minus" } as const;

function Day({ day }: { day: string }) {
  const first = dailies.value.find((each) => each.day === day && !each.late);
  const mark = first && (first.outcome ? (first.outcome.left ? "lost" : "won") : "unfinished");
  const weekday = dateWords(day, { weekday: "short" });
  const outcome = first ? outcomeOf(first) : message("today-not-played");
  return (
    <li>
      <span class={`day-mark ${mark ?? ""}`}>{mark && <Icon name={ICONS[mark]} />}</span>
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

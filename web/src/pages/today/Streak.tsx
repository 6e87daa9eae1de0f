// The run of days on which the daily deal was played, and how the last week's went.

import { dailies, daysAfter, streakOn } from "../../game/saved/dailies";
import { Icon } from "../../ui/Icon";
import { dateWords, outcomeWords } from "./words";
import "./today.css";

const WEEK = [-6, -5, -4, -3, -2, -1, 0];
const ICONS = { won: "crown", lost: "check", unfinished: "minus" } as const;

function Day({ day }: { day: string }) {
  const first = dailies.value.find((each) => each.day === day && !each.late);
  const mark = first && (first.outcome ? (first.outcome.left ? "lost" : "won") : "unfinished");
  return (
    <li>
      <span class={`day-mark ${mark ?? ""}`}>{mark && <Icon name={ICONS[mark]} />}</span>
      {dateWords(day, { weekday: "short" })}
      <span class="visually-hidden">: {first ? outcomeWords(first) : "not played"}</span>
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
        <b>
          Streak: {streak} {streak === 1 ? "day" : "days"}
        </b>{" "}
        <span class="aside">
          Best {best} · Won {won} of {tries.length}
        </span>
      </p>
      <ol class="week" aria-label="The last seven days">
        {WEEK.map((offset) => (
          <Day key={offset} day={daysAfter(day, offset)} />
        ))}
      </ol>
    </>
  );
}

// /today, or /today/DATE from a shared line: who that day's deal is against, and this browser's
// first try at it.

import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { levelTitle } from "../../backend/catalog";
import type { Expression } from "../../game/faces/expression";
import { Portrait } from "../../game/faces/Portrait";
import {
  dailies,
  daysAfter,
  type FirstTry,
  isResumable,
  today,
  tryOn,
} from "../../game/saved/dailies";
import { useReviewable } from "../../game/saved/reviewable";
import { Day } from "../../game/saved/schemas";
import { addressOf } from "../../ui/addresses";
import { Problem, useAttempt } from "../../ui/attempt";
import { Page } from "../../ui/Page";
import { Notice } from "../common/Notice";
import { setups } from "../setup/choices";
import { openTable } from "../setup/open-table";
import { ShareLine } from "./ShareLine";
import { Streak } from "./Streak";
import { dateWords, lineUpOn, outcomeWords } from "./words";
import "./today.css";

const CHECK_DATE_EVERY_MS = 5_000;

/** Follows the date past midnight, for a page that is left open. */
function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const check = setInterval(() => setDay(today()), CHECK_DATE_EVERY_MS);
    return () => clearInterval(check);
  }, []);
  return day;
}

function LineUp({ day, first }: { day: string; first?: FirstTry }) {
  let expression: Expression = "calm";
  if (first?.outcome) expression = first.outcome.left ? "vindicated" : "caught";
  return (
    <ul class="line-up" aria-label="Your opponents">
      {lineUpOn(day).map((level, index) => (
        <li key={index}>
          <Portrait seat={index + 1} level={level} expression={expression} />
          {levelTitle(level)}
        </li>
      ))}
    </ul>
  );
}

/** `date` is as it was in the link, or "" for today. */
export function TodayPage({ date }: { date: string }) {
  const now = useToday();
  const day = date.replace(/[_.-]+$/, "") || now;
  const isDay = v.is(Day, day);
  // It may be tomorrow already where the link was shared.
  if (isDay && day <= daysAfter(now, 1)) return <DayPage day={day} now={now} />;
  return (
    <Notice
      title={isDay ? "Too early" : "There is no such day"}
      text={
        isDay ? "That deal will be here when its day comes." : "The link may have been cut short."
      }
    >
      <TodayLink />
    </Notice>
  );
}

function TodayLink() {
  return (
    <a class="button" href={addressOf("/today")}>
      Today's deal
    </a>
  );
}

function invitation(day: string, now: string): string {
  if (day < now) return "Everyone got these cards that day. They do not add to a streak.";
  const when = day === now ? "today" : "tomorrow";
  return `Everyone gets the same cards ${when}. Your first try counts, finished or not.`;
}

function DayPage({ day, now }: { day: string; now: string }) {
  const first = tryOn(day);
  const { busy, problem, run } = useAttempt();
  const resumable = first && isResumable(first);
  const [review] = useReviewable(first?.outcome ? [first.outcome.id] : []);
  const year = day.slice(0, 4) === now.slice(0, 4) ? undefined : "numeric";
  const deal = () => run(() => openTable("local", setups.value.computer, { type: "daily", day }));

  return (
    <Page title={day === now ? "Today's deal" : "Daily deal"} class="today">
      <section class="panel today-table">
        <h2>{dateWords(day, { weekday: "long", day: "numeric", month: "long", year })}</h2>
        <LineUp day={day} first={first} />
        {!first && <p>{invitation(day, now)}</p>}
        {first && resumable && <p>Your first try is waiting for you.</p>}
        {first && !resumable && (
          <p>
            Your first try: <b>{outcomeWords(first)}</b>.
            {day === now && " There is a new deal tomorrow."}
          </p>
        )}
      </section>
      <div class="stack">
        <Problem text={problem.value} />
        {!first && (
          <button type="button" class="button primary large" aria-busy={busy.value} onClick={deal}>
            Deal
          </button>
        )}
        {first && resumable && (
          <a class="button primary large" href={addressOf(`/play/${first.table}`)}>
            Resume game
          </a>
        )}
        {first?.outcome && <ShareLine first={first} />}
        {dailies.value.length > 0 && (
          <section class="panel stack" aria-label="Your streak">
            <Streak day={now} />
          </section>
        )}
        {first && !resumable && (
          <div class="today-actions">
            {review && (
              <a class="button" href={addressOf(`/review/${review}`)}>
                Review
              </a>
            )}
            <button type="button" class="button" aria-busy={busy.value} onClick={deal}>
              Try again, not counted
            </button>
          </div>
        )}
        {day !== now && <TodayLink />}
      </div>
    </Page>
  );
}

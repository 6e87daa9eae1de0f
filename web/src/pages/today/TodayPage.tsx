// /today, or /today/DATE from a shared line: who that day's deal is against, and this browser's
// first try at it.

import * as v from "valibot";
import { levelTitle } from "../../backend/catalog";
import type { Expression } from "../../game/faces/expression";
import { Portrait } from "../../game/faces/Portrait";
import { dailies, daysAfter, type FirstTry, isResumable, tryOn } from "../../game/saved/dailies";
import { useReviewable } from "../../game/saved/reviewable";
import { Day } from "../../game/saved/schemas";
import { rich, say, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, useAttempt } from "../../ui/attempt";
import { Page } from "../../ui/Page";
import { Notice } from "../common/Notice";
import { setups } from "../setup/choices";
import { openTable } from "../setup/open-table";
import { ShareLine } from "./ShareLine";
import { Streak } from "./Streak";
import { useToday } from "./use-today";
import { dateWords, lineUpOn, outcomeOf } from "./words";
import "./today.css";

function LineUp({ day, first }: { day: string; first?: FirstTry }) {
  let expression: Expression = "calm";
  if (first?.outcome) expression = first.outcome.left ? "vindicated" : "caught";
  return (
    <ul class="line-up" aria-label={t("today-opponents")}>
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
      title={isDay ? t("today-too-early") : t("today-no-such-day")}
      text={isDay ? t("today-too-early-text") : t("page-missing-text")}
    >
      <TodayLink />
    </Notice>
  );
}

function TodayLink() {
  return (
    <a class="button" href={addressOf("/today")}>
      {t("today-title")}
    </a>
  );
}

function invitation(day: string, now: string): string {
  if (day < now) return t("today-past");
  return day === now ? t("today-same-cards") : t("today-same-cards-tomorrow");
}

function DayPage({ day, now }: { day: string; now: string }) {
  const first = tryOn(day);
  const { busy, problem, run } = useAttempt();
  const resumable = first && isResumable(first);
  const [review] = useReviewable(first?.outcome ? [first.outcome.id] : []);
  const year = day.slice(0, 4) === now.slice(0, 4) ? undefined : "numeric";
  const deal = () => run(() => openTable("local", setups.value.computer, { type: "daily", day }));

  return (
    <Page title={day === now ? t("today-title") : t("today-other-day")} class="today">
      <section class="panel today-table">
        <h2>{dateWords(day, { weekday: "long", day: "numeric", month: "long", year })}</h2>
        <LineUp day={day} first={first} />
        {!first && <p>{invitation(day, now)}</p>}
        {first && resumable && <p>{t("today-waiting")}</p>}
        {first && !resumable && (
          <p>
            {rich("today-first-try", { outcome: <b>{say(outcomeOf(first))}</b> })}{" "}
            {day === now && t("today-new-tomorrow")}
          </p>
        )}
      </section>
      <div class="stack">
        <Problem text={problem.value} />
        {!first && (
          <button type="button" class="button primary large" aria-busy={busy.value} onClick={deal}>
            {t("start-deal")}{" "}
          </button>
        )}
        {first && resumable && (
          <a class="button primary large" href={addressOf(`/play/${first.table}`)}>
            {t("resume-game")}
          </a>
        )}
        {first?.outcome && <ShareLine first={first} />}
        {dailies.value.length > 0 && (
          <section class="panel stack" aria-label={t("today-your-streak")}>
            <Streak day={now} />
          </section>
        )}
        {first && !resumable && (
          <div class="today-actions">
            {review && (
              <a class="button" href={addressOf(`/review/${review}`)}>
                {t("games-review")}{" "}
              </a>
            )}
            <button type="button" class="button" aria-busy={busy.value} onClick={deal}>
              {t("today-again")}
            </button>
          </div>
        )}
        {day !== now && <TodayLink />}
      </div>
    </Page>
  );
}

// /tour: its tables as a list. One of them is unfolded, at first the next to be played.

import { useEffect, useRef, useState } from "preact/hooks";
import { presetTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { isUnfinished, tickets } from "../../game/saved/tickets";
import { isOpen, nextTable, progressAt } from "../../game/saved/tour";
import { say, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, useAttempt } from "../../ui/attempt";
import { classes } from "../../ui/classes";
import { Page } from "../../ui/Page";
import { Goals, Star } from "./Goals";
import { sitAt, starsAt, TABLES, type TourTable, titleOf } from "./tables";
import "./tour.css";

const starsWon = (table: TourTable) =>
  starsAt(table).filter((star) => progressAt(table.key).stars.includes(star));

function WayIn({ table }: { table: TourTable }) {
  const { busy, problem, run } = useAttempt();
  const { code } = progressAt(table.key);
  if (!isOpen(table.key)) return <p class="aside">{t("tour-about")}</p>;
  if (tickets.value.some((ticket) => ticket.code === code && isUnfinished(ticket))) {
    return (
      <a class="button primary" href={addressOf(`/play/${code}`)}>
        {t("resume-game")}
      </a>
    );
  }
  const play = () => run(() => sitAt(table));
  return (
    <>
      <Problem text={problem.value} />
      <button type="button" class="button primary" aria-busy={busy.value} onClick={play}>
        {t("tour-play")}
      </button>
    </>
  );
}

function Row(props: { table: TourTable; unfolded: boolean; onPress: () => void }) {
  const { table, unfolded } = props;
  const [stars, won, open] = [starsAt(table), starsWon(table), isOpen(table.key)];
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (unfolded && table !== TABLES[0]) row.current?.scrollIntoView({ block: "nearest" });
  }, [unfolded]);
  return (
    <li ref={row} class={classes(unfolded && "unfolded", !open && "closed")}>
      <button type="button" class="tour-row" aria-expanded={unfolded} onClick={props.onPress}>
        <Portrait seat={1} level={table.key} />
        <span class="tour-row-words">
          <b>{titleOf(table)}</b> <small>{presetTitle(table.preset)}</small>
        </span>
        <span class="visually-hidden">
          {open ? t("tour-stars", { count: won.length, most: stars.length }) : t("tour-closed")}
        </span>
        {open && !unfolded && (
          <span class="tour-row-stars">
            {stars.map((star, index) => (
              <Star key={star} won={index < won.length} />
            ))}
          </span>
        )}
      </button>
      {unfolded && (
        <div class="stack tour-details">
          <p class="tour-intro">{say(table.intro)}</p>
          <Goals table={table} />
          <WayIn table={table} />
        </div>
      )}
    </li>
  );
}

export function TourPage() {
  const [unfolded, setUnfolded] = useState(nextTable);
  const [count, most] = [TABLES.flatMap(starsWon).length, TABLES.flatMap(starsAt).length];
  const total = (
    <p class="tour-total">
      <Star won />
      <span aria-hidden="true">{t("tour-progress", { count, most })}</span>
      <span class="visually-hidden">{t("tour-stars", { count, most })}</span>
    </p>
  );
  return (
    <Page title={t("tour-title")} class="tour" action={total}>
      <p class="aside">{t(nextTable() ? "tour-about" : "tour-complete")}</p>
      <ol class="tour-tables">
        {TABLES.map((table) => (
          <Row
            key={table.key}
            table={table}
            unfolded={table.key === unfolded}
            onPress={() => setUnfolded(table.key === unfolded ? undefined : table.key)}
          />
        ))}
      </ol>
    </Page>
  );
}

// The middle of a table in play: the pile, a reveal over it, and cards sliding to and from seats.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { timeLeft } from "../../backend/timers";
import { t } from "../../text";
import { classes } from "../../ui/classes";
import { lazy } from "../../ui/lazy";
import { prefersReducedMotion } from "../../ui/reduced-motion";
import { CardBack } from "../cards/Card";
import { seatSpot, slideFrom, slideTo } from "../cards/motion";
import { hasNoLife } from "../state/lives";
import { callOnShow, type TableState } from "../state/table-state";
import { NewDeal } from "./DealOfLives";
import { OpenClaim } from "./OpenClaim";
import { Pile } from "./Pile";
import { Reveal } from "./Reveal";

const LifeLost = lazy(async () => (await import("./LifeLost")).LifeLost);
const Sets = lazy(async () => (await import("./Sets")).Sets);

const PLAY_MS = 600;
const CARDS_IN_DEAL_ANIMATION = 24;

export function TableCentre({ table }: { table: TableState }) {
  const { seating, game, revealStage } = table;
  const { phase, claim, timer, deal } = game;
  const centre = useRef<HTMLDivElement>(null);
  const turned = callOnShow(table);
  const dealing = phase === "dealing" && !prefersReducedMotion();
  const aside = deal ? 0 : seating.undealt;
  const sweeping = revealStage === "sweep" && !deal;

  const cards = (selector: string) => [...(centre.current?.querySelectorAll(selector) ?? [])];

  useEffect(() => {
    if (deal) LifeLost.preload();
  }, []);

  useLayoutEffect(() => {
    if (phase !== "window" || !claim) return;
    const dropped =
      claim.seat === game.hand?.seat ? document.querySelector(".dragged-cards") : null;
    slideFrom(cards(".claimed"), dropped ?? seatSpot(claim.seat), PLAY_MS);
  }, [phase, game.play]);

  useLayoutEffect(() => {
    if (game.lead) slideFrom(cards(".led"), seatSpot(game.lead.seat), PLAY_MS);
  }, [game.lead?.card]);

  useLayoutEffect(() => {
    if (!timer || !(dealing || sweeping)) return;
    const taker = turned?.taker ?? null;
    const dealtIn = [...game.counts.keys()].filter((seat) => !hasNoLife(game, seat));
    const spotFor = (index: number) => {
      if (dealing) return seatSpot(dealtIn[(game.turn + index) % dealtIn.length] ?? 0);
      return taker === null ? null : seatSpot(taker);
    };
    slideTo(cards(".pile-card, .reveal-card").reverse(), spotFor, timeLeft(timer));
  }, [dealing, sweeping]);

  return (
    <div ref={centre} class={classes("table-centre", dealing && "dealing")}>
      {aside > 0 && !turned && phase !== "dealing" && phase !== "discard" && (
        <div class="set-aside">
          <CardBack />
          {t("table-aside", { count: aside })}
        </div>
      )}
      {phase === "discard" ? (
        <Sets sets={game.sets} />
      ) : (
        <Pile
          // Cards that have been dealt or swept away are not drawn again.
          key={dealing || sweeping}
          count={dealing ? CARDS_IN_DEAL_ANIMATION : game.pile}
          claimed={phase === "window" ? claim?.count : 0}
          lead={game.lead}
          lifted={turned?.cards.length}
        />
      )}
      <OpenClaim table={table} />
      {revealStage && turned && (
        <Reveal cards={turned.cards} stage={revealStage} timer={timer}>
          {deal && revealStage === "sweep" && <LifeLost call={turned} />}
        </Reveal>
      )}
      {deal && phase === "dealing" && <NewDeal deal={deal} />}
    </div>
  );
}

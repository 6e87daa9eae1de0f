// The row of buttons under an open hand, and their keys. It runs backwards, so that Tab
// goes from the hand to Play. Calling is at the far end, where Play never is.

import { useLayoutEffect } from "preact/hooks";
import type { Choice } from "../../game/hand/choice";
import { isSafe } from "../../game/state/lives";
import {
  isShared,
  mayAnswer,
  mayPlay,
  mayPlayOver,
  type TableState,
} from "../../game/state/table-state";
import { message, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keyboard";
import { announce, toast } from "../../ui/notices";
import { Action, BelieveButton, CallButton, PlayOnButton } from "./Action";
import { answer, sendCommand } from "./commands";
import { focusHome } from "./focus";

interface Props {
  table: TableState;
  choice: Choice;
  seat: number;
}

function playLabel({ table: { game }, choice: { picked, rank, count }, seat }: Props): string {
  if (picked.length === 0) {
    if (mayPlay(game)) return t(game.hand?.claims.length === 1 ? "move-pick-one" : "move-pick");
    if (isSafe(game, seat)) return t("move-safe");
    return game.phase === "window" && game.claim?.seat === seat
      ? t("move-wait-for-call")
      : t("move-not-your-turn");
  }
  if (rank === null || count === undefined) return t("move-picked", { count: picked.length });
  if (count === picked.length) return t("move-play", { count, rank });
  return t("move-sneak", { count: picked.length, rank, claimed: count });
}

/**
 * Plays the picked cards, or says that it is not the time to. Resolves to whether it did. Playing
 * over a claim lets that claim go.
 */
export async function playPicked({ connection, game }: TableState, choice: Choice) {
  const { picked, rank, count } = choice;
  const over = mayPlayOver(game);
  if (!mayPlay(game) && !over) toast(t("move-not-your-turn"));
  if ((!mayPlay(game) && !over) || rank === null) return false;
  if (over && !(await sendCommand(connection, { type: "let-go", play: game.play }))) return false;
  const play = over ? game.play + 1 : game.play;
  const cards = picked.map(({ card }) => card);
  const focused = document.activeElement;
  const done = await sendCommand(connection, { type: "play", play, cards, rank, count });
  if (done) {
    choice.clear();
    if (document.activeElement === focused) focusHome(); // unless the player has moved on
  }
  return done;
}

function PlayButton(props: Props) {
  const { table, choice } = props;
  const { game } = table;
  return (
    <Action
      class="primary play"
      note={mayPlay(game) && game.face_up ? t("move-face-up") : undefined}
      enabled={mayPlay(game) && choice.count !== undefined}
      prompted={game.lesson?.action === "play"}
      onPress={() => playPicked(table, choice)}
    >
      {playLabel(props)}
    </Action>
  );
}

function CountStepper({ choice: { count = 0, counts, chooseCount } }: { choice: Choice }) {
  const step = (by: number) => () => chooseCount(count + by);
  useKeys({ "-": step(-1), "+": step(1), "=": step(1) });
  return (
    <fieldset class="stepper" aria-label={t("move-claim-number")}>
      <Action label={t("move-claim-fewer")} enabled={counts.includes(count - 1)} onPress={step(-1)}>
        <Icon name="minus" />
      </Action>
      <span>
        <small>{t("move-claim")}</small> {t("table-number", { count })}
      </span>
      <Action label={t("move-claim-more")} enabled={counts.includes(count + 1)} onPress={step(1)}>
        <Icon name="plus" />
      </Action>
    </fieldset>
  );
}

function Playing(props: Props) {
  const { table, choice, seat } = props;
  const { connection, game, seating } = table;
  const { ranks, rank } = choice;
  const onTurn = mayPlay(game);
  const mayPass = onTurn && game.may_pass;
  const maySneak = onTurn && seating.rules.sneaky && choice.mostTrue > 1;

  async function pass() {
    if (await sendCommand(connection, { type: "pass", play: game.play })) choice.clear();
  }

  function stepRank(by: number): void {
    const from = rank === null ? Math.min(0, -by) : ranks.indexOf(rank);
    const next = ranks.at((from + by) % ranks.length);
    if (next) choice.chooseRank(next);
  }

  useKeys({
    x: mayPass && pass,
    arrowup: ranks.length > 1 && (() => stepRank(1)),
    arrowdown: ranks.length > 1 && (() => stepRank(-1)),
  });

  // Changing the claim by key leaves the focus in the hand, so the new claim has to be read out.
  const adjustable = ranks.length > 1 || choice.counts.length > 1;
  useLayoutEffect(() => {
    if (!adjustable || !rank || isShared(seating)) return;
    const { count } = choice;
    announce(count ? message("claim", { rank, count }) : message("ranks-spelled", { rank }));
  }, [rank, choice.count]);

  return (
    <>
      <PlayButton {...props} />
      {maySneak && <CountStepper choice={choice} />}
      {mayPass && (
        <Action class="pass" shortcut="X" onPress={pass}>
          {t("move-pass")}
        </Action>
      )}
      {!mayPass && !maySneak && <CallButton table={table} seat={seat} />}
    </>
  );
}

function Answering(props: Props) {
  const { table, choice, seat } = props;
  const ready = mayPlayOver(table.game) && choice.rank !== null && choice.count !== undefined;
  const play = { label: playLabel(props), onPress: () => playPicked(table, choice) };
  const { believe } = table.seating.rules;
  useKeys({
    c: () => answer(table, "call", seat),
    n: () => answer(table, "let-go", seat),
    v: believe && (() => answer(table, "believe", seat)),
  });
  return (
    <>
      <PlayOnButton table={table} seat={seat} play={ready ? play : undefined} />
      {believe && <BelieveButton table={table} seat={seat} />}
      <CallButton table={table} seat={seat} />
    </>
  );
}

export function ActionRow(props: Props) {
  return (
    <div class="actions">
      {mayAnswer(props.table.game) ? <Answering {...props} /> : <Playing {...props} />}
    </div>
  );
}

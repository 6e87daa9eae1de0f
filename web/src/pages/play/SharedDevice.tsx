// One device passed between people: the cover that names the next of them, and a call button
// each. The server sends no hand while either is showing.

import { SeatMark, seatColour } from "../../game/seats/SeatMark";
import { mayAnswer, seatName, type TableState } from "../../game/state/table-state";
import { rich, t } from "../../text";
import { useAfter } from "../../ui/after";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keyboard";
import { Action, BelieveButton, CallButton } from "./Action";
import { answer, sendCommand } from "./commands";
import { showHand } from "./cover";
import "./seat-answers.css";
import "./shared-device.css";

/** The key that calls for each seat: the first four go by their colours. */
const CALL_KEYS = "OPGB567890";
/** Whoever has just played still holds the device, so they must not be able to hurry the rest. */
const PLAY_ON_WAIT_MS = 2050;

interface SeatProps {
  table: TableState;
  seat: number;
}

export function Cover({ table, seat }: SeatProps) {
  const { connection, seating, game } = table;
  const looking = game.phase === "window" && game.answerer === null;
  return (
    <div class="cover" data-next-person style={{ "--seat": seatColour(seat) }}>
      <h2 id="cover-name">
        <SeatMark seat={seat} />
        <span>{rich("cover-pass-to", { player: seatName(seating, seat) })}</span>
      </h2>
      <button
        type="button"
        class="button primary"
        aria-describedby="cover-name cover-warning"
        data-home
        onClick={() => showHand(table)}
      >
        <Icon name="eye" />
        {t("cover-show")}
      </button>
      <div class="cover-foot">
        <p id="cover-warning">{t("cover-look-away")}</p>
        {looking && (
          <Action onPress={() => sendCommand(connection, { type: "put-away" })}>
            {t("button-back")}
          </Action>
        )}
      </div>
    </div>
  );
}

const answersShow = ({ game }: TableState) => mayAnswer(game) && game.cover === null && !game.hand;

function OwnButtons({ table, seat }: SeatProps) {
  const { connection, seating, game } = table;
  const name = seatName(seating, seat);
  return (
    <>
      <CallButton table={table} seat={seat} owner={name} shortcut={CALL_KEYS[seat]} />
      <Action
        class="look"
        label={t("shared-look-of", { player: name })}
        onPress={() => sendCommand(connection, { type: "look", play: game.play, seat })}
      >
        <Icon name="eye" />
        <span>{t("shared-look")}</span>
      </Action>
    </>
  );
}

/** A person's buttons, under their seat. */
export function SeatAnswers({ table, seat }: SeatProps) {
  const open = answersShow(table) && table.game.to_act.includes(seat);
  if (!open || table.seating.rules.believe) return null;
  return (
    <div class="seat-answers" data-next-person>
      <OwnButtons table={table} seat={seat} />
    </div>
  );
}

/** Answers for all who share the device. With believing that is one person. */
function PlayOnForAll({ table }: { table: TableState }) {
  const ready = useAfter(PLAY_ON_WAIT_MS);
  const letGo = () => answer(table, "let-go");
  const usual = table.seating.rules.believe ? "add" : "no-call";
  useKeys({ n: ready && letGo });
  return (
    <Action
      shortcut="N"
      note={t(`play-on-note-${table.game.letting_go ?? usual}`)}
      enabled={ready}
      onPress={letGo}
    >
      {t("move-play-on")}
    </Action>
  );
}

/** Along the bottom edge: the first seat's buttons or, with believing, the one answerer's. */
export function SharedAnswers({ table }: { table: TableState }) {
  const { seating, game } = table;
  const { believe } = seating.rules;
  const open = answersShow(table);
  const seat = believe ? game.to_act[0] : game.to_act.find((each) => each === 0);
  const [alone] = game.to_act.length === 1 ? game.to_act : [];

  useKeys({
    ...Object.fromEntries(
      [...CALL_KEYS.toLowerCase()].map((key, each) => [key, () => answer(table, "call", each)]),
    ),
    c: alone !== undefined && (() => answer(table, "call", alone)),
    v: believe && (() => answer(table, "believe", seat)),
  });

  return (
    <div class="shared-answers" data-next-person style={{ "--seat": seatColour(seat ?? 0) }}>
      {open && believe && seat !== undefined && (
        <p>
          <SeatMark seat={seat} />{" "}
          <span>{rich("shared-answers", { player: seatName(seating, seat) })}</span>
        </p>
      )}
      <div class="actions">
        {open && seat !== undefined && <OwnButtons table={table} seat={seat} />}
        {open && believe && seat !== undefined && <BelieveButton table={table} seat={seat} />}
        {open && <PlayOnForAll key={game.play} table={table} />}
      </div>
    </div>
  );
}

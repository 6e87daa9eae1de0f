// The dialogs that open over a game.

import type { Connection } from "../../backend/connection";
import { dailies } from "../../game/saved/dailies";
import { SeatMark } from "../../game/seats/SeatMark";
import { callWord } from "../../game/state/call-word";
import { leaveTable } from "../../game/state/connect";
import { describeLine } from "../../game/state/narration";
import { isShared, type TableState } from "../../game/state/table-state";
import type { Advice, Line } from "../../protocol";
import { Say, say, t } from "../../text";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useKeys } from "../../ui/keyboard";
import { DisplaySettings } from "../display/DisplaySettings";
import { HelpDialog } from "../help/HelpDialog";
import { PlannedLine } from "../review/PlannedLine";
import { Briefing } from "../tour/Briefing";
import { Action } from "./Action";
import { type Answer, answer } from "./commands";
import type { TableDialogs } from "./dialog-state";
import { HintSwitches } from "./HintSwitches";
import { lineToPlay } from "./practice";
import { TableOptions } from "./TableOptions";
import "./history.css";

interface Props extends Omit<TableDialogs, "dialog"> {
  table: TableState;
}

function Menu({ table, open, close }: Props) {
  return (
    <Dialog title={t("play-menu")} onClose={close}>
      <div class="dialog-actions">
        <Action onPress={() => open("help")}>
          <Icon name="book" />
          {t("play-rules")}
        </Action>
        <Action onPress={() => open("leave")}>
          <Icon name="leave" />
          {t(table.room.kind === "room" ? "leave-room" : "leave-game")}
        </Action>
      </div>
      <h3>{t("display-title")}</h3>
      <DisplaySettings />
      <h3>{t("setup-table")}</h3>
      <TableOptions connection={table.connection} />
      {isShared(table.seating) && (
        <>
          <h3>{t("hints")}</h3>
          <HintSwitches connection={table.connection} room={table.room} />
        </>
      )}
    </Dialog>
  );
}

function seatOf(line: Line): number | undefined {
  if (line.type === "clear" || line.type === "new-deal") return undefined;
  return line.type === "reveal" ? line.by : line.seat;
}

function History({ table: { connection, seating }, close }: Props) {
  const lines = connection.lines.value;
  const rows = lines.map((line, index) => {
    const seat = seatOf(line);
    return (
      <li key={index} class={`history-${line.type}`}>
        {seat !== undefined && <SeatMark seat={seat} />}
        <span>
          <Say text={describeLine(seating, line)} />
        </span>
      </li>
    );
  });
  return (
    <Dialog title={t("play-history")} onClose={close}>
      <p class="muted">{t(lines.length > 0 ? "play-history-order" : "play-history-empty")}</p>
      <ol class="history">{rows.reverse()}</ol>
    </Dialog>
  );
}

function costOfLeaving({ code, room }: Connection): string {
  if (room.value?.kind === "room") return t("leave-room-text");
  if (room.value?.kind === "public") return t("leave-public-text");
  return dailies.value.some(({ table, outcome }) => table === code && !outcome)
    ? t("leave-first-try-text")
    : t("leave-game-text");
}

/** Asks before leaving, from the table or from a room's lobby. */
export function Leave({ connection, onStay }: { connection: Connection; onStay: () => void }) {
  const online = connection.room.value?.kind === "room";
  return (
    <Confirm
      title={t(online ? "leave-room-title" : "leave-game-title")}
      confirmLabel={t(online ? "leave-room" : "leave-button")}
      onYes={() => leaveTable(connection)}
      onNo={onStay}
    >
      {costOfLeaving(connection)}
    </Confirm>
  );
}

function Paused({ close }: Props) {
  return (
    <Dialog title={t("play-paused")} onClose={close}>
      <p class="muted">{t("play-paused-text")}</p>
      <button type="button" class="button primary" data-autofocus onClick={close}>
        <Icon name="play" />
        {t("play-resume")}
      </button>
    </Dialog>
  );
}

function Plan({ table, close }: Props) {
  return (
    <Dialog title={t("play-plan")} onClose={close}>
      <PlannedLine line={lineToPlay(table) ?? []} />
      <button type="button" class="button primary" data-autofocus onClick={close}>
        {t("hint-got-it")}
      </button>
    </Dialog>
  );
}

function ClaimHint({ table, close, advice }: Props & { advice: Advice }) {
  const calling = advice.action === "call";
  const answerWith = (type: Answer) => () => {
    close();
    answer(table, type);
  };
  const [call, letGo] = [answerWith("call"), answerWith("let-go")];
  useKeys({ c: call, n: letGo }, { inDialog: true });
  return (
    <Dialog title={t("hint")} onClose={close}>
      <p>{say(advice.reason)}</p>
      <div class="dialog-actions">
        <Action class={calling ? "danger" : ""} shortcut="C" autofocus={calling} onPress={call}>
          {say(callWord(table.room.setup.options))}
        </Action>
        <Action class={calling ? "" : "primary"} shortcut="N" autofocus={!calling} onPress={letGo}>
          {t("move-play-on")}
        </Action>
      </div>
    </Dialog>
  );
}

const DIALOGS = {
  menu: Menu,
  history: History,
  leave: ({ table, close }: Props) => <Leave connection={table.connection} onStay={close} />,
  pause: Paused,
  briefing: Briefing,
  plan: Plan,
  help: ({ table, close }: Props) => <HelpDialog connection={table.connection} onClose={close} />,
};

export function CurrentDialog({ dialog, ...props }: Props & Pick<TableDialogs, "dialog">) {
  if (dialog === null) return null;
  if (typeof dialog !== "string") return <ClaimHint {...props} advice={dialog} />;
  const Named = DIALOGS[dialog];
  return <Named {...props} />;
}

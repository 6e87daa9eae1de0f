// A room between games: how to get in, who will sit, the rules, and the host's Deal.

import type { ComponentChildren } from "preact";
import { memberById } from "../../game/state/table-state";
import { say } from "../../text";
import { Problem } from "../../ui/attempt";
import { Page } from "../../ui/Page";
import { ScreenMaySleep } from "../common/BrowserLimits";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { EveningTools } from "./EveningTools";
import { Invitation } from "./Invitation";
import { LeaveRoom, MemberControls } from "./MemberControls";
import { People } from "./People";
import { ReactionButtons } from "./Reactions";
import { ReadyButton } from "./Ready";
import { Requests } from "./Requests";
import { RoomRules } from "./RoomRules";
import { isHosting, type RoomProps } from "./room-props";
import { SeatControls } from "./SeatControls";

interface Props extends RoomProps {
  /** The latest news and reactions. */
  feed: ComponentChildren;
  /** Goes back to the result of the last game, if there has been one. */
  onResult: (() => void) | null;
}

export function Lobby({ feed, onResult, ...roomProps }: Props) {
  const { connection, room } = roomProps;
  const lost = connection.status.value === "lost";
  const action = onResult && (
    <button type="button" class="button quiet linked" onClick={onResult}>
      Last result
    </button>
  );
  return (
    <Page title={isHosting(room) ? "Your room" : "The room"} class="lobby" action={action}>
      <section class="panel" aria-label="Invitation">
        <Invitation {...roomProps} />
      </section>
      <section class="panel stack lobby-seats" aria-label="Next game">
        <People {...roomProps} />
        {isHosting(room) && <SeatControls {...roomProps} />}
        <EveningTools {...roomProps} />
        <RoomRules {...roomProps} />
      </section>
      <section class="panel stack" aria-label="You">
        <ReactionButtons connection={connection} />
        <MemberControls {...roomProps}>
          <LeaveRoom connection={connection} />
        </MemberControls>
        <ScreenMaySleep />
      </section>
      <div class="lobby-foot stack">
        {feed}
        <Problem
          text={connection.trouble.value ?? (lost ? "Connection lost. Reconnecting." : null)}
        />
        <Requests {...roomProps} />
        {isHosting(room) ? (
          <Action
            class="primary large"
            onPress={() => sendCommand(connection, { type: "deal", game: room.games })}
          >
            Deal
          </Action>
        ) : (
          <div class="lobby-guest">
            <p class="lobby-wait" role="status">
              Waiting for <bdi>{say(memberById(room, room.host)?.name ?? "")}</bdi> to deal
            </p>
            <ReadyButton {...roomProps} />
          </div>
        )}
      </div>
    </Page>
  );
}

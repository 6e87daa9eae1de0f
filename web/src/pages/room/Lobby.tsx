// A room between games: how to get in, who will sit, the rules, and the host's Deal.

import type { ComponentChildren } from "preact";
import { rich, t } from "../../text";
import { Problem } from "../../ui/attempt";
import { Page } from "../../ui/Page";
import { ScreenMaySleep } from "../common/BrowserLimits";
import { DisplayButton } from "../display/DisplayButton";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { Invitation } from "./Invitation";
import { LeaveRoom, MemberControls } from "./MemberControls";
import { People } from "./People";
import { ReactionButtons } from "./Reactions";
import { ReadyButton } from "./Ready";
import { Requests } from "./Requests";
import { RoomRules } from "./RoomRules";
import { RoomTools } from "./RoomTools";
import { isHosting, memberName, type RoomProps } from "./room-props";
import { SeatControls } from "./SeatControls";
import "./lobby.css";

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
      {t("room-last-result")}
    </button>
  );
  return (
    <Page
      title={t(isHosting(room) ? "room-title-yours" : "room-title")}
      class="lobby"
      action={
        <>
          {action}
          <DisplayButton />
        </>
      }
    >
      <section class="panel" aria-label={t("room-invitation")}>
        <Invitation {...roomProps} />
      </section>
      <section class="panel stack lobby-seats" aria-label={t("room-next-game")}>
        <People {...roomProps} />
        {isHosting(room) && <SeatControls {...roomProps} />}
        <RoomTools {...roomProps} />
        <RoomRules {...roomProps} />
      </section>
      <section class="panel stack" aria-label={t("seat-you")}>
        <ReactionButtons connection={connection} />
        <MemberControls {...roomProps}>
          <LeaveRoom connection={connection} />
        </MemberControls>
        <ScreenMaySleep />
      </section>
      <div class="lobby-foot stack">
        {feed}
        <Problem text={connection.trouble.value ?? (lost ? t("room-reconnecting") : null)} />
        <Requests {...roomProps} />
        {isHosting(room) ? (
          <Action
            class="primary large"
            onPress={() => sendCommand(connection, { type: "deal", game: room.games })}
          >
            {t("start-deal")}
          </Action>
        ) : (
          <div class="lobby-guest">
            <p class="lobby-wait" role="status">
              {rich("room-waiting-for-deal", { host: memberName(room, room.host) })}
            </p>
            <ReadyButton {...roomProps} />
          </div>
        )}
      </div>
    </Page>
  );
}

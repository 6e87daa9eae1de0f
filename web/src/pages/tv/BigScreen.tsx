// A room on a big screen: the lobby until the first deal, then the table, then the result.

import { useEffect } from "preact/hooks";
import { usePackFor } from "../../game/cards/pack";
import { muted } from "../../game/saved/preferences";
import { useNamesApart } from "../../game/seats/typed-names";
import { sound, soundAllowed, wakeAudio } from "../../game/sound";
import { message, say, t } from "../../text";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { usePageHeading } from "../../ui/Page";
import { keepScreenOn } from "../play/wake-lock";
import { useNews } from "../room/news";
import { ReactionFeed, useReactions } from "../room/Reactions";
import { isPlaying, type RoomProps } from "../room/room-props";
import { DisplayControls } from "./DisplayControls";
import { JoinLine } from "./JoinAddress";
import { useRootClass } from "./root-class";
import { TvLobby } from "./TvLobby";
import { TvResult } from "./TvResult";
import { TvTable } from "./TvTable";

export function BigScreen(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const game = connection.game.value;
  const { seating } = room;
  const reactions = useReactions(room);
  const news = useNews(room);
  const heading = usePageHeading(message("tv-tab", { code: connection.code }));
  const playing = isPlaying(connection);
  const lost = connection.status.value === "lost";
  const trouble = connection.trouble.value ?? (lost ? t("tv-reconnecting") : null);

  useRootClass("showing-room");
  usePackFor(seating?.rules);
  useNamesApart([...room.members, ...(seating?.seats ?? [])]);
  useEffect(keepScreenOn, []);
  useEffect(wakeAudio, []);
  useEffect(() => sound("turn"), [room.members.length]);

  function scene() {
    if (!game || !seating) return <TvLobby {...roomProps} />;
    const props = { ...roomProps, seating, game };
    if (!playing) return <TvResult key={game.number} {...props} />;
    return <TvTable key={game.number} {...props} reactions={reactions} />;
  }

  const seated = (member: number) => playing && seating?.seats.some((s) => s.member === member);
  const unseatedReactions = reactions.filter(({ member }) => !seated(member));
  const barIsFree = !trouble && news.length + unseatedReactions.length === 0;
  return (
    <main class="tv-room" data-phase={game?.phase ?? "lobby"}>
      <header class="tv-bar">
        <h1 ref={heading} tabIndex={-1} translate={false}>
          {t("app-name")}
        </h1>
        <Controls />
        <p class="tv-trouble" role="status">
          {trouble && say(trouble)}
        </p>
        {playing && barIsFree && <JoinLine {...roomProps} />}
      </header>
      {scene()}
      <ReactionFeed room={room} reactions={unseatedReactions} news={news} />
    </main>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function Controls() {
  const silenced = !soundAllowed.value && !muted.value;
  const toggleSound = () => {
    muted.value = !muted.value && !silenced;
  };
  return (
    <div class="tv-controls">
      <button
        type="button"
        class={classes("button quiet", silenced && "linked")}
        aria-label={silenced ? undefined : t("play-mute")}
        aria-pressed={silenced ? undefined : muted.value}
        onClick={toggleSound}
      >
        <Icon name={silenced || muted.value ? "muted" : "sound"} />
        {silenced && t("tv-sound-on")}
      </button>
      {document.fullscreenEnabled && (
        <IconButton icon="expand" label={t("tv-full-screen")} onClick={toggleFullScreen} />
      )}
      <DisplayControls />
    </div>
  );
}

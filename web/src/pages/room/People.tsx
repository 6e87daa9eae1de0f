// Everyone in the room: the seats in order, then those who are watching, with the running score
// and whatever this device may do about each of them.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isRegular, levelTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { AboutRegular } from "../../game/regulars/AboutRegular";
import { SeatMark } from "../../game/seats/SeatMark";
import { memberById } from "../../game/state/table-state";
import type { MemberShown, SeatShown } from "../../protocol";
import { message, rich, Say, say, sentences, type Text, t } from "../../text";
import { Confirm } from "../../ui/Confirm";
import { RemoveButton } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { sendCommand } from "../play/commands";
import { BigScreens } from "./BigScreens";
import { ReadyTag } from "./Ready";
import { isHosting, isOpen, isPlaying, type RoomProps, seatsNow, sitsNext } from "./room-props";
import { ComputerControls } from "./SeatControls";
import "./no-mark.css";
import "./people.css";

export function People(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const seats = seatsNow(roomProps);
  const watching = room.members.filter(({ id }) => !seats.some(({ member }) => member === id));
  const between = !isPlaying(connection);

  // Between games most newcomers are just that, so only the likely seats are offered unasked.
  const offeringAll = useSignal(false);
  const awayOnArrival = useMemo(() => room.members.filter(({ here }) => !here), []);
  const possible = room.members.filter((owner) => room.could_be.includes(owner.id));
  const offered = possible.filter(
    (owner) =>
      !between ||
      offeringAll.value ||
      room.namesakes.includes(owner.id) ||
      (!owner.here && awayOnArrival.some(({ id }) => id === owner.id)),
  );
  const offerAll = () => {
    offeringAll.value = true;
  };
  const row = (member: MemberShown, seat?: number) => (
    <Member
      key={`member ${member.id}`}
      {...roomProps}
      {...{ member, seat }}
      mayBeYou={offered.includes(member)}
    />
  );

  return (
    <>
      <ul class="people" aria-label={t("room-people")}>
        {seats.map((shown, seat) => {
          const member = memberById(room, shown.member);
          if (member) return row(member, seat);
          if (between && isOpen(shown)) return <OpenSeat key={shown.key} shown={shown} />;
          const plan = shown.plan ?? null;
          return (
            <Computer key={shown.key} {...roomProps} {...{ shown, seat }}>
              {plan !== null && isHosting(room) && (
                <ComputerControls {...roomProps} {...{ shown, plan }} />
              )}
            </Computer>
          );
        })}
        {watching.map((member) => row(member))}
        <BigScreens {...roomProps} />
      </ul>
      {offered.length === 0 && possible.length > 0 && (
        <button type="button" class="button quiet joined-before" onClick={offerAll}>
          {t("request-joined-before")}
        </button>
      )}
    </>
  );
}

interface RowProps {
  mark: ComponentChildren;
  name: Text;
  notes: (string | false)[];
  wins?: number;
  faded?: boolean;
  children?: ComponentChildren;
}

function Row({ mark, name, notes, wins = 0, faded, children }: RowProps) {
  return (
    <li class={faded ? "faded" : undefined}>
      {mark}
      <div class="person">
        <bdi>{say(name)}</bdi> <span class="aside">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {wins > 0 && (
        <span class="wins">
          {rich("room-wins", { count: wins, number: <b>{t("table-number", { count: wins })}</b> })}
        </span>
      )}
      {children}
    </li>
  );
}

function OpenSeat({ shown: { level } }: { shown: SeatShown }) {
  const note = t("room-open-seat-note", { level: levelTitle(level ?? "") });
  return (
    <Row mark={<span class="no-mark open" />} name={t("room-open-seat")} notes={[note]} faded />
  );
}

function Computer(
  props: RoomProps & { shown: SeatShown; seat: number; children: ComponentChildren },
) {
  const { shown, seat, children } = props;
  const notes = shown.level
    ? [t("room-computer"), !children && !isRegular(shown.level) && levelTitle(shown.level)]
    : [t("room-has-left")];
  return (
    <Row
      mark={<Portrait seat={seat} level={shown.level} />}
      name={shown.name}
      notes={notes}
      wins={shown.wins}
    >
      {children}
      <AboutRegular level={shown.level} />
    </Row>
  );
}

interface MemberProps extends RoomProps {
  member: MemberShown;
  /** None for someone who is watching. */
  seat?: number;
  mayBeYou: boolean;
}

function whyNotSeated({ connection, room }: RoomProps, member: MemberShown): string {
  if (member.asks_for !== null) return t("room-asking");
  if (member.table_full) return t("room-watching-full");
  return t(
    isPlaying(connection) && sitsNext(room, member.id) ? "room-plays-next" : "room-watching",
  );
}

function Member({ member, seat, mayBeYou, ...roomProps }: MemberProps) {
  const { connection, room } = roomProps;
  const removing = useSignal(false);
  const isYou = member.id === room.you;
  const holdsCards = isPlaying(connection) && seat !== undefined;
  const asking = memberById(room, room.you)?.asks_for === member.id;
  const notes = [
    isYou && t("seat-you"),
    member.id === room.host && t("room-host"),
    seat === undefined && whyNotSeated(roomProps, member),
    !member.here && t("seat-away"),
    member.helped && t("seat-has-hints"),
    member.moves > 0 && !isYou && t("room-changed-browser"),
    holdsCards && member.covered && t("seat-computer-playing"),
  ];
  const watcherMark = (
    <span class="no-mark">
      <Icon name="eye" />
    </span>
  );
  const toggleRemoving = () => {
    removing.value = !removing.value;
  };

  function remove() {
    toggleRemoving();
    sendCommand(connection, { type: "remove", member: member.id });
  }

  return (
    <Row
      mark={seat === undefined ? watcherMark : <SeatMark seat={seat} />}
      name={member.name}
      notes={notes}
      wins={member.wins}
      faded={!member.here}
    >
      {member.ready && <ReadyTag />}
      {(mayBeYou || asking) && (
        <button
          type="button"
          class="button quiet linked"
          aria-label={t(asking ? "request-asked-for" : "request-ask-for", { owner: member.name })}
          aria-disabled={asking}
          onClick={() =>
            asking || sendCommand(connection, { type: "ask-place", member: member.id })
          }
        >
          {t(asking ? "request-asked" : "request-ask")}
        </button>
      )}
      {isHosting(room) && !isYou && <RemoveButton what={member.name} onClick={toggleRemoving} />}
      {removing.value && (
        <Confirm
          title={t("room-remove-title")}
          confirmLabel={t("room-remove")}
          onYes={remove}
          onNo={toggleRemoving}
        >
          <Say
            text={sentences(
              message(holdsCards ? "room-remove-player" : "room-remove-text", {
                name: member.name,
              }),
              !room.locked && message("room-remove-advice"),
            )}
          />
        </Confirm>
      )}
    </Row>
  );
}

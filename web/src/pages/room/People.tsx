// Everyone in the room: the seats in order, then those who are watching, with the running score
// and whatever this device may do about each of them.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { levelTitle } from "../../backend/catalog";
import { SeatMark } from "../../game/seats/SeatMark";
import { memberById } from "../../game/state/table-state";
import type { MemberShown, SeatShown } from "../../protocol";
import { say } from "../../text";
import { Confirm } from "../../ui/Confirm";
import { RemoveButton } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { sendCommand } from "../play/commands";
import { BigScreens } from "./BigScreens";
import { ReadyTag } from "./Ready";
import {
  findsTableFull,
  holdsCards,
  isHosting,
  isPlaying,
  type RoomProps,
  seatsNow,
  sitsNext,
} from "./room-props";
import { ComputerControls } from "./SeatControls";
import { couldBe, isNamesake } from "./seat-requests";

export function People(roomProps: RoomProps) {
  const { connection, room } = roomProps;
  const seats = seatsNow(roomProps);
  const watching = room.members.filter(({ id }) => !seats.some(({ member }) => member === id));
  const between = !isPlaying(connection);

  // Between games most newcomers are just that, so only the likely seats are offered unasked.
  const offeringAll = useSignal(false);
  const awayOnArrival = useMemo(() => room.members.filter(({ here }) => !here), []);
  const possible = room.members.filter((owner) => couldBe(room, owner, holdsCards(roomProps)));
  const offered = possible.filter(
    (owner) =>
      !between ||
      offeringAll.value ||
      isNamesake(room, owner) ||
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
      <ul class="people" aria-label="People">
        {seats.map((shown, seat) => {
          const member = memberById(room, shown.member);
          if (member) return row(member, seat);
          const plan = shown.plan ?? null;
          if (between && plan === null) return <OpenSeat key={shown.key} shown={shown} />;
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
          Already joined in another browser?
        </button>
      )}
    </>
  );
}

interface RowProps {
  mark: ComponentChildren;
  name: string;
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
        <bdi>{name}</bdi> <span class="aside">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {wins > 0 && (
        <span class="wins">
          <b>{wins}</b> {wins === 1 ? "win" : "wins"}
        </span>
      )}
      {children}
    </li>
  );
}

function OpenSeat({ shown: { level } }: { shown: SeatShown }) {
  const note = `${levelTitle(level ?? "")} plays if nobody comes`;
  return <Row mark={<span class="no-mark open" />} name="Open seat" notes={[note]} faded />;
}

function Computer(
  props: RoomProps & { shown: SeatShown; seat: number; children: ComponentChildren },
) {
  const { shown, seat, children } = props;
  const notes = shown.level ? ["Computer", !children && levelTitle(shown.level)] : ["Has left"];
  return (
    <Row mark={<SeatMark seat={seat} />} name={say(shown.name)} notes={notes} wins={shown.wins}>
      {children}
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
  if (member.asks_for !== null) return "Asking for a seat";
  if (findsTableFull(room, member.id)) return "Watching: the table is full";
  return isPlaying(connection) && sitsNext(room, member.id) ? "Plays next game" : "Watching";
}

function Member({ member, seat, mayBeYou, ...roomProps }: MemberProps) {
  const { connection, room } = roomProps;
  const removing = useSignal(false);
  const isYou = member.id === room.you;
  const playing = isPlaying(connection);
  const asking = memberById(room, room.you)?.asks_for === member.id;
  const notes = [
    isYou && "You",
    member.id === room.host && "Host",
    seat === undefined && whyNotSeated(roomProps, member),
    !member.here && "Away",
    member.helped && "Has hints",
    member.moves > 0 && !isYou && "Changed browser",
    playing && seat !== undefined && member.covered && "Computer playing",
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
      name={say(member.name)}
      notes={notes}
      wins={member.wins}
      faded={!member.here}
    >
      {member.ready && <ReadyTag />}
      {(mayBeYou || asking) && (
        <button
          type="button"
          class="button quiet linked"
          aria-label={`${asking ? "Asked" : "That’s me"}: ${say(member.name)}`}
          aria-disabled={asking}
          onClick={() =>
            asking || sendCommand(connection, { type: "ask-place", member: member.id })
          }
        >
          {asking ? "Asked" : "That’s me"}
        </button>
      )}
      {isHosting(room) && !isYou && (
        <RemoveButton what={say(member.name)} onClick={toggleRemoving} />
      )}
      {removing.value && (
        <Confirm
          title="Remove this guest?"
          confirmLabel="Remove"
          onYes={remove}
          onNo={toggleRemoving}
        >
          <bdi>{say(member.name)}</bdi> will be sent out of the room
          {playing && seat !== undefined ? ", and a computer will play their cards." : "."}
          {!room.locked && " Turn on Lock room to keep them from joining again."}
        </Confirm>
      )}
    </Row>
  );
}

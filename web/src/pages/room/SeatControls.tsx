// The host's controls for the seats of the next game. People get seats by joining; the set-up lists
// only the computer players seated after them, and the minimum number of seats.

import { catalog } from "../../backend/catalog";
import type { SeatPlan, SeatShown, Setup } from "../../protocol";
import { t } from "../../text";
import { RemoveButton, Select, Switch } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { Action } from "../play/Action";
import { sendCommand } from "../play/commands";
import { computerOptions } from "../setup/computer-options";
import { withRules } from "../setup/rules";
import { computerLike } from "../setup/seats";
import type { RoomProps } from "./room-props";

const change = ({ connection }: RoomProps, setup: Setup) =>
  sendCommand(connection, { type: "setup", setup });
const seat = (roomProps: RoomProps, seats: SeatPlan[]) =>
  change(roomProps, { ...roomProps.room.setup, seats });

export function SeatControls(roomProps: RoomProps) {
  const { setup, next_seats } = roomProps.room;
  const taken = next_seats.filter(({ level }) => level === null).length + setup.seats.length;
  const { fewest, usual, most } = catalog.seats;
  const twoSeats = setup.rules.players === fewest;
  const added = computerLike(setup.seats.at(-1)?.level);
  return (
    <>
      <Action enabled={taken < most} onPress={() => seat(roomProps, [...setup.seats, added])}>
        <Icon name="plus" />
        {t("room-add-computer")}
      </Action>
      {taken <= fewest && (
        <Switch
          label={t("room-two-seats")}
          hint={t("room-two-seats-hint")}
          value={twoSeats}
          onChange={(two) => change(roomProps, withRules(setup, { players: two ? fewest : usual }))}
        />
      )}
    </>
  );
}

interface ComputerProps extends RoomProps {
  shown: SeatShown;
  /** Which of the set-up's computer players this is. */
  plan: number;
}

export function ComputerControls({ shown, plan, ...roomProps }: ComputerProps) {
  const { seats } = roomProps.room.setup;
  const setLevel = (level: string) =>
    seat(
      roomProps,
      seats.map((each, index) => (index === plan ? { ...each, level } : each)),
    );

  function remove() {
    seat(
      roomProps,
      seats.filter((_, index) => index !== plan),
    );
  }

  return (
    <>
      <Select
        label={t("room-level-of", { name: shown.name })}
        options={computerOptions(shown.level)}
        value={shown.level ?? ""}
        onChange={setLevel}
      />
      <RemoveButton what={shown.name} onClick={remove} />
    </>
  );
}

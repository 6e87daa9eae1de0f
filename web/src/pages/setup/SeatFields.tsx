// Who sits where on one device: each seat a person, a level or a regular, with a name.

import { useRef } from "preact/hooks";
import { catalog } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { AboutRegular } from "../../game/regulars/AboutRegular";
import type { SeatPlan } from "../../protocol";
import { message, t } from "../../text";
import { numbered, RemoveButton, range, Select, SelectRow } from "../../ui/controls";
import { announce } from "../../ui/notices";
import { computerOptions } from "./computer-options";
import type { Editing } from "./RuleFields";
import { defaultName, withPlayers, withSeats } from "./seats";
import { resized } from "./unseated";

export function SeatFields({ setup, onChange }: Editing) {
  const { seats } = setup;
  const list = useRef<HTMLOListElement>(null);

  function change(seat: number, changes: Partial<SeatPlan>) {
    const changed = seats.map((plan, index) => (index === seat ? { ...plan, ...changes } : plan));
    onChange(withSeats(setup, changed));
  }

  function remove(seat: number) {
    list.current?.focus();
    onChange(
      withSeats(
        setup,
        seats.filter((_, index) => index !== seat),
      ),
    );
    announce(t("setup-seat-count", { count: seats.length - 1 }));
  }

  return (
    <>
      <SelectRow
        label={t("field-players")}
        hint={t("setup-seats-hint")}
        options={numbered(range(catalog.seats.fewest, catalog.seats.most))}
        value={seats.length}
        onChange={(count) => onChange(resized(setup, withPlayers, count))}
      />
      <ol class="seat-plans" aria-label={t("setup-seat-list")} ref={list} tabIndex={-1}>
        {seats.map(({ name, level }, seat) => (
          <li key={seat}>
            <Portrait seat={seat} level={level} />
            <input
              aria-label={t("setup-seat-name", { number: seat + 1 })}
              dir="auto"
              autocomplete="off"
              maxLength={catalog.max_name}
              placeholder={defaultName(seats, seat)}
              value={name}
              onInput={(event) => change(seat, { name: event.currentTarget.value })}
            />
            <Select
              label={t("setup-seat-player", { number: seat + 1 })}
              options={[{ value: null, title: t("setup-person") }, ...computerOptions(level)]}
              value={level}
              onChange={(picked) => change(seat, { level: picked })}
            />
            <RemoveButton
              what={message("setup-seat", { number: seat + 1 })}
              disabled={seats.length === catalog.seats.fewest}
              onClick={() => remove(seat)}
            />
            <AboutRegular level={level} />
          </li>
        ))}
      </ol>
    </>
  );
}

// Who sits where on one device: each seat a person or a computer level, with a name.

import { useRef } from "preact/hooks";
import { catalog } from "../net/catalog";
import type { SeatPlan } from "../protocol";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { SeatMark } from "../ui/SeatMark";
import { type Option, Select } from "./controls";
import { MAX_SEATS, MIN_SEATS, PERSON, unnamedAs, withSeats } from "./plans";
import type { Editing } from "./RuleFields";

/** The server's levels, and `current` too if it is one that this server lacks. */
export function levelOptions(current?: string | null): Option<string>[] {
  const levels = catalog.value?.levels.map(({ key, title }) => ({ value: key, title })) ?? [];
  const known = !current || levels.some(({ value }) => value === current);
  return known ? levels : [...levels, { value: current, title: current }];
}

export function SeatFields({ setup, onChange }: Editing) {
  const { seats } = setup;
  const adder = useRef<HTMLButtonElement>(null);

  function change(seat: number, changes: Partial<SeatPlan>) {
    const changed = seats.map((plan, index) => (index === seat ? { ...plan, ...changes } : plan));
    onChange(withSeats(setup, changed));
  }

  function reseat(plans: SeatPlan[]) {
    if (plans.length < MIN_SEATS || plans.length > MAX_SEATS) return;
    onChange(withSeats(setup, plans));
    announce(`${plans.length} seats`);
    adder.current?.focus();
  }

  return (
    <>
      <ol class="seat-plans">
        {seats.map(({ name, level }, seat) => (
          <li key={seat}>
            <SeatMark seat={seat} />
            <input
              aria-label={`Name of seat ${seat + 1}`}
              dir="auto"
              autocomplete="off"
              maxLength={catalog.value?.max_name}
              placeholder={unnamedAs(seats, seat)}
              value={name}
              onInput={(event) => change(seat, { name: event.currentTarget.value })}
            />
            <Select
              label={`Player in seat ${seat + 1}`}
              options={[{ value: null, title: "Person" }, ...levelOptions(level)]}
              value={level}
              onChange={(picked) => change(seat, { level: picked })}
            />
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove seat ${seat + 1}`}
              disabled={seats.length === MIN_SEATS}
              onClick={() => reseat(seats.filter((_, index) => index !== seat))}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ol>
      <button
        ref={adder}
        type="button"
        class="button"
        aria-disabled={seats.length === MAX_SEATS}
        onClick={() => reseat([...seats, { ...PERSON, level: seats.at(-1)?.level ?? null }])}
      >
        <Icon name="plus" />
        Add a seat
      </button>
      <p class="aside">
        {seats.length} of up to {MAX_SEATS} seats. Play goes down the list. People share this
        device, each behind their own cover.
      </p>
    </>
  );
}

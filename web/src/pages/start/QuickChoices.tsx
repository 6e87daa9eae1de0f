// The few choices that the start page shows for a game on this device. House rules has the rest.

import type { ComponentChildren } from "preact";
import { computerListed } from "../../backend/catalog";
import { say, t } from "../../text";
import { including, numbered, Segments } from "../../ui/controls";
import type { Editing } from "../setup/RuleFields";
import { levelOptions, levelsIn, peopleIn, withPeople, withPlayers } from "../setup/seats";
import { levelled, resized } from "../setup/unseated";
import "./quick-choices.css";

export function AgainstComputer({ setup, onChange }: Editing) {
  const players = setup.seats.length;
  return (
    <>
      <Level setup={setup} onChange={onChange} />
      <Segments
        label={t("start-players")}
        options={numbered(including([3, 4], players))}
        value={players}
        onChange={(count) => onChange(resized(setup, withPlayers, count))}
      />
    </>
  );
}

export function OnOneDevice({ setup, onChange, onNames }: Editing & { onNames: () => void }) {
  const people = peopleIn(setup.seats).length;
  const computers = setup.seats.length - people;
  const names = (
    <button type="button" class="text-button" onClick={onNames}>
      {t("start-name-seats")}
    </button>
  );
  return (
    <>
      <Segments
        label={t("start-people")}
        options={numbered(including([2, 3, 4], people))}
        value={people}
        onChange={(count) => onChange(resized(setup, withPeople, count))}
      />
      {computers > 0 ? (
        <Level setup={setup} onChange={onChange}>
          {t("start-computers-join", { count: computers })} {names}
        </Level>
      ) : (
        <p class="aside sharing-note">
          {t("start-pass-round")} {names}
        </p>
      )}
    </>
  );
}

/** Captioned with what the chosen level is like, unless there is something else to say. */
function Level({ setup, onChange, children }: Editing & { children?: ComponentChildren }) {
  const [first, ...others] = levelsIn(setup.seats);
  const level = others.length === 0 ? first : undefined;
  const summary = say(computerListed(level ?? null)?.summary ?? "");
  return (
    <div class="levels">
      <Segments
        label={t("start-level")}
        bare
        options={levelOptions()}
        value={level}
        onChange={(picked) => onChange(levelled(setup, picked))}
      />
      <p class="aside">{children ?? (others.length > 0 ? t("start-mixed-levels") : summary)}</p>
    </div>
  );
}

// What the player should know about a set-up before dealing: why it cannot be played, the backend's
// notes, and any change of rule that would suit a table of this size.

import type { CheckResult } from "../../protocol";
import { say } from "../../text";
import { Problem } from "../../ui/attempt";
import type { Editing } from "./RuleFields";
import { suggestionsFor, withRule } from "./rules";
import "./advice.css";

interface Props extends Pick<Editing, "setup">, Partial<Pick<Editing, "onChange">> {
  check: CheckResult | null;
  players: number;
}

export function Advice({ check, setup, players, onChange }: Props) {
  return (
    <div class="advice" aria-live="polite">
      <Problem text={check?.problem} />
      {onChange &&
        suggestionsFor(setup.rules, players).map(({ name, value, reason, button }) => (
          <p class="note offer" key={name}>
            {say(reason)}
            <button
              type="button"
              class="button"
              onClick={() => onChange(withRule(setup, name, value))}
            >
              {say(button)}
            </button>
          </p>
        ))}
      {check?.notes.map(say).map((note) => (
        <p class="note" key={note}>
          {note}
        </p>
      ))}
    </div>
  );
}

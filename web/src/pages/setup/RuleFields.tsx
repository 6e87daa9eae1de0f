// The form for the rules: a preset to start from, then each rule on its own, the rare ones folded.

import { useEffect, useId, useRef } from "preact/hooks";
import { catalog } from "../../backend/catalog";
import type { RuleField, Setup } from "../../protocol";
import { say, t } from "../../text";
import { FieldControl } from "./FieldControl";
import { fieldsUnder } from "./fields";
import { HOUSE_RULES, isInForce, presetOf, valueInEffect, withRule, withRules } from "./rules";

const IN_FORM_ORDER = [...HOUSE_RULES].sort((a, b) => a.position - b.position);
const COMMON = IN_FORM_ORDER.filter(({ rare }) => !rare);
const RARE = IN_FORM_ORDER.filter(({ rare }) => rare);

export interface Editing {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

export function RuleFields(editing: Editing) {
  return (
    <>
      <Presets {...editing} />
      <h3>{t("setup-your-own")}</h3>
      <SingleRules {...editing} fields={COMMON} />
      <RareRules {...editing} />
    </>
  );
}

function Presets({ setup, onChange }: Editing) {
  const name = useId();
  const current = presetOf(setup.rules);
  const { players } = setup.rules;
  return (
    <div class="presets" role="radiogroup" aria-label={t("setup-presets")}>
      {catalog.presets.map(({ key, title, summary, rules }) => (
        <label key={key}>
          <input
            type="radio"
            name={name}
            aria-label={say(title)}
            aria-describedby={`${name}-${key}`}
            checked={key === current?.key}
            onChange={() => onChange(withRules(setup, { ...rules, players }))}
          />
          <b>{say(title)}</b>
          <span class="aside" id={`${name}-${key}`}>
            {say(summary)}
          </span>
        </label>
      ))}
    </div>
  );
}

/** They unfold when one comes into force, and fold only when the player says so. */
function RareRules(editing: Editing) {
  const fold = useRef<HTMLDetailsElement>(null);
  const inForce = RARE.some((field) => isInForce(field, editing.setup.rules));
  useEffect(() => {
    if (inForce && fold.current) fold.current.open = true;
  }, [inForce]);
  return (
    <details class="rare-rules" ref={fold}>
      <summary>{t("setup-more-rules")}</summary>
      <SingleRules {...editing} fields={RARE} />
    </details>
  );
}

function SingleRules({ setup, onChange, fields }: Editing & { fields: RuleField[] }) {
  return (
    <div class="rows">
      {fieldsUnder(setup.rules, fields).map((field) => (
        <FieldControl
          key={field.name}
          field={field}
          value={valueInEffect(setup.rules, field)}
          onChange={(value) => onChange(withRule(setup, field.name, value))}
        />
      ))}
    </div>
  );
}

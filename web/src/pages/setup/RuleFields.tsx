// The form for the rules: a preset to start from, then each rule on its own, the rare ones folded.

import { useEffect, useRef } from "preact/hooks";
import type { RuleField, Setup } from "../../protocol";
import { t } from "../../text";
import { FieldControl } from "./FieldControl";
import { fieldsUnder } from "./fields";
import { Presets } from "./Presets";
import { HOUSE_RULES, isInForce, isOffered, valueInEffect, withRule } from "./rules";

const IN_FORM_ORDER = [...HOUSE_RULES].sort((a, b) => a.position - b.position);
const COMMON = IN_FORM_ORDER.filter(({ rare }) => !rare);
const RARE = IN_FORM_ORDER.filter(({ rare }) => rare);

export interface Editing {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

type SomeRules = Editing & { fields: RuleField[] };

export function RuleFields(editing: Editing) {
  const offered = (fields: RuleField[]) =>
    fields.filter((field) => isOffered(field, editing.setup.rules));
  const rare = offered(RARE);
  return (
    <>
      <Presets {...editing} />
      <h3>{t("setup-your-own")}</h3>
      <SingleRules {...editing} fields={offered(COMMON)} />
      {rare.length > 0 && <RareRules {...editing} fields={rare} />}
    </>
  );
}

/** They unfold when one comes into force, and fold only when the player says so. */
function RareRules(props: SomeRules) {
  const fold = useRef<HTMLDetailsElement>(null);
  const inForce = props.fields.some((field) => isInForce(field, props.setup.rules));
  useEffect(() => {
    if (inForce && fold.current) fold.current.open = true;
  }, [inForce]);
  return (
    <details class="rare-rules" ref={fold}>
      <summary>{t("setup-more-rules")}</summary>
      <SingleRules {...props} />
    </details>
  );
}

function SingleRules({ setup, onChange, fields }: SomeRules) {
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

// The form for a table's options: timers and words. None of them changes the rules.

import { catalog } from "../../backend/catalog";
import type { Options, RoomShown, Rules } from "../../protocol";
import { FieldControl } from "./FieldControl";
import { fieldsUnder, valueIn } from "./fields";
import "./house-rules.css";

interface Props {
  options: Options;
  rules: Rules;
  kind: RoomShown["kind"];
  onChange: (options: Options) => void;
}

export function OptionFields({ options, rules, kind, onChange }: Props) {
  const shown = catalog.option_fields.filter(({ only_at }) => only_at?.includes(kind) ?? true);
  return (
    <div class="rows">
      {fieldsUnder(rules, shown).map((field) => (
        <FieldControl
          key={field.name}
          field={field}
          value={valueIn(options, field.name)}
          onChange={(value) => onChange({ ...options, [field.name]: value })}
        />
      ))}
    </div>
  );
}

// The form for a table's options: timers and words. None of them changes the rules.

import { catalog } from "../../backend/catalog";
import type { Options, RoomShown, Rules } from "../../protocol";
import { FieldControl } from "./FieldControl";
import { type Value, valueIn } from "./fields";
import "./house-rules.css";

interface Props {
  options: Options;
  rules: Rules;
  kind: RoomShown["kind"];
  onChange: (options: Options) => void;
}

export function OptionFields({ options, rules, kind, onChange }: Props) {
  const shown = catalog.option_fields.filter(
    ({ only_at, not_with }) =>
      (only_at?.includes(kind) ?? true) && !not_with?.some((rule) => valueIn(rules, rule)),
  );
  const replacing = (name: string) =>
    shown.find((field) => field.replaces === name && valueIn(options, field.name));

  function change(name: string, value: Value): void {
    const text = replacing(name);
    onChange({ ...options, ...(text && { [text.name]: "" }), [name]: value });
  }

  return (
    <div class="rows">
      {shown.map((field) => (
        <FieldControl
          key={field.name}
          field={field}
          value={replacing(field.name) ? null : valueIn(options, field.name)}
          onChange={(value) => change(field.name, value)}
        />
      ))}
    </div>
  );
}

// The control for one rule or table option, of whichever kind the catalog asks for.

import { useId } from "preact/hooks";
import type { OptionField } from "../../protocol";
import { say } from "../../text";
import { Segments, SelectRow, Switch } from "../../ui/controls";
import { choiceOf, type Field, optionsOf, type Value } from "./fields";

interface Props<F> {
  field: F;
  value: Value;
  onChange: (value: Value) => void;
}

export function FieldControl({ field, value, onChange }: Props<Field>) {
  const { control } = field;
  const label = say(field.label);
  const hint = say(choiceOf(field, value)?.hint ?? field.hint ?? "");
  const choosing = { label, value, onChange, options: optionsOf(field, value) };
  switch (control) {
    case "switch": {
      const [off = false, on = true] = choosing.options.map((option) => option.value);
      const toggle = (checked: boolean) => onChange(checked ? on : off);
      return <Switch label={label} hint={hint} value={value === on} onChange={toggle} />;
    }
    case "segments":
      return <Segments {...choosing} />;
    case "select":
      return <SelectRow {...choosing} hint={hint} />;
    case "text":
      return <TextField field={field} value={value} onChange={onChange} />;
    case "none":
      return null;
    default:
      return control satisfies never;
  }
}

function TextField({ field, value, onChange }: Props<OptionField>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{say(field.label)}</label>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        aria-describedby={`${id}-hint`}
        maxLength={field.max_length ?? undefined}
        placeholder={say(field.placeholder ?? "")}
        value={String(value)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p class="aside" id={`${id}-hint`}>
        {say(field.hint ?? "")}
      </p>
    </div>
  );
}

// The controls that choices are made with. Each is a native input underneath, so keys, touch and
// screen readers work as they do everywhere else.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { message, say, type Text, t } from "../text";
import { Icon, type IconName } from "./Icon";
import { IconButton } from "./IconButton";
import "./controls.css";

export interface Option<T> {
  value: T;
  title: Text;
  icon?: IconName;
  /** Its heading in a drop-down list. Options with one come last, and those that share it together. */
  group?: string;
}

interface Control<T> {
  label: Text;
  value: T;
  onChange: (value: T) => void;
}

interface OneOf<T> extends Control<T> {
  options: Option<T>[];
}

export const numbered = (values: number[]) =>
  values.map((value) => ({ value, title: message("setup-number", { number: value }) }));

/** A label and its explanation, beside a control. The control is handed the ids of both. */
function Row(props: {
  label: Text;
  hint?: Text;
  children: (id: string, hintId?: string) => ComponentChildren;
}) {
  const id = useId();
  const hintId = props.hint ? `${id}-hint` : undefined;
  return (
    <div class="choice-row">
      <div>
        <label for={id}>{say(props.label)}</label>
        {props.hint && (
          <p class="aside" id={hintId}>
            {say(props.hint)}
          </p>
        )}
      </div>
      {props.children(id, hintId)}
    </div>
  );
}

/** Radio buttons side by side. When `bare`, only a screen reader is given the label. */
export function Segments<T>(props: Omit<OneOf<T>, "value"> & { value?: T; bare?: boolean }) {
  const name = useId();
  const { bare } = props;
  return (
    <div class={bare ? undefined : "choice-row"} role="radiogroup" aria-label={say(props.label)}>
      {!bare && <span aria-hidden="true">{say(props.label)}</span>}
      <div class="segments">
        {props.options.map(({ value, title, icon }) => (
          <label key={value}>
            <input
              type="radio"
              class="filling"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {icon && <Icon name={icon} />}
            {say(title)}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Switch(props: Control<boolean> & { hint?: Text; disabled?: boolean }) {
  const { label, hint, value, disabled, onChange } = props;
  return (
    <Row label={label} hint={hint}>
      {(id, hintId) => (
        <input
          id={id}
          class="switch"
          type="checkbox"
          aria-describedby={hintId}
          checked={value}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Row>
  );
}

/** A drop-down list, named by `label` unless a visible label points at its `id`. */
export function Select<T>(props: OneOf<T> & { id?: string; hintId?: string }) {
  const { label, options, value, onChange, id, hintId } = props;
  const listed = (heading?: string) =>
    options
      .filter(({ group }) => group === heading)
      .map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {say(option.title)}
        </option>
      ));
  return (
    <select
      id={id}
      class="select"
      aria-label={id ? undefined : say(label)}
      aria-describedby={hintId}
      value={String(value)}
      onChange={(event) => {
        const picked = options[event.currentTarget.selectedIndex];
        if (picked) onChange(picked.value);
      }}
    >
      {listed(undefined)}
      {[...new Set(options.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {listed(group)}
        </optgroup>
      ))}
    </select>
  );
}

export function SelectRow<T>({ hint, ...select }: OneOf<T> & { hint?: Text }) {
  return (
    <Row label={select.label} hint={hint}>
      {(id, hintId) => <Select {...select} id={id} hintId={hintId} />}
    </Row>
  );
}

export function RemoveButton(props: { what: Text; disabled?: boolean; onClick: () => void }) {
  const { what, ...button } = props;
  return <IconButton icon="close" label={t("button-remove", { name: what })} {...button} />;
}

/** The usual numbers, and `value` among them if it is an unusual one. */
export function including(usual: number[], value: number | null): number[] {
  return [...new Set(value === null ? usual : [...usual, value])].sort((a, b) => a - b);
}

export function range(low: number, high: number): number[] {
  return Array.from({ length: high - low + 1 }, (_, index) => low + index);
}

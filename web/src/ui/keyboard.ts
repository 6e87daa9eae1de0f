// Keyboard shortcuts that work wherever the focus is.

import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by its name in lower case. */
export type Keys = Record<string, (() => void) | undefined | false>;

export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const isArrow = event.key.startsWith("Arrow");
  return isArrow ? !(event.target instanceof HTMLInputElement) : !event.repeat;
}

/**
 * The names that a key press goes by, best first. A letter of another alphabet also goes by the
 * Latin letter in its place, and the top row by its digits, which some layouts type only with Shift.
 */
export function namesOf({ key, code }: KeyboardEvent): string[] {
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  const place = digit ?? (/^[ -~]$/.test(key) ? undefined : letter);
  return (place ? [key, place] : [key]).map((name) => name.toLowerCase());
}

/** A dialog silences all keys but its own. */
export function useKeys(keys: Keys, { inDialog = false } = {}): void {
  const current = useRef(keys);
  current.current = keys;
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent) => {
      const act = namesOf(event)
        .map((name) => current.current[name])
        .find(Boolean);
      if (!act || dialogIsOpen() !== inDialog || !isShortcut(event)) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  }, []);
}

/** Marks the page once a real key is pressed: no media query tells of a tablet's keyboard. */
export function noticeKeyboard(): void {
  addEventListener("keydown", ({ target }) => {
    const mayBeOnScreen = target instanceof HTMLInputElement && target.selectionStart !== null;
    if (!mayBeOnScreen) document.documentElement.classList.add("has-keyboard");
  });
}

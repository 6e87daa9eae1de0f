// One rule keeps a second tap, or a late one, from pressing something that it was not meant for: a
// control that appears where another just was waits before it takes presses. "Where" is a place on
// the screen, or a key. The rule watches the whole document, so no control has to ask for it.
//
// The wait is short when the person's own press changed the screen, since they expect the change.
// It is long when the screen changed by itself, and for controls inside `data-next-person`, which
// are not meant for whoever pressed last. Pressing any other control ends it, since that shows
// that the new screen has been seen. A control that stays, but now does something else, says so by
// changing its `data-does`.

import { namesOf } from "./keyboard";
import { type Place, type Places, placesOfControls, stayed, touches } from "./places";
import "./stray-taps.css";

const SHORT_WAIT_MS = 500;
const LONG_WAIT_MS = 1250;

/** Controls that went from the screen together, less than the long wait ago. */
interface Departure {
  /** Every control that was on the screen until then. */
  before: Places;
  boxes: DOMRect[];
  keys: string[];
  expected: boolean;
  shortWaitOver: boolean;
}

interface Press {
  control?: Element;
  key?: string;
  recent: boolean;
}

let places: Places = new Map();
let departures: Departure[] = [];
let lastPress: Press = { recent: false };
let lastTap: MouseEvent | undefined;

export const isWaiting = (control: Element) => control.hasAttribute("data-waiting");

const waitsLong = (control: Element, { expected }: Departure) =>
  !expected || control.closest("[data-next-person]") !== null;

/** The departures that `control` is waiting out. */
function causesOfWait(control: Element, place: Place): Departure[] {
  return departures.filter((departure) => {
    const { before, boxes, keys, shortWaitOver } = departure;
    if (shortWaitOver && !waitsLong(control, departure)) return false;
    if (stayed(before.get(control), place)) return false;
    return boxes.some((box) => touches(box, place.box)) || keys.some((k) => place.keys.includes(k));
  });
}

function markWaiting(): void {
  for (const [control, place] of places) {
    const causes = causesOfWait(control, place);
    const long = causes.some((cause) => waitsLong(control, cause));
    if (causes.length > 0) control.setAttribute("data-waiting", long ? "long" : "short");
    else control.removeAttribute("data-waiting");
  }
}

function noteDeparture(before: Places, gone: [Element, Place][]): void {
  const { control: pressed, key, recent } = lastPress;
  const expected = recent || gone.some(([control]) => control === pressed);
  const keys = gone.flatMap(([, place]) => place.keys);
  const departure = {
    before,
    boxes: gone.map(([, place]) => place.box),
    // After a press, only the same key again can be a slip.
    keys: expected ? keys.filter((each) => each === key) : keys,
    expected,
    shortWaitOver: false,
  };
  departures.push(departure);
  setTimeout(() => {
    departure.shortWaitOver = true;
    markWaiting();
  }, SHORT_WAIT_MS);
  setTimeout(() => {
    departures = departures.filter((each) => each !== departure);
    markWaiting();
  }, LONG_WAIT_MS);
}

function survey(): void {
  const before = places;
  places = placesOfControls(lastTap);
  const gone = [...before].filter(([control, { does }]) => places.get(control)?.does !== does);
  for (const [control] of gone) control.removeAttribute("data-waiting");
  if (gone.length > 0) noteDeparture(before, gone);
  markWaiting();
}

function notePress(control?: Element, key?: string): void {
  const press = { control, key, recent: true };
  lastPress = press;
  setTimeout(() => {
    press.recent = false;
  }, SHORT_WAIT_MS);
  if (control) departures = [];
  survey();
}

/** The control that is being tapped, if it takes presses. */
function tappedControl(tap: MouseEvent): Element | undefined {
  const target = tap.target as Element;
  const control = target.matches("dialog") ? target : target.closest("button, a, input, summary");
  return control && places.has(control) && !isWaiting(control) ? control : undefined;
}

/** A tap that was let begin must be let end, though it gives its control the focus, and so Enter. */
function onPointerDown(tap: MouseEvent): void {
  if (tappedControl(tap)) departures = [];
}

function onClick(tap: MouseEvent): void {
  const control = tappedControl(tap);
  // Enter and Space cause a click too, whose `detail` is 0.
  if (tap.detail === 0 || !control) return;
  lastTap = tap;
  notePress(control);
}

function onKeyDown(event: KeyboardEvent): void {
  for (const key of namesOf(event)) {
    const [control, place] = [...places].find(([, { keys }]) => keys.includes(key)) ?? [];
    if (!control || !place) continue;
    const stray = causesOfWait(control, place).some(({ keys }) => keys.includes(key));
    if (stray || event.repeat) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else notePress(control, key);
    return;
  }
  notePress();
}

/** Whoever moves the focus from one control to another has chosen what Enter will press. */
function onFocus({ relatedTarget }: FocusEvent): void {
  if (places.has(relatedTarget as Element)) for (const each of departures) each.keys = [];
  queueMicrotask(survey); // Not in the middle of drawing a screen.
}

export function ignoreStrayPresses(): void {
  const options = { capture: true };
  addEventListener("pointerdown", onPointerDown, options);
  addEventListener("click", onClick, options);
  addEventListener("keydown", onKeyDown, options);
  addEventListener("input", ({ target }) => notePress(target as Element), options);
  addEventListener("focusin", onFocus);
  for (const moves of ["scroll", "resize", "animationend"])
    addEventListener(moves, survey, options);
  new MutationObserver(survey).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["aria-disabled", "disabled", "open", "data-does"],
  });
}

// Where the controls that can be pressed now are: on the screen, and on the keyboard.

const CONTROLS = "button, a[href], input, select, summary";
const DISABLED = ":disabled, [aria-disabled=true]";
const FINGER_PX = 72;
/** How far outside a control a tap that was meant for it may land. */
const SLIP_PX = 6;

export interface Place {
  box: DOMRect;
  /** The keys that press the control, in lower case. */
  keys: string[];
  does: string | null;
}

export type Places = Map<Element, Place>;

function keysOf(control: Element): string[] {
  const keys = control.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ") ?? [];
  if (control !== document.activeElement) return keys;
  return control.matches("button") ? [...keys, "enter", " "] : [...keys, "enter"];
}

/** An open dialog stands for its backdrop, which is everywhere: its place is under the last tap. */
export function placesOfControls(lastTap?: MouseEvent): Places {
  const dialog =
    document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  const places: Places = new Map();
  for (const control of (dialog ?? document).querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    if (box.width === 0 || control.matches(DISABLED)) continue;
    places.set(control, { box, keys: keysOf(control), does: control.getAttribute("data-does") });
  }
  if (dialog) {
    const [x, y] = lastTap ? [lastTap.clientX, lastTap.clientY] : [0, 0];
    const box = new DOMRect(x - FINGER_PX / 2, y - FINGER_PX / 2, FINGER_PX, FINGER_PX);
    places.set(dialog, { box, keys: [], does: null });
  }
  return places;
}

export const touches = (a: DOMRect, b: DOMRect) =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < SLIP_PX;

/** Whether a control does what it did, in much the same place. */
export function stayed(was: Place | undefined, { box, does }: Place): boolean {
  if (!was || was.does !== does) return false;
  const [across, down] = [Math.abs(box.x - was.box.x), Math.abs(box.y - was.box.y)];
  return across < box.width / 2 && down < box.height / 2;
}

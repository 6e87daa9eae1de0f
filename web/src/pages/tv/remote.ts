// A television's remote has four arrows and OK. The arrows move the focus to the nearest control.

import { useEffect } from "preact/hooks";

type Box = Pick<DOMRect, "left" | "right" | "top" | "bottom">;

const SIDEWAYS_COST = 4;

/** The position in `boxes` of the one that an arrow key leads to, or -1. */
export function nearestTowards(key: string, from: Box, boxes: Box[]): number {
  const upright = key === "ArrowUp" || key === "ArrowDown";
  const costs = boxes.map((to) => {
    const ahead = {
      ArrowLeft: from.left - to.right,
      ArrowRight: to.left - from.right,
      ArrowUp: from.top - to.bottom,
      ArrowDown: to.top - from.bottom,
    }[key];
    const [low, high] = upright ? (["left", "right"] as const) : (["top", "bottom"] as const);
    const aside = Math.max(0, to[low] - from[high], from[low] - to[high]);
    return ahead === undefined || ahead < -1 ? Infinity : ahead + aside * SIDEWAYS_COST;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

function moveFocus(event: KeyboardEvent): void {
  const { key, target } = event;
  const movesCaret = target instanceof HTMLInputElement && /Left|Right/.test(key);
  if (!key.startsWith("Arrow") || event.altKey || event.metaKey || movesCaret) return;
  event.preventDefault();
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const controls = [...(layer?.querySelectorAll<HTMLElement>("a, button, input") ?? [])];
  const from = controls.find((control) => control === target)?.getBoundingClientRect();
  const boxes = controls.map((control) => control.getBoundingClientRect());
  controls[from ? nearestTowards(key, from, boxes) : 0]?.focus();
}

export function useRemote(): void {
  useEffect(() => {
    addEventListener("keydown", moveFocus);
    return () => removeEventListener("keydown", moveFocus);
  }, []);
}

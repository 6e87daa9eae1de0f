// When the button that has the focus is taken away, a browser drops the focus on the page, and a
// screen reader loses its place. This gives it to whatever was round the button instead: never to
// another button, which a second press would set off. The table has a home of its own for it.

export function catchDroppedFocus(): void {
  let surroundings: EventTarget[] = [];
  addEventListener("focusin", (event) => {
    surroundings = event.composedPath();
  });

  new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    const nearest = surroundings.find(isStanding);
    if (nearest === surroundings[0] || !nearest?.closest("dialog[open], main:not(.table)")) return;
    if (!nearest.hasAttribute("tabindex")) {
      nearest.tabIndex = -1;
      nearest.addEventListener("blur", () => nearest.removeAttribute("tabindex"), { once: true });
    }
    nearest.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}

function isStanding(target: EventTarget): target is HTMLElement {
  return target instanceof HTMLElement && target.isConnected && target.hasChildNodes();
}

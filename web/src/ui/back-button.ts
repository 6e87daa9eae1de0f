// Makes the browser's Back button close a dialog instead of leaving the page. Opening one adds a
// spare history entry, at the same address, for Back to use up. If the dialog is closed some other
// way the entry stays, because removing it takes time and could undo a move to another page: the
// next dialog or page reuses it, and Back passes over it.

const closers: (() => void)[] = [];
const isSpare = () => history.state?.spare === true;
let spareAt = isSpare() ? location.href : null;

function addSpareEntry(): void {
  if (spareAt === null) history.pushState({ ...history.state, spare: true }, "");
  spareAt = location.href;
}

/** Back calls `close` until the returned function is called. The newest `close` goes first. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addSpareEntry();
  return () => closers.splice(closers.indexOf(close), 1);
}

/** Adds a history entry for another page, in place of the spare one if there is one. */
export function pushEntry(state: unknown, address: string): void {
  history[spareAt === null ? "pushState" : "replaceState"](state, "", address);
  spareAt = null;
}

addEventListener("popstate", () => {
  const usedUp = spareAt === location.href;
  spareAt = isSpare() ? location.href : null;
  if (!usedUp) return;
  const close = closers.at(-1);
  if (closers.length > 1) addSpareEntry();
  if (close) close();
  else history.back();
});

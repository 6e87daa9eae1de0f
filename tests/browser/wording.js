// Run before the page: notes every word that it shows or speaks, and can list text that is cut off.
window.wordsShown = new Set();

const SPOKEN = ["aria-label", "aria-valuetext", "aria-roledescription", "alt", "title", "placeholder"];

function* textNodes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest("script, style, noscript, code, kbd")) yield walker.currentNode;
  }
}

new MutationObserver(() => {
  if (!document.querySelector("main")) return;
  const texts = [document.title, ...[...textNodes()].map((node) => node.data)];
  for (const name of SPOKEN) {
    for (const each of document.querySelectorAll(`[${name}]`)) texts.push(each.getAttribute(name));
  }
  for (const text of texts) wordsShown.add(text);
}).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

// The page itself is made transparent while it is measured.
const isSeen = (element) => element.checkVisibility() && getComputedStyle(element).opacity !== "0";

/** Text that runs past the side of the window or of a box, or below a box that does not scroll. */
window.textCutOff = () =>
  [...textNodes()].flatMap((node) => {
    const layer = document.querySelector("dialog[open]") ?? document.body;
    const parent = node.parentElement;
    if (!layer.contains(node) || parent.closest("svg, bdi, select") || !isSeen(parent)) return [];
    const range = new Range();
    range.selectNode(node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    if (!width || !node.data.trim()) return [];
    for (let box = parent; box !== layer.parentElement; box = box.parentElement) {
      const { overflowX, overflowY, fontSize } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const onlySpoken = edge.width <= 1 && overflowX !== "visible";
      const slack = parseFloat(fontSize) / 2; // a line's box is taller than its letters
      const wide = left < edge.left - 1 || right > edge.right + 1;
      const tall = top < edge.top - slack || bottom > edge.bottom + slack;
      if (onlySpoken) return [];
      if (overflowX !== "visible" && wide) return node.data;
      if (/hidden|clip/.test(overflowY) && tall) return node.data;
      if (/auto|scroll/.test(overflowX + overflowY)) return [];
    }
    return left < -1 || right > innerWidth + 1 ? node.data : [];
  });

// Run before the page: changes its language, lists its words, and finds text that cannot be read.

const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "aria-roledescription", "alt", "title", "placeholder"];
// What a screen reader has already been told stays in the language of that moment.
const NOT_READ = "script, style, noscript, code, kbd, [role=log], .dialog-announcements, .toast";
/** In scripts that put spaces between words. */
const WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}\p{M}]{2,}/gu;

const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

function* nodesOf(layer, kinds) {
  const walker = document.createTreeWalker(layer, kinds);
  do {
    const node = walker.currentNode;
    if (!(node.closest ? node : node.parentElement).closest(NOT_READ)) yield node;
  } while (walker.nextNode());
}

/** Chooses it as another tab would, and waits until the page has been drawn in it. */
window.changeLanguage = async (code) => {
  const key = "cheat.language";
  localStorage[key] = JSON.stringify({ version: 1, value: code });
  dispatchEvent(new StorageEvent("storage", { key }));
  do await new Promise((later) => setTimeout(later));
  while (!document.documentElement.lang.startsWith(code));
};

/** All that is shown or spoken, in order. */
window.wordsShown = () => {
  const nodes = [...nodesOf(topLayer(), NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT)];
  const isMarkedForeign = (node) => (node.closest ? node : node.parentElement).closest("body [lang]");
  const texts = nodes.filter((node) => !isMarkedForeign(node)).flatMap((node) => node.data ?? SPOKEN.map((name) => node.getAttribute(name)));
  return [document.title, ...texts].filter((text) => text?.trim());
};

function boxesOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** The element and those round it, as far as the layer. The page is transparent while measured. */
const upFrom = (element, layer) => (element === layer ? [layer] : [element, ...upFrom(element.parentElement, layer)]);

/** Each piece of text that can be seen, with its lines, and the box that it scrolls or floats in. */
function piecesOfText(layer) {
  return [...nodesOf(layer, NodeFilter.SHOW_TEXT)].flatMap((node) => {
    const parent = node.parentElement;
    if (!node.data?.trim() || parent.closest("svg, select, textarea") || !parent.checkVisibility({ visibilityProperty: true })) return [];
    const round = upFrom(parent, layer).map((box) => ({ box, edge: box.getBoundingClientRect(), style: getComputedStyle(box) }));
    const isHidden = ({ edge, style }) => style.opacity === "0" || (edge.width <= 1 && style.overflowX !== "visible");
    if (round.some(isHidden)) return [];
    const isPane = ({ style }) => /auto|scroll|sticky|fixed/.test(style.overflowY + style.position);
    return { node, round, lines: boxesOf(node), size: parseFloat(round[0].style.fontSize), pane: round.find(isPane)?.box };
  });
}

/** It runs past the window, past a box that hides the rest, or off the side of what it is written on. */
function isCutOff({ round, lines, size }) {
  const isWider = (edge) => lines.some(({ left, right }) => left < edge.left - 1 || right > edge.right + 1);
  // A line's box is taller than its letters.
  const isTaller = (edge) => lines.some(({ top, bottom }) => top < edge.top - size / 2 || bottom > edge.bottom + size / 2);
  const ground = round.find(({ style }) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.position === "absolute");
  for (const { box, edge, style } of round) {
    if (style.overflowX === "auto" && style.overflowY === "hidden") return false;
    if ((style.overflowX !== "visible" || box === ground?.box) && isWider(edge)) return true;
    // An ellipsis takes the place of whole letters, however little they overflow.
    if (style.textOverflow === "ellipsis" && lines.some(({ left, right }) => right - left > edge.width + 0.05)) return true;
    if (style.textOverflow === "ellipsis" && box.scrollWidth > box.clientWidth) return true;
    if (/hidden|clip/.test(style.overflowY) && isTaller(edge)) return true;
    if (/auto|scroll/.test(style.overflowY)) return false;
  }
  return isWider({ left: 0, right: innerWidth });
}

function brokenWords({ node, lines }) {
  if (lines.length < 2) return [];
  const isBroken = ({ 0: word, index }) => new Set(boxesOf(node, index, index + word.length).map(({ top }) => top)).size > 1;
  return [...node.data.matchAll(WORD)].filter(isBroken).map(([word]) => word);
}

function overlap(a, b) {
  const middle = ({ top, bottom }) => (top + bottom) / 2;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.abs(middle(one) - middle(other)) < 0.35 * (a.size + b.size);
  return a.pane === b.pane && a.lines.some((one) => b.lines.some((other) => meet(one, other)));
}

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** A drop-down list's words are not laid out in the page, so they are measured apart. */
function choicesCutOff(select) {
  const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(select);
  ruler.font = `${fontSize} ${fontFamily}`;
  const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  return [...select.selectedOptions].filter(({ text }) => select.checkVisibility() && ruler.measureText(text).width > room + 1);
}

window.unreadableText = () => {
  const pieces = piecesOfText(topLayer());
  const choices = [...topLayer().querySelectorAll("select")].flatMap(choicesCutOff);
  const faults = pieces.flatMap((piece, index) => [
    ...(isCutOff(piece) ? [`“${piece.node.data}” is cut off`] : []),
    ...brokenWords(piece).map((word) => `“${word}” is broken across lines`),
    ...pieces.slice(0, index).filter((other) => overlap(piece, other)).map(({ node }) => `“${piece.node.data}” overlaps “${node.data}”`),
  ]);
  return [...faults, ...choices.map(({ text }) => `“${text}” is cut off`)];
};

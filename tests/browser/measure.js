// Evaluated in the page: lists whatever cannot be tapped or read at the window's present size.
async ([selector, textSize]) => {
  // A transparent page is laid out and takes taps as usual, but costs nothing to paint.
  Object.assign(document.documentElement.style, { fontSize: `${textSize}%`, opacity: 0 });
  dispatchEvent(new Event("resize"));
  await new Promise((redrawn) => setTimeout(redrawn));
  // Resizing swaps some controls for others, which would ignore taps for a moment.
  for (const each of document.querySelectorAll("[data-waiting]")) delete each.dataset.waiting;
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const box = (element) => element.getBoundingClientRect();
  const shown = (selector) => [...layer.querySelectorAll(selector)].filter((e) => e.checkVisibility() && box(e).width > 0);
  const name = (element) => element.ariaLabel ?? (element.textContent || element.className);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const faults = [];
  layer.scrollTo(0, 0);

  const words = shown(".headline, .rank-row, .seat-name, .seat-count, .pile-count, .set-aside, .banner, .coach");
  const others = [...words, ...shown("button:not(.tray *, .move-on), .move-on > span"), ...document.querySelectorAll(".toast")];
  words.forEach((word, index) => {
    for (const other of others.slice(index + 1)) {
      if (!word.contains(other) && overlap(box(word), box(other))) {
        faults.push(`${name(other)} covers ${name(word)}`);
      }
    }
  });
  for (const aside of shown(".set-aside")) {
    if (shown(".pile-card").some((card) => overlap(box(card), box(aside)))) {
      faults.push(`the pile covers ${name(aside)}`);
    }
  }
  for (const card of shown(".reveal-card")) {
    for (const mark of shown(".reveal-mark")) {
      if (overlap(box(mark), box(card.querySelector(".card-rank")))) {
        faults.push(`a mark covers ${name(card)}`);
      }
    }
  }

  for (const control of shown("button, input:not(.has-hidden-input *)")) {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height, left, right } = box(control);
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) {
      faults.push(`${name(control)} takes no tap`);
    }
    if (left < -1 || right > innerWidth + 1) faults.push(`${name(control)} is off the side`);
    const spills = control.scrollWidth > width + 1 || control.scrollHeight > height + 1;
    if (control.matches(".button") && spills) faults.push(`${name(control)} spills`);
  }
  for (const heading of shown("h1").filter((e) => getComputedStyle(e).opacity > 0)) {
    if (heading.scrollWidth > box(heading).width + 1) faults.push(`${name(heading)} is cut off`);
  }
  if (document.documentElement.scrollWidth > innerWidth + 1) faults.push("the page is too wide");
  layer.scrollTo(0, 0);
  const places = shown(selector).map((each) => box(each).toJSON());
  const scrolls = layer.scrollHeight > layer.clientHeight + 1;
  document.documentElement.style.fontSize = "";
  return { faults, places, scrolls };
}

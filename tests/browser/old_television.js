later => {
  for (const [name, members] of Object.entries(later.members)) {
    for (const member of members) {
      delete globalThis[name]?.[member.replace(/_static$/, "")];
      delete globalThis[name]?.prototype?.[member];
    }
  }
  for (const name of later.globals) delete globalThis[name];

  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, options) {
    const used = [frames].flat().flatMap(Object.keys).filter(key => later.properties.includes(key));
    if (used.length) console.error(`An old television cannot animate ${used}`);
    return animate.call(this, frames, options);
  };

  // A later word is misspelt, so that this browser drops just what the old one would.
  const any = words => `(?:${words.join("|")})`;
  const laterWord = new RegExp([
    `(?<=[{;]\\s*)${any(later.properties)}(?=:)`,
    `(?<=:)${any(later.selectors)}(?![\\w-])`,
    `(?<=@)${any(later.atRules)}(?![\\w-])`,
    `(?<![\\w-])${any(later.functions)}(?=\\()`,
    `(?<=\\d)${any(later.units)}(?![\\w-])`,
  ].join("|"), "g");
  const misspelt = css => css.replace(laterWord, "later-$&");

  const PAINT = ["color", "backgroundColor", "boxShadow", "font", "opacity", "visibility"];
  function looksUnder(css, elements) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${css} * { animation: none !important; transition: none !important }`);
    document.adoptedStyleSheets = [sheet];
    return elements.map(element => {
      const style = getComputedStyle(element);
      return JSON.stringify([element.getBoundingClientRect(), PAINT.map(name => style[name])]);
    });
  }

  // The elements that look different, and the animations in use that would.
  window.changesWithoutLaterCss = () => {
    const [sheets, elements] = [[...document.styleSheets], [...document.querySelectorAll("body *")]];
    const rules = sheets.flatMap(sheet => [...sheet.cssRules]);
    const inUse = new Set(elements.map(element => getComputedStyle(element).animationName));
    const broken = rules.filter(({ name, cssText }) => inUse.has(name) && misspelt(cssText) !== cssText);

    const css = rules.map(rule => rule.cssText).join("\n");
    for (const sheet of sheets) sheet.disabled = true;
    const [today, then] = [css, misspelt(css)].map(text => looksUnder(text, elements));
    for (const sheet of sheets) sheet.disabled = false;
    document.adoptedStyleSheets = [];
    const changed = elements.filter((_, index) => today[index] !== then[index]);
    return [
      ...broken.map(({ name }) => `@keyframes ${name}`),
      ...new Set(changed.map(element => element.getAttribute("class") ?? element.tagName)),
    ];
  };
}

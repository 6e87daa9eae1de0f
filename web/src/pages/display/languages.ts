// Which language a device uses: the one that a link or the menu last chose, or else the browser's.

import { effect } from "@preact/signals";
import { languageChoice } from "../../game/saved/preferences";
import { message } from "../../text";
import {
  changeLanguage,
  ENGLISH,
  language,
  languageAmong,
  loadLanguage,
} from "../../text/language";
import { toast } from "../../ui/notices";

/** On the static site it may come after the "#". */
const IN_ADDRESS = /([?&])lang=([^&#]*)(&?)/i;

/** Takes `?lang=` out of the address, so that it is neither passed on nor obeyed at a reload. */
function takeFromAddress(): string | undefined {
  const asked = IN_ADDRESS.exec(location.href)?.[2];
  const rest = location.href.replace(IN_ADDRESS, (_, before, __, more) => (more ? before : ""));
  if (asked !== undefined) history.replaceState(history.state, "", rest);
  return asked?.replace(/%20/g, "");
}

const wanted = () => languageAmong([languageChoice.value, ...navigator.languages]) ?? ENGLISH;

/** Loads the language, and from then on keeps the page in step with the choice. */
export async function startLanguage(): Promise<void> {
  const asked = takeFromAddress();
  const linked = asked ? languageAmong([asked]) : undefined;
  if (linked) languageChoice.value = linked;
  // A site that is offline may have kept only English.
  await loadLanguage(wanted()).catch(() => loadLanguage(ENGLISH));
  if (asked && !linked) toast(message("language-unknown", { language: asked.slice(0, 20) }));
  effect(() => {
    const { code, tag, direction } = language();
    Object.assign(document.documentElement, { lang: tag, dir: direction });
    const manifest = `${import.meta.env.BASE_URL}manifest-${code}.webmanifest`;
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
  });
  // Another tab may choose. If the language cannot be had, this one stays as it is.
  languageChoice.subscribe(() => {
    if (wanted() !== language().code) changeLanguage(wanted()).catch(() => {});
  });
}

/** True if it loaded. Only then is it remembered, so that an offline site still opens. */
export async function chooseLanguage(code: string): Promise<boolean> {
  try {
    await changeLanguage(code);
    languageChoice.value = language().code;
    return true;
  } catch {
    toast(message("language-not-loaded"));
    return false;
  }
}

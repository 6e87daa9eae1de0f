// Who a regular is and how well they play, wherever one is being seated.

import { levelTitle, regularListed } from "../../backend/catalog";
import { message, say, sentences } from "../../text";
import "./regulars.css";

/** Nothing for a level or a person. */
export function AboutRegular({ level }: { level: string | null }) {
  const regular = regularListed(level);
  if (!regular) return null;
  const playsAs = message("regulars-plays-as", { level: levelTitle(regular.level) });
  return <p class="aside about-regular">{say(sentences(regular.summary, playsAs))}</p>;
}

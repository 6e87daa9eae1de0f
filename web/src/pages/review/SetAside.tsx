// The cards that were dealt to nobody, which only the review shows.

import { t } from "../../text";
import { FaceUpCards } from "./FaceUpCards";
import { type AtStep, chapterAt } from "./position";

export function SetAside({ review, position: { index, step } }: AtStep) {
  const { set_aside } = chapterAt(review, index) ?? review;
  if (!set_aside.length) return null;
  return (
    <section class="finding cards-set-aside">
      <h2>{t("replay-set-aside")}</h2>
      <FaceUpCards review={review} cards={set_aside} claim={step.rank} />
    </section>
  );
}

// The cards that were dealt to nobody, which only the review shows.

import { inRankOrder } from "../../game/cards/order";
import { isTrueAs } from "../../game/cards/truth";
import { t } from "../../text";
import { FaceUpCards } from "./FaceUpCards";
import type { AtStep } from "./position";

export function SetAside({ review, position: { step } }: AtStep) {
  if (!review.set_aside.length) return null;
  return (
    <section class="finding cards-set-aside">
      <h2>{t("replay-set-aside")}</h2>
      <FaceUpCards
        cards={inRankOrder(review.set_aside, review.ranks)}
        isLit={(card) => isTrueAs(review.true_as, card, step.rank)}
      />
    </section>
  );
}

// The game in one picture: a claim of four aces, turned over.

import { Card, CardBack } from "../../game/cards/Card";
import { t } from "../../text";
import { usePageHeading } from "../../ui/Page";
import "./hero.css";

const SHOWN = ["AS", "AH", "AC", "7D"];

export function Hero() {
  return (
    <header class="hero">
      <div class="hero-picture" aria-hidden="true">
        {SHOWN.map((card, index) => (
          <div key={card} class="hero-card" style={{ "--index": index }}>
            <div class="hero-flip">
              <CardBack />
              <Card card={card} />
            </div>
          </div>
        ))}
        <span class="hero-claim">{t("start-hero-claim")}</span>
      </div>
      <h1 ref={usePageHeading()} tabIndex={-1} style={{ "--letters": t("app-name").length }}>
        {t("app-name")}{" "}
      </h1>
      <p>{t("start-motto")}</p>
    </header>
  );
}

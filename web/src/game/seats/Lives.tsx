// A seat's lives: a filled heart for each that it has, and an outline for each that it has lost.

import { t } from "../../text";
import "./lives.css";

const HEART = "M12 21C5 15.5 2 12 2 8.2a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2C22 12 19 15.5 12 21z";

export function Lives({ left, of }: { left: number; of: number }) {
  return (
    <span class="lives" role="img" aria-label={t("seat-lives-left", { count: left })}>
      {Array.from({ length: of }, (_, life) => (
        <svg
          key={life}
          class={life < left ? undefined : "lost"}
          viewBox="0 0 24 24"
          aria-hidden="true"
        >
          <path d={HEART} />
        </svg>
      ))}
    </span>
  );
}

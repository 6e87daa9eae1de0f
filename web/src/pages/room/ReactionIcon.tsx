// The picture of a reaction. Drawn here, since not every device has a font for emoji.

import type { Reaction } from "../../protocol";

const EYES = "M8.5 8.5v1M15.5 8.5v1";

const FEATURES: Record<Reaction, string> = {
  laugh: "M6.5 9.5l2-2 2 2M13.5 9.5l2-2 2 2M7 13h10a5 5 0 01-10 0z",
  shock: `${EYES}M12 13a2.2 3 0 100 6 2.2 3 0 100-6`,
  suspicious: "M8.5 11v.7M15.5 10.5v1.2M6.5 8.5h4M13.5 7l2.5-1.3L18 7M9 17l6-1.2",
  applause: "M6 11.5h2.5V17H6zM8.5 11.5L12 5.5q2 .5 1 4.5h4.5q1 .3.7 1.5L17 16q-.3 1-1.5 1h-7",
  hurry: "M7.5 6h9M7.5 18h9M9 6c0 6 6 6 6 12M15 6c0 6-6 6-6 12",
  "good-game": `${EYES}M7.5 14q4.5 5 9 0`,
};

export function ReactionIcon({ reaction }: { reaction: Reaction }) {
  return (
    <svg class="face" viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="11.5" />
      <path d={FEATURES[reaction]} />
    </svg>
  );
}

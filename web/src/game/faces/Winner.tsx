// A game's winner: a chip under a crown, or a face, which has a hat of its own.

import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";
import { hasFace } from "./characters";
import { Portrait } from "./Portrait";

interface Props {
  seat: number;
  level?: string | null;
  children?: ComponentChildren;
}

export function Winner({ seat, level, children }: Props) {
  return (
    <span class="winner">
      {children}
      {!hasFace(level) && <Icon name="crown" />}
      <Portrait seat={seat} level={level} expression="winning" />
    </span>
  );
}

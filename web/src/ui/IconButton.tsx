import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends ComponentProps<"button"> {
  icon: IconName;
  /** Its name for screen readers, and its tooltip. */
  label: string;
}

/** A button with a picture and no words. */
export function IconButton({ icon, label, ...button }: Props) {
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} {...button}>
      <Icon name={icon} />
    </button>
  );
}

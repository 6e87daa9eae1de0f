import type { ComponentProps } from "preact";
import { say, type Text } from "../text";
import { Icon, type IconName } from "./Icon";

interface Props extends ComponentProps<"button"> {
  icon: IconName;
  /** Its name for screen readers, and its tooltip. */
  label: Text;
}

/** A button with a picture and no words. */
export function IconButton({ icon, label, ...button }: Props) {
  const name = say(label);
  return (
    <button type="button" class="button quiet" aria-label={name} title={name} {...button}>
      <Icon name={icon} />
    </button>
  );
}

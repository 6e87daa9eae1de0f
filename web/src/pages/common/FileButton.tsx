// A button that opens the browser's file chooser.

import { classes } from "../../ui/classes";
import "./hidden-input.css";

interface Props {
  class?: string;
  onChoose: (file: File) => void;
  children: string;
}

export function FileButton({ onChoose, children, ...props }: Props) {
  return (
    <label class={classes("button has-hidden-input", props.class)}>
      {children}
      <input
        type="file"
        class="filling"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          input.value = ""; // or choosing the same file again, once mended, would do nothing
          if (file) onChoose(file);
        }}
      />
    </label>
  );
}

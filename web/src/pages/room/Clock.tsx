import { language } from "../../text";

/** A countdown in minutes and seconds: "1:05". */
export function Clock({ seconds }: { seconds: number }) {
  const digits = (value: number, minimumIntegerDigits: number) =>
    value.toLocaleString(language().tag, { minimumIntegerDigits });
  return (
    <span
      role="timer"
      dir="ltr"
    >{`${digits(Math.floor(seconds / 60), 1)}:${digits(seconds % 60, 2)}`}</span>
  );
}

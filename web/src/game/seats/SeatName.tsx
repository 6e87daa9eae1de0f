// A seat's name, which loses its end where it does not fit. One that begins like another at the
// table loses its middle instead: "Ale…er" and "Ale…ra".

import "./seat-name.css";

/** Names that differ within this many letters can be told apart however short they are cut. */
const ALWAYS_SHOWN = 2;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/** The start that `name` shares with another of `names`, and the rest; null if there is none. */
export function splitAtDifference(name: string, names: string[]): [string, string] | null {
  const letters = lettersOf(name);
  const differences = names
    .map(lettersOf)
    .map((other) => letters.findIndex((letter, index) => letter !== other[index]));
  const shared = Math.max(...differences);
  if (shared < ALWAYS_SHOWN) return null;
  return [letters.slice(0, shared).join(""), letters.slice(shared).join("")];
}

export function SeatName({ name, among }: { name: string; among: string[] }) {
  const parts = splitAtDifference(name, among);
  if (!parts) return <bdi class="seat-name">{name}</bdi>;
  return (
    <bdi class="seat-name alike">
      <span class="name-whole">
        {name}
        <span class="name-shortened" aria-hidden="true">
          <span data-text={parts[0]} />
          <span data-text={parts[1]} />
        </span>
      </span>
    </bdi>
  );
}

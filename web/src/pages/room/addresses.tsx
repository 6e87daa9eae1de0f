// Codes, web addresses and commands: the same in every language, and always left to right.

/** In two halves, which are easier to read out. */
export function RoomCode({ code, class: name }: { code: string; class: string }) {
  return (
    <b class={name} dir="ltr" translate={false}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </b>
  );
}

/** The two ways to start a server that phones can reach, as arguments of a message. */
export const lanCommands = () => ({
  make: <code dir="ltr">make play ARGS=--lan</code>,
  serve: <code dir="ltr">idoubtit serve --lan</code>,
});

// A form that finds a room from a typed code.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { backend, Refused } from "../../backend";
import { tickets, tidyCode } from "../../game/saved/tickets";
import { message, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, submitting, useAttempt } from "../../ui/attempt";
import { markScreen, navigate } from "../../ui/router";
import { CODE_INPUT } from "../common/code-input";
import { LazyRoomPage } from "../room/lazy";
import { withLanguage } from "./other-server";
import "./code-form.css";

export function CodeForm() {
  const typed = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const { problem, run } = useAttempt();
  const { here, elsewhere } = backend.rooms;
  useEffect(() => {
    field.current?.focus();
    LazyRoomPage.preload();
  }, []);

  async function find() {
    const code = tidyCode(typed.value);
    if (!code) throw new Refused(message("find-no-code"));
    if (!here && elsewhere) return location.assign(withLanguage(`${elsewhere}/t/${code}`));
    // A member asks nothing, so others' wrong guesses on the same network cannot keep them out.
    const own = tickets.peek().find((kept) => kept.kind === "room" && kept.code === code);
    const stillHere = markScreen();
    const room = own ?? (await backend.findRoom(code));
    if (stillHere()) navigate(`/t/${room.code}`);
  }

  return (
    <form class="stack" onSubmit={submitting(() => run(find))}>
      <label class="field">
        {t("find-code")}
        <input
          ref={field}
          class="code-field"
          data-autofocus
          {...CODE_INPUT}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </label>
      <Problem text={problem.value} />
      <button type="submit" class="button primary">
        {t("find-button")}
      </button>
      {here && (
        <a class="button quiet linked" href={addressOf("/tv")}>
          {t("find-big-screen")}
        </a>
      )}
    </form>
  );
}

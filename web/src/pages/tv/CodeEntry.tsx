// Asks for a room's code, from a keyboard or from keys that a remote's arrows can reach.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { backend, Refused } from "../../backend";
import { catalog } from "../../backend/catalog";
import { tidyCode } from "../../game/saved/tickets";
import { message, t } from "../../text";
import { Problem, submitting, useAttempt } from "../../ui/attempt";
import { Icon } from "../../ui/Icon";
import { usePageHeading } from "../../ui/Page";
import { markScreen, navigate } from "../../ui/router";
import { CODE_INPUT } from "../common/code-input";
import { FaceDownFan } from "../common/Notice";
import { LanguageButton } from "../display/LanguageButton";
import { openRoomAsScreen } from "./screens";
import "./code-entry.css";

async function show(room: Promise<{ code: string }>): Promise<void> {
  const stillHere = markScreen();
  const { code } = await room;
  if (stillHere()) navigate(`/tv/${code}`);
}

export function CodeEntry() {
  const typed = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const keypad = useRef<HTMLFieldSetElement>(null);
  const { busy, problem, run } = useAttempt();
  const heading = usePageHeading(message("tv-entry-tab"));

  // Not the field, which would bring up a television's own keyboard.
  useLayoutEffect(() => keypad.current?.querySelector("button")?.focus(), []);

  async function find() {
    const code = tidyCode(typed.value);
    if (!code) throw new Refused(message("tv-entry-empty"));
    await show(backend.findRoom(code));
  }

  function change(text: string) {
    typed.value = text;
    problem.value = null;
    if (tidyCode(text).length === catalog.code_length) run(find);
  }

  function typeInField({ key }: KeyboardEvent) {
    if (/^(\w|Backspace)$/.test(key)) field.current?.focus();
  }

  const add = (letter: string) => () =>
    change(tidyCode(typed.value).slice(0, catalog.code_length - 1) + letter);
  const openRoom = () => show(openRoomAsScreen());

  return (
    <main class="tv-entry" onKeyDown={typeInField}>
      <div class="tv-entry-words">
        <FaceDownFan />
        <h1 ref={heading} tabIndex={-1}>
          {t("tv-entry-title")}
        </h1>
        <p>{t("tv-entry-text")}</p>
        <LanguageButton />
      </div>
      <form class="panel" onSubmit={submitting(() => run(find))}>
        <label class="field">
          {t("find-code")}
          <input
            ref={field}
            {...CODE_INPUT}
            value={typed.value}
            onInput={(event) => change(event.currentTarget.value)}
          />
        </label>
        <fieldset
          ref={keypad}
          dir="ltr"
          class="tv-keypad"
          aria-label={t("tv-entry-keys")}
          translate={false}
        >
          {[...catalog.code_letters].map((letter) => (
            <button key={letter} type="button" class="button" onClick={add(letter)}>
              {letter}
            </button>
          ))}
        </fieldset>
        <div class="tv-entry-actions">
          <button type="button" class="button" onClick={() => change(typed.value.slice(0, -1))}>
            <Icon name="back" />
            {t("tv-entry-delete")}
          </button>
          <button type="submit" class="button primary" aria-busy={busy.value}>
            {t("tv-entry-show")}
          </button>
        </div>
        <button type="button" class="button quiet linked" onClick={() => run(openRoom)}>
          {t("tv-entry-new")}
        </button>
        <Problem text={problem.value} />
      </form>
    </main>
  );
}

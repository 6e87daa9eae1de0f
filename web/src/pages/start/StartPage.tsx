// The first page: how to play (computer, one device or online), a few choices, and Deal. Whatever
// was chosen last time is chosen already, so a game is always one tap away.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { backend, Refused } from "../../backend";
import type { Setup } from "../../protocol";
import { message, sentences, type Text, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, submitting, useAttempt } from "../../ui/attempt";
import { type Option, Segments } from "../../ui/controls";
import { isTooWide, useFitted } from "../../ui/fitting";
import { lazy } from "../../ui/lazy";
import { NameField } from "../common/NameField";
import { LanguageButton } from "../display/LanguageButton";
import { preloadSharedDevice } from "../play/lazy";
import { LazyRoomPage } from "../room/lazy";
import { Advice } from "../setup/Advice";
import { useSetupCheck } from "../setup/check";
import { choose, chosen, mode, remember } from "../setup/choices";
import type { Part } from "../setup/HouseRules";
import { HouseRulesButton, LazyHouseRules } from "../setup/HouseRulesButton";
import { readLink } from "../setup/link";
import type { Mode } from "../setup/modes";
import { openLesson, openTable } from "../setup/open-table";
import { asQuickGame, rulesInBrief } from "../setup/rules";
import { Hero } from "./Hero";
import { LocalGame } from "./LocalGame";
import { MoreLinks } from "./MoreLinks";
import { PlayNowOrCreateRoom } from "./PlayNowLink";
import { AgainstComputer, OnOneDevice } from "./QuickChoices";
import { Resume } from "./Resume";
import { InsteadOfRoom, WhereRoomsAre } from "./RoomsElsewhere";
import { TodayAndTour } from "./TodayAndTour";
import "./start.css";
import "./start-form.css";
import "./tight.css";

const CodeDialog = lazy(async () => (await import("./CodeDialog")).CodeDialog);

const WAYS_TO_PLAY: Option<Mode>[] = [
  { value: "computer", title: message("start-computer"), icon: "computer" },
  { value: "device", title: message("start-device"), icon: "phone" },
  { value: "online", title: message("start-online"), icon: "globe" },
];

/** Asks for smaller type if the page would scroll, or a row of choices would not fit on one line. */
function tightenIfTooBig(page: HTMLElement): void {
  page.removeAttribute("data-tight");
  const isTooLong = (row: Element) =>
    isTooWide(row) ||
    new Set([...row.querySelectorAll("label")].map((label) => label.offsetTop)).size > 1;
  const scrolls = document.documentElement.scrollHeight > innerHeight;
  const rows = [...page.querySelectorAll(".segments")];
  page.toggleAttribute("data-tight", scrolls || rows.some(isTooLong));
}

export function StartPage() {
  const dialog = useSignal<Part | "code" | null>(null);
  const show = (which: typeof dialog.value) => () => {
    dialog.value = which;
  };
  const { busy, problem, run } = useAttempt();
  const page = useFitted(tightenIfTooBig);
  const setup = chosen.value;
  const editing = { setup, onChange: choose };
  const { players } = setup.rules;
  const check = useSetupCheck(setup, mode.value);
  const part = dialog.value === "code" ? null : dialog.value;
  const online = mode.value === "online";
  const elsewhere = online && !backend.rooms.here;

  useLayoutEffect(() => {
    problem.value = null;
  }, [setup]);

  useLayoutEffect(() => {
    if (mode.value === "device") {
      LazyHouseRules.preload();
      preloadSharedDevice();
    }
    if (online && !elsewhere) for (const next of [LazyRoomPage, CodeDialog]) next.preload();
  }, [mode.value]);

  function begin() {
    if (elsewhere) return;
    if (check?.problem) dialog.value = "rules";
    else run(() => openTable(online ? "room" : "local"));
  }

  function chooseAndDeal(picked: Setup) {
    choose(picked);
    run(() => openTable("local"));
  }

  return (
    <main ref={page} class="start">
      <div class="start-felt">
        <Hero />
        <Resume />
        <TodayAndTour />
      </div>
      <div class="start-panel">
        <LinkedChoices />
        <form class="start-form" onSubmit={submitting(begin)}>
          <div class="modes">
            <Segments
              label={t("start-way")}
              bare
              options={WAYS_TO_PLAY}
              value={mode.value}
              onChange={(picked) => {
                mode.value = picked;
              }}
            />
          </div>
          <div class="quick-choices">
            {mode.value === "computer" && <AgainstComputer {...editing} />}
            {mode.value === "device" && <OnOneDevice {...editing} onNames={show("seats")} />}
            {elsewhere && <WhereRoomsAre server={backend.rooms.elsewhere} />}
            {online && !elsewhere && <NameField placeholder={t("start-name-is-for")} />}
            {online && !elsewhere && (
              <button type="button" class="button quiet linked" onClick={show("code")}>
                {t("start-invited")}
              </button>
            )}
          </div>
          <div class="rules-row">
            <HouseRulesButton summary={rulesInBrief(setup.rules)} onClick={show("rules")} />
            {!online && <LocalGame setup={setup} onPlay={chooseAndDeal} />}
          </div>
          {!part && <Advice {...editing} check={check} players={players} />}
          <Problem text={problem.value} />
          {elsewhere && <InsteadOfRoom server={backend.rooms.elsewhere} setup={setup} />}
          {online && !elsewhere && <PlayNowOrCreateRoom setup={setup} busy={busy.value} />}
          {!online && (
            <div class="start-buttons">
              <button type="submit" class="button primary large" aria-busy={busy.value}>
                {t("start-deal")}
              </button>
              <QuickGame onPress={() => run(() => openTable("local", asQuickGame(setup)))} />
            </div>
          )}
        </form>
        <MoreLinks onLearn={() => run(() => openLesson(setup))} />
      </div>
      <div class="start-language">
        <LanguageButton />
      </div>
      {part && (
        <LazyHouseRules
          {...editing}
          mode={mode.value}
          players={players}
          opensAt={part}
          onClose={show(null)}
        />
      )}
      {dialog.value === "code" && <CodeDialog onClose={show(null)} />}
    </main>
  );
}

function QuickGame({ onPress }: { onPress: () => void }) {
  const note = t("start-quick-note");
  return (
    <button type="button" class="button large two-lines" aria-description={note} onClick={onPress}>
      {t("start-quick")}
      <small aria-hidden="true">{note}</small>
    </button>
  );
}

/** Takes up the choices that the address carries, if any, and says what became of them. */
function LinkedChoices() {
  const taken = useSignal(false);
  const damage = useSignal<Text | null>(null);
  useLayoutEffect(() => {
    try {
      const linked = readLink(location.search);
      if (!linked) return;
      remember(linked.mode, linked.setup);
      mode.value = linked.mode;
      taken.value = true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      damage.value = sentences(error.text, message("link-not-taken"));
    }
    history.replaceState(null, "", addressOf("/"));
  }, []);
  if (!taken.value) return <Problem text={damage.value} />;
  return (
    <p class="note" role="status">
      {t("link-taken")}
    </p>
  );
}

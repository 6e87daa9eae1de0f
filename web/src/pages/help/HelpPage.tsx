// /how-to-play: the guide, for the rules that are chosen on the start page, or for a
// quick game.

import { useSignal } from "@preact/signals";
import { usePackFor } from "../../game/cards/pack";
import { message, t } from "../../text";

import { Problem, useAttempt } from "../../ui/attempt";
import { Segments } from "../../ui/controls";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { DisplayButton } from "../display/DisplayButton";
import { chosen } from "../setup/choices";
import { openLesson } from "../setup/open-table";
import { asQuickGame, presetOf } from "../setup/rules";
import { Guide } from "./Guide";

export function HelpPage() {
  const { problem, run } = useAttempt();
  const quick = useSignal(false);
  const setup = quick.value ? asQuickGame(chosen.value) : chosen.value;
  usePackFor(setup.rules);
  const games = [
    { value: "chosen", title: presetOf(chosen.value.rules)?.title ?? message("help-your-rules") },
    { value: "quick", title: message("start-quick") },
  ];
  return (
    <Page action={<DisplayButton />} title={t("help-title")}>
      {!chosen.value.rules.lives && (
        <Segments
          label={t("help-which")}
          bare
          options={games}
          value={quick.value ? "quick" : "chosen"}
          onChange={(picked) => {
            quick.value = picked === "quick";
          }}
        />
      )}
      <Guide setup={setup}>
        <button type="button" class="button primary" onClick={() => run(() => openLesson(setup))}>
          <Icon name="play" />
          {t("help-guided")}
        </button>
        <Problem text={problem.value} />
      </Guide>
      <a
        class="button quiet linked"
        href={`${import.meta.env.BASE_URL}licences.txt`}
        target="_blank"
        rel="noopener"
      >
        {t("help-licences")}
      </a>
    </Page>
  );
}

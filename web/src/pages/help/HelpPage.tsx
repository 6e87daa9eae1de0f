// /how-to-play: the guide, for the rules that are chosen on the start page.

import { usePackFor } from "../../game/cards/pack";
import { t } from "../../text";
import { Problem, useAttempt } from "../../ui/attempt";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { DisplayButton } from "../display/DisplayButton";
import { chosen } from "../setup/choices";
import { openTable } from "../setup/open-table";
import { Guide } from "./Guide";

export function HelpPage() {
  const { problem, run } = useAttempt();
  usePackFor(chosen.value.rules);
  return (
    <Page action={<DisplayButton />} title={t("help-title")}>
      <Guide setup={chosen.value}>
        <button type="button" class="button primary" onClick={() => run(() => openTable("lesson"))}>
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

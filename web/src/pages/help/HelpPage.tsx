// /how-to-play: the guide, for the rules that are chosen on the start page.

import { Problem, useAttempt } from "../../ui/attempt";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { chosen } from "../setup/choices";
import { openTable } from "../setup/open-table";
import { LazyGuide } from "./HelpDialog";

export function HelpPage() {
  const { problem, run } = useAttempt();
  return (
    <Page title="How to play">
      <LazyGuide setup={chosen.value}>
        <button type="button" class="button primary" onClick={() => run(() => openTable("lesson"))}>
          <Icon name="play" />
          Try a one-minute guided game
        </button>
        <Problem text={problem.value} />
      </LazyGuide>
      <a
        class="button quiet linked"
        href={`${import.meta.env.BASE_URL}licences.txt`}
        target="_blank"
        rel="noopener"
      >
        Licences
      </a>
    </Page>
  );
}

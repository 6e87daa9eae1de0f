// /how-to-play: the guide, for the rules that are chosen on the start page.

import { chosen } from "../setup/choices";
import { Problem, useAttempt } from "../shell/attempt";
import { Page } from "../shell/Page";
import { openTable } from "../start/opening";
import { Icon } from "../ui/Icon";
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
    </Page>
  );
}

// What a guest sees first: whose room this is, and a field for their name.

import { useSignal } from "@preact/signals";
import { backend } from "../../backend";
import { playerName } from "../../game/saved/preferences";
import { ticketFor } from "../../game/saved/tickets";
import type { RoomSummary, Ticket } from "../../protocol";
import { message, rich, t } from "../../text";
import { Problem, submitting, useAttempt } from "../../ui/attempt";
import { usePageHeading } from "../../ui/Page";
import { NameField } from "../common/NameField";
import { FaceDownFan, Notice, Waiting } from "../common/Notice";
import { joinRoom, useOpeningRequest } from "./entering";
import "./join-room.css";

interface Props {
  code: string;
  enter: (ticket: Ticket) => void;
}

export function JoinRoom({ code, enter }: Props) {
  const summary = useSignal<RoomSummary | null>(null);
  const { refused, retry } = useOpeningRequest(async () => {
    summary.value = await backend.findRoom(code || "-");
  });

  if (summary.value) return <JoinForm summary={summary.value} enter={enter} />;
  if (!refused) return <Waiting title={t("room-finding")} />;
  const title = t(refused.kind === "not-found" ? "room-not-found" : "room-unreachable");
  return (
    <Notice title={title} text={refused.text}>
      <button type="button" class="button primary" onClick={retry}>
        {t("button-try-again")}
      </button>
    </Notice>
  );
}

function JoinForm({ summary, enter }: Pick<Props, "enter"> & { summary: RoomSummary }) {
  const { code, host, people, playing, locked } = summary;
  const { busy, problem, run } = useAttempt();
  const heading = usePageHeading(message("room-tab", { code }));

  async function join() {
    // Another tab may have joined since this form was shown.
    enter(ticketFor(code) ?? (await joinRoom(code, { name: playerName.value })));
  }

  return (
    <main class="notice">
      <FaceDownFan />
      <h1 ref={heading} tabIndex={-1}>
        {host ? rich("room-invited-by", { host }) : t("room-invited")}
      </h1>
      <p>{rich("room-so-far", { code, count: people })}</p>
      <form class="panel stack join-form" onSubmit={submitting(() => run(join))}>
        <NameField />
        <Problem text={problem.value} />
        <button type="submit" class="button primary large" aria-busy={busy.value}>
          {t("room-join")}
        </button>
        {locked && !problem.value && <p class="aside">{t("room-join-locked")}</p>}
        {playing && !locked && <p class="aside">{t("room-join-playing")}</p>}
      </form>
    </main>
  );
}

// What a guest sees first: whose room this is, and a field for their name.

import { useSignal } from "@preact/signals";
import { backend } from "../../backend";
import { playerName } from "../../game/saved/preferences";
import { ticketFor } from "../../game/saved/tickets";
import type { RoomSummary, Ticket } from "../../protocol";
import { say } from "../../text";
import { Problem, submitting, useAttempt } from "../../ui/attempt";
import { usePageHeading } from "../../ui/Page";
import { NameField } from "../common/NameField";
import { FaceDownFan, Notice, Waiting } from "../common/Notice";
import { joinRoom, useOpeningRequest } from "./entering";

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
  if (!refused) return <Waiting title="Finding the room…" />;
  const title =
    refused.kind === "not-found" ? "That room could not be found" : "The room cannot be reached";
  return (
    <Notice title={title} text={say(refused.text)}>
      <button type="button" class="button primary" onClick={retry}>
        Try again
      </button>
    </Notice>
  );
}

function JoinForm({ summary, enter }: Pick<Props, "enter"> & { summary: RoomSummary }) {
  const { code, host, people, playing, locked } = summary;
  const { busy, problem, run } = useAttempt();
  const heading = usePageHeading(`Room ${code} · Cheat`);

  async function join() {
    // Another tab may have joined since this form was shown.
    enter(ticketFor(code) ?? (await joinRoom(code, { name: playerName.value })));
  }

  return (
    <main class="notice">
      <FaceDownFan />
      <h1 ref={heading} tabIndex={-1}>
        {host ? (
          <>
            <bdi>{say(host)}</bdi> invites you to play Cheat
          </>
        ) : (
          "Come and play Cheat"
        )}
      </h1>
      <p>
        Room {code} · {people} {people === 1 ? "person" : "people"} so far
      </p>
      <form class="panel stack join-form" onSubmit={submitting(() => run(join))}>
        <NameField />
        <Problem text={problem.value} />
        <button type="submit" class="button primary large" aria-busy={busy.value}>
          Join
        </button>
        {locked && !problem.value && (
          <p class="aside">This room is locked. Ask its host to unlock it, then join.</p>
        )}
        {playing && !locked && (
          <p class="aside">
            A game is under way: you can watch it and play in the next. If it is your game, from
            another browser, join and ask for your seat under People.
          </p>
        )}
      </form>
    </main>
  );
}

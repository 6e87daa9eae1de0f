// A room's rules in its lobby. The host edits a draft, which the room hears of when the dialog
// closes, or sooner if the host might otherwise lose the role and the draft with it.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { timeLeft } from "../../backend/timers";
import type { Setup } from "../../protocol";
import { message, sentences, type Text, t } from "../../text";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/notices";
import { HelpDialog } from "../help/HelpDialog";
import { sendCommand } from "../play/commands";
import { Advice } from "../setup/Advice";
import { checkSetup, useSetupCheck } from "../setup/check";
import { remember, setups } from "../setup/choices";
import { HouseRules } from "../setup/HouseRules";
import { HouseRulesButton } from "../setup/HouseRulesButton";
import { rulesInBrief, withRules } from "../setup/rules";
import { isHosting, type RoomProps } from "./room-props";

/** The share of the countdown to a new host that is left when a draft is sent. */
const LAST_SHARE = 1 / 3;

async function problemWith(setup: Setup): Promise<Text | null> {
  const { problem } = await checkSetup(setup, "online").catch(() => ({ problem: null }));
  return problem;
}

/** The seats were for tonight's guests; the rules and timers are worth keeping. */
function keepForNextRoom(setup: Setup): void {
  const { seats, rules } = setups.value.online;
  remember("online", { ...withRules(setup, { players: rules.players }), seats });
}

export function RoomRules({ connection, room }: RoomProps) {
  const draft = useSignal<Setup | null>(null);
  const reading = useSignal(false);
  const players = room.next_seats.length;
  const check = useSetupCheck(withRules(room.setup, { players }), "online");
  const hosting = isHosting(room);
  const drafted = draft.value;
  const unsent = JSON.stringify(drafted) === JSON.stringify(room.setup) ? null : drafted;
  const edit = (setup: Setup | null) => {
    draft.value = setup;
  };
  const toggleReading = () => {
    reading.value = !reading.value;
  };

  async function adopt(setup: Setup) {
    edit(null);
    const problem = await problemWith(setup);
    if (problem) return toast(sentences(message("room-rules-unchanged"), problem));
    if (await sendCommand(connection, { type: "setup", setup })) keepForNextRoom(setup);
  }

  async function giveUp(setup: Setup) {
    edit(null);
    const lost = message("room-host-lost");
    if (await problemWith(setup)) return toast(lost);
    keepForNextRoom(setup);
    toast(sentences(lost, message(unsent ? "room-rules-kept" : "room-rules-in-force")));
  }

  useEffect(() => {
    const timer = room.host_in;
    if (!unsent || !hosting || !timer) return;
    const send = () => connection.send({ type: "setup", setup: unsent });
    const wait = setTimeout(send, timeLeft(timer) - timer.total_ms * LAST_SHARE);
    document.addEventListener("visibilitychange", send);
    return () => {
      clearTimeout(wait);
      document.removeEventListener("visibilitychange", send);
    };
  }, [unsent, room]);

  useEffect(() => {
    if (drafted && !hosting) giveUp(drafted);
  }, [hosting]);

  return (
    <>
      <HouseRulesButton
        summary={rulesInBrief(room.setup.rules)}
        onClick={hosting ? () => edit(room.setup) : toggleReading}
      />
      <Advice
        check={check}
        setup={room.setup}
        players={players}
        onChange={hosting ? adopt : undefined}
      />
      <button type="button" class="button quiet linked" onClick={toggleReading}>
        <Icon name="book" />
        {t("help-title")}
      </button>
      {hosting && drafted && (
        <HouseRules
          mode="online"
          players={players}
          setup={drafted}
          onChange={edit}
          onClose={() => adopt(draft.value ?? drafted)}
        />
      )}
      {reading.value && <HelpDialog connection={connection} onClose={toggleReading} />}
    </>
  );
}

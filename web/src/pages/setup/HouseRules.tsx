// The House rules dialog, for the start page and for a room's host: rules, seats, the table's options
// and this device's display, above advice that stays in sight. A room's seats are in its lobby.

import { useSignal } from "@preact/signals";
import { message, say, t } from "../../text";
import { type Option, Segments } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { LinkBox } from "../../ui/LinkBox";
import { DisplaySettings } from "../display/DisplaySettings";
import { Advice } from "./Advice";
import { useSetupCheck } from "./check";
import { linkTo } from "./link";
import type { Mode } from "./modes";
import { OptionFields } from "./OptionFields";
import { type Editing, RuleFields } from "./RuleFields";
import { rulesInBrief, withRules } from "./rules";
import { SeatFields } from "./SeatFields";
import "./house-rules.css";

export type Part = "rules" | "seats" | "table" | "display";

const PARTS: Option<Part>[] = [
  { value: "rules", title: message("setup-rules") },
  { value: "seats", title: message("setup-seats") },
  { value: "table", title: message("setup-table") },
  { value: "display", title: message("display-title") },
];

interface Props extends Editing {
  mode: Mode;
  /** How many would play, which in a room is more than the set-up knows. */
  players: number;
  opensAt?: Part;
  onClose: () => void;
}

export function HouseRules({ mode, players, opensAt = "rules", onClose, ...editing }: Props) {
  const { setup, onChange } = editing;
  const part = useSignal(opensAt);
  const sharing = useSignal(false);
  const check = useSetupCheck(withRules(setup, { players }), mode);
  const playable = !check?.problem;
  const inRoom = mode === "online";
  return (
    <Dialog title={t("setup-title")} class="house-rules" onClose={onClose}>
      <Segments
        label={t("setup-show")}
        bare
        options={PARTS.filter(({ value }) => !(inRoom && value === "seats"))}
        value={part.value}
        onChange={(value) => {
          part.value = value;
        }}
      />
      <div class="house-rules-part stack" key={part.value}>
        {part.value === "rules" && <RuleFields {...editing} />}
        {part.value === "seats" && <SeatFields {...editing} />}
        {part.value === "table" && (
          <OptionFields
            options={setup.options}
            rules={setup.rules}
            kind={inRoom ? "room" : "local"}
            onChange={(options) => onChange({ ...setup, options })}
          />
        )}
        {part.value === "display" && <DisplaySettings />}
      </div>
      <div class="house-rules-foot">
        <Advice {...editing} check={check} players={players} />
        {sharing.value && <LinkBox label={t("setup-link-name")} url={linkTo(mode, setup)} />}
        <div class="house-rules-actions">
          <b>{say(rulesInBrief(setup.rules))}</b>
          <div class="house-rules-buttons">
            <button
              type="button"
              class="button quiet linked"
              aria-expanded={sharing.value}
              onClick={() => {
                sharing.value = !sharing.value;
              }}
            >
              <Icon name="share" />
              {t("setup-link")}{" "}
            </button>
            <button
              type="button"
              class="button primary"
              aria-disabled={!playable}
              onClick={() => playable && onClose()}
            >
              {t("button-done")}{" "}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

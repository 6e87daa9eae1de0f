// Finding a game: the presets in groups, those of the browser's region first. A note that stays in
// sight below them describes the chosen one, says what choosing it reset, and can undo that.

import { useId, useRef, useState } from "preact/hooks";
import { catalog } from "../../backend/catalog";
import type { LocalName, PresetListed, Rules } from "../../protocol";
import { language, rich, say, t } from "../../text";
import { Switch } from "../../ui/controls";
import { announce } from "../../ui/notices";
import type { Editing } from "./RuleFields";
import { presetsOfRegion } from "./regions";
import { areSame, lostPhrases, presetBehind, rulesInBrief, underRules } from "./rules";
import "./presets.css";

const GROUPS = ["suggested", "classic", "world", "quick"] as const;

function grouped() {
  const suggested = presetsOfRegion();
  const others = catalog.presets.filter((each) => !each.variation_of && !suggested.includes(each));
  return GROUPS.map((group) => ({
    group,
    presets: group === "suggested" ? suggested : others.filter((each) => each.group === group),
  })).filter(({ presets }) => presets.length > 0);
}

export function Presets({ setup, onChange }: Editing) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const { rules } = setup;
  const current = presetBehind(rules);
  const main = catalog.presets.find(({ key }) => key === current?.variation_of) ?? current;
  const variation = main && catalog.presets.find((each) => each.variation_of === main.key);

  // While one preset after another is tried, undoing goes back to the rules before the first.
  const [trial, setTrial] = useState<{ before: Rules; after: Rules }>();
  const before = trial && areSame(trial.after, rules) ? trial.before : rules;
  const lost = lostPhrases(before, rules);

  const adopt = (next: Rules) => onChange(underRules(setup, next));

  function choose(preset: PresetListed): void {
    setTrial({ before, after: preset.rules });
    adopt(preset.rules);
  }

  function undo(): void {
    list.current?.focus({ preventScroll: true });
    adopt(before);
    announce(rulesInBrief(before));
  }

  return (
    <div class="presets">
      <div
        class="preset-groups"
        role="radiogroup"
        aria-label={t("setup-presets")}
        ref={list}
        tabIndex={-1}
      >
        {grouped().map(({ group, presets }) => (
          <fieldset key={group}>
            <legend>{t(`picker-group-${group}`)}</legend>
            <div class="preset-tiles">
              {presets.map((preset) => (
                <Tile
                  key={preset.key}
                  name={id}
                  preset={preset}
                  checked={preset === main}
                  onChoose={choose}
                />
              ))}
            </div>
          </fieldset>
        ))}
      </div>
      <div class="preset-note">
        {current && <p>{say(current.summary)}</p>}
        {main && variation && (
          <Switch
            label={variation.title}
            value={current === variation}
            onChange={(on) => choose(on ? variation : main)}
          />
        )}
        <div class="preset-reset" aria-live="polite">
          {lost.length > 0 && (
            <>
              <p>{t("picker-reset", { rules: lost })}</p>
              <button type="button" class="button quiet linked" onClick={undo}>
                {t("picker-undo")}
              </button>
            </>
          )}
        </div>
      </div>
    </div>
  );
}

interface TileProps {
  /** Of the group of radio buttons. */
  name: string;
  preset: PresetListed;
  checked: boolean;
  onChoose: (preset: PresetListed) => void;
}

function Tile({ name, preset, checked, onChoose }: TileProps) {
  const id = useId();
  const { names = [] } = preset;
  const title = say(preset.title);
  return (
    <label>
      <input
        type="radio"
        class="filling"
        name={name}
        aria-label={title}
        aria-describedby={`${id}-names ${id}-summary`}
        checked={checked}
        onChange={() => onChoose(preset)}
      />
      <b lang={names.find((local) => local.name === title)?.language}>{title}</b>
      <span class="preset-names" id={`${id}-names`}>
        {names.map((local) => (
          <Where key={local.name} local={local} named={!title.includes(local.name)} />
        ))}
      </span>
      <span class="aside preset-summary" id={`${id}-summary`}>
        {say(preset.summary)}
      </span>
    </label>
  );
}

/** The countries where a game is played and, if `named`, what it is called there. */
function Where({ local, named }: { local: LocalName; named: boolean }) {
  const regions = new Intl.DisplayNames(language().tag, { type: "region", style: "short" });
  const countries = local.regions.map((region) => regions.of(region) ?? region);
  const name = (
    <bdi lang={local.language} translate={false}>
      {local.name}
    </bdi>
  );
  return (
    <span>
      {named ? rich("picker-name-in", { name, countries }) : t("picker-where", { countries })}{" "}
    </span>
  );
}

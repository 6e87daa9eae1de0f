// How to play. The rules come from the backend, and the example, keys and tips are picked to
// suit them, so the guide never describes a game other than the one being played.

import type { ComponentChildren } from "preact";
import { catalog } from "../../backend/catalog";
import { SeatMark } from "../../game/seats/SeatMark";
import type { Setup } from "../../protocol";
import { say, t } from "../../text";
import { Problem } from "../../ui/attempt";
import { useSetupCheck } from "../setup/check";
import { rulesInBrief } from "../setup/rules";
import * as lives from "./lives";
import { atTheTable, type Entry, type Key, keys, mistakes, questions, SEATS, tips } from "./text";
import { WorkedCall } from "./WorkedCall";
import "./guide.css";

interface Props {
  setup: Setup;
  /** A dialog's own title is a level lower than a page's. */
  inDialog?: boolean;
  /** Shown after the opening lines. */
  children?: ComponentChildren;
}

export function Guide({ setup, inDialog, children }: Props) {
  const { rules } = setup;
  const check = useSetupCheck(setup, "online");
  const facts = check?.facts;
  const Heading = inDialog ? "h3" : "h2";
  const section = (title: string, content: ComponentChildren) => (
    <section>
      <Heading class="guide-heading">{title}</Heading>
      {content}
    </section>
  );

  return (
    <div class="guide">
      <div class="stack">
        <p class="guide-lead">{t(rules.lives ? "help-lives-lead" : "help-lead")}</p>
        {children}
      </div>
      {section(
        t("help-rules", { rules: rulesInBrief(rules) }),
        <>
          <Problem text={check?.problem} />
          <ol class="guide-rules">
            {check?.paragraphs.map(say).map((paragraph) => (
              <li key={paragraph}>{paragraph}</li>
            ))}
          </ol>
        </>,
      )}
      {section(t("help-worked"), <WorkedCall setup={setup} facts={facts} />)}
      {section(
        t("help-last-card"),
        <p>
          {rules.lives
            ? t("help-lives-last-text")
            : t("help-last-card-text", { places: rules.finish === "places" })}{" "}
          {rules.open_lead && t("help-last-card-led")}
        </p>,
      )}
      {section(t("help-table"), <Entries entries={atTheTable(setup, facts)} />)}
      {section(t("help-keys"), <Keys entries={keys(setup, facts)} />)}
      {section(t("setup-seats"), <Seats withLives={rules.lives > 0} />)}
      {section(t("help-computers"), <Levels />)}
      {section(t("help-tips"), <Entries entries={tips(rules, facts)} />)}
      {section(t("help-mistakes"), <Entries entries={mistakes(rules, facts)} />)}
      {section(t("help-questions"), <Entries entries={questions(rules, facts)} />)}
    </div>
  );
}

function Entries({ entries }: { entries: Entry[] }) {
  return (
    <dl class="guide-entries">
      {entries.map(([term, text]) => (
        <div key={say(term)}>
          <dt>{say(term)}</dt>
          <dd>{say(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Keys({ entries }: { entries: Key[] }) {
  return (
    <dl class="guide-keys">
      {entries.map(([names, text]) => (
        <div key={text.id}>
          <dt>
            {names.map(say).map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dt>
          <dd>{say(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Seats({ withLives }: { withLives: boolean }) {
  return (
    <>
      <p>
        <span class="guide-marks">
          {[0, 1, 2, 3].map((seat) => (
            <SeatMark key={seat} seat={seat} />
          ))}
        </span>
        {t("help-seats-text")}
      </p>
      <Entries entries={withLives ? lives.SEATS : SEATS} />
    </>
  );
}

function Levels() {
  const levels = catalog.levels;
  return (
    <>
      <p>{t("help-computers-text")}</p>
      <Entries entries={levels.map(({ title, summary }) => [title, summary])} />
    </>
  );
}

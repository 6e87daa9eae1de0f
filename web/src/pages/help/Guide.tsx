// How to play. The rules are in the server's words, and the example, keys and tips are picked to
// suit them, so the guide never describes a game other than the one being played.

import type { ComponentChildren } from "preact";
import { catalog } from "../../backend/catalog";
import { SeatMark } from "../../game/seats/SeatMark";
import type { Setup } from "../../protocol";
import { say } from "../../text";
import { Problem } from "../../ui/attempt";
import { useSetupCheck } from "../setup/check";
import { rulesInBrief } from "../setup/rules";
import { atTheTable, type Entry, keys, lastCard, mistakes, questions, SEATS, tips } from "./text";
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
        <p class="guide-lead">
          Get rid of your cards by laying them face down and saying what they are. Nobody says it
          has to be true.
        </p>
        {children}
      </div>
      {section(
        `The rules: ${rulesInBrief(rules)}`,
        <>
          <Problem text={check?.problem} />
          <ol class="guide-rules">
            {check?.paragraphs.map(say).map((paragraph) => (
              <li key={paragraph}>{paragraph}</li>
            ))}
          </ol>
        </>,
      )}
      {section("A call, step by step", <WorkedCall setup={setup} />)}
      {section("The last card", <p>{lastCard(rules)}</p>)}
      {section("At the table", <Entries entries={atTheTable(setup)} />)}
      {section("Keys", <Keys entries={keys(setup)} />)}
      {section("Seats", <Seats />)}
      {section("Computer players", <Levels />)}
      {section("Tips", <Entries entries={tips(rules)} />)}
      {section("Beginners’ mistakes", <Entries entries={mistakes(rules)} />)}
      {section("Questions", <Entries entries={questions(rules)} />)}
    </div>
  );
}

function Entries({ entries }: { entries: Entry[] }) {
  return (
    <dl class="guide-entries">
      {entries.map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Keys({ entries }: { entries: Entry[] }) {
  return (
    <dl class="guide-keys">
      {entries.map(([names, text]) => (
        <div key={names}>
          <dt>
            {names.split(" ").map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Seats() {
  return (
    <>
      <p>
        <span class="guide-marks">
          {[0, 1, 2, 3].map((seat) => (
            <SeatMark key={seat} seat={seat} />
          ))}
        </span>
        Every seat has a colour and a symbol of its own. Yours is at the bottom, and the turn moves
        clockwise from whoever was drawn to start.
      </p>
      <Entries entries={SEATS} />
    </>
  );
}

function Levels() {
  const levels = catalog.levels;
  return (
    <>
      <p>
        They never peek. Each is told only what you would know in its chair: its own hand, and what
        the whole table has heard and seen. After a game, Review shows why it made each move.
      </p>
      <Entries entries={levels.map(({ title, summary }) => [say(title), say(summary)])} />
    </>
  );
}

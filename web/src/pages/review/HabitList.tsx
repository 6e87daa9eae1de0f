// Each regular's habit, with the evidence and how to use it: after a few games, or when asked.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { levelTitle } from "../../backend/catalog";
import { Portrait } from "../../game/faces/Portrait";
import { games } from "../../game/saved/games";
import type { HabitShown, Review } from "../../protocol";
import { Say, t } from "../../text";
import { caseAgainst, GAMES_TO_FIND_IT } from "./habits";
import "./habits.css";

const MOST_TURNS = 8;

interface Props {
  review: Review;
  /** The game's id, if it is one that may be kept. */
  name: string;
  current: number;
  onShow: (step: number) => void;
}

export function HabitList(props: Props) {
  const shown = props.review.seats.flatMap(({ habit }) => habit ?? []);
  const firsts = shown.filter((habit) => habit === shown.find(isOf(habit.regular)));
  if (!firsts.length) return null;
  return (
    <section class="finding">
      <h2>{t("habit-heading")}</h2>
      <ul class="highlights">
        {firsts.map((habit) => (
          <Habit key={habit.regular} {...props} habit={habit} shown={shown} />
        ))}
      </ul>
    </section>
  );
}

const isOf = (regular: string) => (habit: HabitShown) => habit.regular === regular;

function Habit(props: Props & { habit: HabitShown; shown: HabitShown[] }) {
  const { review, name, current, onShow, habit, shown } = props;
  const [asked, setAsked] = useState(false);
  const answer = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (asked) answer.current?.focus(); // the button that had the focus has gone
  }, [asked]);

  const here = shown.filter(isOf(habit.regular));
  const evidence = here.map((each) => each.evidence);
  const found = caseAgainst(habit.regular, evidence, name, games.value);
  const { times, chances, other_times, other_chances } = found;
  const steps = here.flatMap((each) => each.steps).sort((a, b) => a - b);
  const player = levelTitle(habit.regular);

  return (
    <li class="seat-card habit">
      <h3>
        <Portrait
          seat={review.seats.findIndex((seat) => seat.habit === habit)}
          level={habit.regular}
        />{" "}
        {player}
      </h3>
      {asked || (found.games >= GAMES_TO_FIND_IT && chances > 0) ? (
        <>
          <p ref={answer} class="habit-text" tabIndex={-1}>
            <Say text={habit.text} />
          </p>
          <p class="highlight-text">
            {chances
              ? t(`habit-seen-${habit.about}`, { games: found.games, times, chances })
              : t("habit-not-seen")}{" "}
            {chances > 0 &&
              other_chances > 0 &&
              t("habit-otherwise", { times: other_times, chances: other_chances })}
          </p>
          <p class="highlight-text better">
            <Say text={habit.advice} />
          </p>
          <div class="habit-turns">
            {[...new Set(steps)].slice(0, MOST_TURNS).map((step) => (
              <button
                key={step}
                type="button"
                class="button"
                aria-current={step === current && "step"}
                onClick={() => onShow(step)}
              >
                {t("replay-turn", { number: review.steps[step]?.turn ?? 0 })}
              </button>
            ))}
          </div>
        </>
      ) : (
        <>
          <p class="highlight-text">{t("habit-hidden", { player })}</p>
          <button type="button" class="button" onClick={() => setAsked(true)}>
            {t("habit-ask")}
          </button>
        </>
      )}
    </li>
  );
}

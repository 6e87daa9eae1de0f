// Your games: what they add up to, the latest to review, and exporting, importing or clearing them.

import { useEffect, useRef, useState } from "preact/hooks";
import { dailies, isResumable, today } from "../../game/saved/dailies";
import { clearGames, fetchCounts, games } from "../../game/saved/games";
import { say, type Text, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, useAttempt } from "../../ui/attempt";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { announce } from "../../ui/notices";
import { Page } from "../../ui/Page";
import { SafariMayForget } from "../common/BrowserLimits";
import { FileButton } from "../common/FileButton";
import { FaceDownFan } from "../common/Notice";
import { Streak } from "../today/Streak";
import { ByLevel } from "./ByLevel";
import { RatingPanel } from "./RatingPanel";
import { RecentGames } from "./RecentGames";
import { RegularRecords } from "./RegularRecords";
import { Totals } from "./Totals";
import { TrendPanel } from "./TrendPanel";
import { isOwn } from "./tallies";
import { exportGames, importGames } from "./transfer";
import "./you.css";

const MAX_RETRIED = 5;

function Dailies() {
  return (
    <section class="panel stack">
      <h2>
        <a class="daily-link" href={addressOf("/today")}>
          {t("today-title")}
          <Icon name="next" />
        </a>
      </h2>
      <Streak day={today()} />
    </section>
  );
}

function NoGames() {
  useEffect(() => document.querySelector("h1")?.focus(), []);
  return (
    <div class="panel no-games">
      <FaceDownFan />
      <h2>{t("games-empty")}</h2>
      <p class="muted">{t("games-empty-text")}</p>
      <a class="button primary" href={addressOf("/")}>
        {t("games-play")}
      </a>
    </div>
  );
}

export function YouPage() {
  const [clearing, setClearing] = useState(false);
  const [imports, setImports] = useState<{ count: number; news: Text }>({ count: 0, news: "" });
  const { busy, problem, run } = useAttempt();
  const outcome = useRef<HTMLDivElement>(null);
  const all = games.value;
  const own = all.filter(isOwn);
  // Lives has a call in every deal, so its figures cannot be added to those of other games.
  const [usual, withLives] = [own.filter(({ lives }) => !lives), own.filter(({ lives }) => lives)];
  const tries = dailies.value;

  useEffect(() => {
    const uncounted = own.filter(({ counts }) => !counts);
    uncounted.slice(0, MAX_RETRIED).forEach(fetchCounts);
  }, []);

  useEffect(() => {
    if (imports.news || problem.value) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [imports, problem.value]);

  const importFrom = (file: File) =>
    run(async () => {
      setImports({ ...imports, news: "" });
      setImports({ count: imports.count + 1, news: await importGames(file) });
    });

  function clear() {
    clearGames();
    setImports({ ...imports, news: "" });
    problem.value = null;
    setClearing(false);
    announce(t("games-cleared"));
  }

  return (
    <Page title={t("games-title")}>
      {usual.length > 0 && <Totals own={usual} />}
      <RatingPanel games={all} />
      {usual.length > 0 && <TrendPanel own={usual} />}
      {tries.length > 0 && <Dailies />}
      {usual.length > 0 && <ByLevel own={usual} />}
      <RegularRecords own={own} />
      {withLives.length > 0 && (
        <section class="stack">
          <h2>{t("preset-lives")}</h2>
          <Totals own={withLives} />
          <TrendPanel own={withLives} />
          <ByLevel own={withLives} />
        </section>
      )}
      {all.length ? <RecentGames key={imports.count} games={all} /> : <NoGames />}
      <div class="you-actions">
        <a class="button" href={addressOf("/review")}>
          {t("games-open-record")}
        </a>
        <FileButton onChoose={importFrom}>{t("games-import")}</FileButton>
        {all.length + tries.length > 0 && (
          <button type="button" class="button" onClick={() => run(exportGames)}>
            {t("games-export")}{" "}
          </button>
        )}
        {(all.length > 0 || !tries.every(isResumable)) && (
          <button type="button" class="button" onClick={() => setClearing(true)}>
            {t("games-clear")}{" "}
          </button>
        )}
      </div>
      <div ref={outcome} class="stack import-outcome">
        <div role="status">
          {busy.value && <p class="aside">{t("games-busy")}</p>}
          {imports.news && <p class="note">{say(imports.news)}</p>}
        </div>
        <Problem text={problem.value} />
        <p class="aside">{t("games-kept-here")}</p>
      </div>
      <SafariMayForget />
      {clearing && (
        <Confirm
          title={t("games-clear-title")}
          confirmLabel={t("games-clear")}
          onYes={clear}
          onNo={() => setClearing(false)}
        >
          {t("games-clear-text")}
        </Confirm>
      )}
    </Page>
  );
}

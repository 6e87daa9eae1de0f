// Reviewing a record from a file, which is chosen or dropped. The server reads it and keeps nothing.

import { useLayoutEffect, useState } from "preact/hooks";
import { backend } from "../../backend";
import type { Reviewed } from "../../protocol";
import { rich, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, useAttempt } from "../../ui/attempt";
import { range, Select } from "../../ui/controls";
import { Page } from "../../ui/Page";
import { FileButton } from "../common/FileButton";
import { FaceDownFan } from "../common/Notice";
import { ReviewScreen } from "./ReviewScreen";
import "./review.css";

/** A game of a file. It is kept in the tab's history, so that a reload opens it again. */
interface Chosen {
  bytes: ArrayBuffer;
  game: number;
  /** When the file was chosen, which tells it from any other. */
  at: number;
}

export function RecordFilePage() {
  const [opened, setOpened] = useState<Chosen & Reviewed>();
  const { busy, problem, run } = useAttempt();

  const open = (file: Blob, game = 1, at = Date.now()) =>
    run(async () => {
      const address = location.href;
      const found = await backend.reviewFile(file, game);
      const chosen: Chosen = { bytes: await file.arrayBuffer(), game, at };
      if (location.href === address) history.replaceState({ chosen }, "");
      setOpened({ ...found, ...chosen });
    });

  function close() {
    history.replaceState(null, "");
    setOpened(undefined);
  }

  useLayoutEffect(() => {
    const chosen: Chosen | undefined = history.state?.chosen;
    if (chosen) open(new Blob([chosen.bytes]), chosen.game, chosen.at);
  }, []);

  if (opened) {
    const { review, games, bytes, game, at } = opened;
    const chooser = games > 1 && (
      <Select
        label={t("review-game-choice", { count: games })}
        options={range(1, games).map((number) => ({
          value: number,
          title: t("review-game", { number }),
        }))}
        value={game}
        onChange={(chosen) => open(new Blob([bytes]), chosen, at)}
      />
    );
    return (
      <ReviewScreen
        review={review}
        name={`${at}/${game}`}
        yours={null}
        notice={<Problem text={problem.value} />}
      >
        {chooser}
        <button type="button" class="button" onClick={close}>
          {t("button-close")}
        </button>
      </ReviewScreen>
    );
  }

  function dropped(event: DragEvent) {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) open(file);
  }

  return (
    <Page title={t("games-open-record")}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button does all that a drop does */}
      <div class="drop-zone" onDragOver={(event) => event.preventDefault()} onDrop={dropped}>
        <FaceDownFan />
        <p>{t("review-file-text")}</p>
        <FileButton class="primary" onChoose={open}>
          {t("review-file-choose")}
        </FileButton>
        <p role="status">{busy.value && t("review-file-busy")}</p>
      </div>
      <Problem text={problem.value} />
      <p class="aside">
        {rich("review-file-advice", { link: <a href={addressOf("/you")}>{t("games-title")}</a> })}
      </p>
    </Page>
  );
}

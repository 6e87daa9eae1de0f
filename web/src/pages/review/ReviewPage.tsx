// The review of a stored game, by its link: fetching it and sharing it.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { backend, type Download, type Refused } from "../../backend";
import { today } from "../../game/saved/dailies";
import { keptGame } from "../../game/saved/games";
import type { Invite, Reviewed } from "../../protocol";
import { rich, t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Problem, useAttempt } from "../../ui/attempt";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { LinkBox } from "../../ui/LinkBox";
import { Notice, Waiting } from "../common/Notice";
import { NextGameButton, useStayingInRoom } from "./NextGame";
import { ReviewScreen } from "./ReviewScreen";

function DownloadLink({ id }: { id: string }) {
  const [download, setDownload] = useState<Download>();
  const { problem, run } = useAttempt();
  useLayoutEffect(() => {
    run(async () => setDownload(await backend.recordDownload(id)));
  }, [id]);
  if (!download) return <Problem text={problem.value} />;
  return (
    <a class="button" href={download.url} download={download.fileName}>
      {t("review-download")}
    </a>
  );
}

function sharingAdvice(link: Invite | null): string {
  if (!link) return t("review-share-too-long");
  return t(link.reachable ? "review-share-anyone" : "review-share-only-here");
}

function Share({ id, link }: { id: string; link: Invite | null }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="share" label={t("button-share")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("review-share")} onClose={() => setOpen(false)}>
          <div class="stack">
            {link && <LinkBox label={t("review-share-link")} url={link.url} />}
            <p class={link?.reachable ? "aside" : "note"}>{sharingAdvice(link)}</p>
            {keptGame(id)?.day === today() && (
              <p class="note">
                {rich("review-share-spoils", {
                  link: <a href={addressOf("/today")}>{t("today-title")}</a>,
                })}
              </p>
            )}
            <DownloadLink id={id} />
            <a class="button quiet" href={addressOf("/review")}>
              {t("games-open-record")}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function ReviewPage({ id }: { id: string }) {
  const [found, setFound] = useState<Reviewed>();
  const [refused, setRefused] = useState<Refused>();
  const kept = keptGame(id);
  const room = useStayingInRoom();

  function load() {
    setFound(undefined);
    setRefused(undefined);
    backend.review(id, { visitor: !kept }).then(setFound, setRefused);
  }
  useEffect(load, [id]);

  if (refused?.kind === "not-found")
    return <Notice title={t("review-missing")} text={refused.text} />;
  if (refused) {
    return (
      <Notice title={t("review-refused")} text={refused.text}>
        {refused.kind === "unreviewable" ? (
          <DownloadLink id={id} />
        ) : (
          <button type="button" class="button primary" onClick={load}>
            {t("button-try-again")}
          </button>
        )}
      </Notice>
    );
  }
  if (!found) return <Waiting title={t("review-loading")} />;
  return (
    <ReviewScreen review={found.review} name={id} yours={kept?.seat ?? null}>
      <Share id={id} link={found.link} />
      <NextGameButton review={found.review} game={kept} room={room} />
    </ReviewScreen>
  );
}

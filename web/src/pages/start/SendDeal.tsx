// A link to today's deal, which two friends can each play on their own device.

import { today } from "../../game/saved/dailies";
import { t } from "../../text";
import { addressOf } from "../../ui/addresses";
import { Dialog } from "../../ui/Dialog";
import { LinkBox } from "../../ui/LinkBox";

export function SendDeal({ onClose }: { onClose: () => void }) {
  const address = addressOf(`/today/${today()}`);
  return (
    <Dialog title={t("start-send-deal")} onClose={onClose}>
      <p>{t("today-send-text")}</p>
      <LinkBox label={t("today-send-link")} url={location.origin + address} />
      <a class="button primary" href={address}>
        {t("today-send-play")}
      </a>
    </Dialog>
  );
}

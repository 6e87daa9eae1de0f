import { rich, t } from "../../text";

/** "Pile 12", with the number in bold. */
export const PileCount = ({ count }: { count: number }) =>
  rich("table-pile", { number: <b>{t("table-number", { count })}</b> });

import { language } from "./language";

/** A share from 0 to 1, as "70%". */
export const percent = (share: number) =>
  share.toLocaleString(language().tag, { style: "percent" });

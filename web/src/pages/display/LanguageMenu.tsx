// Every language, in its own name.

import { t } from "../../text";
import { byCode, language } from "../../text/language";
import { classes } from "../../ui/classes";
import { SelectRow } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { chooseLanguage } from "./languages";
import "./language-menu.css";

const NAMES = byCode(
  import.meta.glob<string>("../../../../src/idoubtit/text/*.ftl", {
    import: "default",
    query: "?name",
    eager: true,
  }),
);
/** In the order of code points, which is the same for every reader and keeps each script together. */
const LANGUAGES = [...NAMES]
  .map(([value, title]) => ({ value, title }))
  .sort((a, b) => (a.title < b.title ? -1 : 1));

/** For a list of settings. */
export function LanguageRow() {
  return (
    <SelectRow
      label={t("language-title")}
      hint={t("display-language-note")}
      options={LANGUAGES}
      value={language().code}
      onChange={chooseLanguage}
    />
  );
}

export function LanguageDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("language-title")} onClose={onClose}>
      <div class="languages" translate={false}>
        {LANGUAGES.map(({ value, title }) => (
          <button
            key={value}
            type="button"
            class={classes("button", value === language().code && "primary")}
            lang={value}
            aria-current={value === language().code}
            data-autofocus={value === language().code || undefined}
            onClick={() => chooseLanguage(value).then((changed) => changed && onClose())}
          >
            {title}
          </button>
        ))}
      </div>
      <p class="aside">{t("display-language-note")}</p>
    </Dialog>
  );
}

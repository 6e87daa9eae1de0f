import { useState } from "preact/hooks";
import { t } from "../../text";
import { IconButton } from "../../ui/IconButton";
import { lazy } from "../../ui/lazy";

const LanguageDialog = lazy(async () => (await import("./LanguageMenu")).LanguageDialog);

/** It has no words, so that someone who cannot read the page can still find it. */
export function LanguageButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="language" label={t("language-title")} onClick={() => setOpen(true)} />
      {open && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}

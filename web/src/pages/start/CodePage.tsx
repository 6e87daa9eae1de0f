// /t, where a big screen sends people: it asks for the room's code.

import { t } from "../../text";
import { Notice } from "../common/Notice";
import { CodeForm } from "./CodeForm";

export function CodePage() {
  return (
    <Notice title={t("find-page")}>
      <div class="panel">
        <CodeForm />
      </div>
    </Notice>
  );
}

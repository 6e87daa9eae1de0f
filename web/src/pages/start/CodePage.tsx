// /t, where a big screen sends people: it asks for the room's code.

import { Notice } from "../common/Notice";
import { CodeForm } from "./CodeForm";

export function CodePage() {
  return (
    <Notice title="Join a room">
      <div class="panel">
        <CodeForm />
      </div>
    </Notice>
  );
}

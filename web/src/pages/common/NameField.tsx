import { catalog } from "../../backend/catalog";
import { playerName } from "../../game/saved/preferences";
import { t } from "../../text";

/** The name to go by in a room, remembered for the next one. */
export function NameField({ placeholder }: { placeholder?: string }) {
  return (
    <label class="field">
      {t("page-your-name")}
      <input
        dir="auto"
        placeholder={placeholder}
        autocomplete="nickname"
        autocapitalize="words"
        enterkeyhint="go"
        maxLength={catalog.max_name}
        value={playerName.value}
        onInput={(event) => {
          playerName.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}

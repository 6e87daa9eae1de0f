// A component whose code is fetched when it is first drawn, to keep the first load small.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../text";

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  const failed = signal(false);

  return function Lazy(props: Props) {
    useEffect(() => {
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          failed.value = true;
        },
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return failed.value ? <NotLoaded /> : null;
  };
}

function NotLoaded() {
  return (
    <div class="not-loaded" role="alert">
      <p>{t("page-not-loaded")}</p>
      <button type="button" class="button" onClick={() => location.reload()}>
        {t("button-try-again")}
      </button>
    </div>
  );
}

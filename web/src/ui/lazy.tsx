// A component whose code and messages are fetched when it is first drawn, to keep the first load small.

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../text";
import { loadWholeLanguage } from "../text/language";

const preloads: (() => Promise<void>)[] = [];

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const loaded = signal<ComponentType<Props> | null>(null);
  const failed = signal(false);

  async function preload(): Promise<void> {
    try {
      [loaded.value] = await Promise.all([load(), loadWholeLanguage()]);
    } catch {
      failed.value = true;
    }
  }

  function Lazy(props: Props) {
    useLayoutEffect(() => void preload(), []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return failed.value ? <NotLoaded /> : null;
  }

  preloads.push(preload);
  return Object.assign(Lazy, { preload });
}

/** Fetches every lazy component, including those that others bring with them. */
export async function preloadAll(): Promise<void> {
  for (const preload of preloads) await preload();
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

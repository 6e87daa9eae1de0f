// The frame of every page but the start page and the table: a way back, and a heading that names
// the tab and takes focus, so that a screen reader says where the player has arrived.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say, type Text, t } from "../text";
import { addressOf } from "./addresses";
import { Icon } from "./Icon";
import { tabName } from "./tab-title";
import "./page.css";

interface Props {
  title: Text;
  /** Shown at the far end of the heading. */
  action?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

export function Page({ title, action, class: extra = "", children }: Props) {
  const heading = usePageHeading(title);
  return (
    <main class={`page ${extra}`}>
      <header class="page-head">
        <a class="button quiet" href={addressOf("/")} aria-label={t("button-start-page")}>
          <Icon name="back" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {say(title)}
        </h1>
        {action}
      </header>
      {children}
    </main>
  );
}

/** Names the tab after the `page`, and moves focus to the heading that is given the returned ref. */
export function usePageHeading(page?: Text) {
  const title = page ? t("app-tab", { title: page }) : null;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    tabName.value = title;
    return () => {
      tabName.value = null;
    };
  }, [title]);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return heading;
}

import { useLayoutEffect } from "preact/hooks";

/** Gives `<html>`, whose font size is the rem, this class while the component is shown. */
export function useRootClass(name: string): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}

/**
 * Plain HTTP has no wake lock, and nor has Safari before 16.4. A Home Screen app has one that does
 * nothing until iOS 18.4, which is told by the `Iterator` that came in the same release.
 */
export function canKeepScreenOn(): boolean {
  const onHomeScreen = "standalone" in navigator && navigator.standalone === true;
  return "wakeLock" in navigator && (!onHomeScreen || Boolean(Reflect.get(globalThis, "Iterator")));
}

/**
 * Keeps the screen on, where the browser can, until the returned function is called. The lock is
 * dropped when the page is hidden, and Safari grants the first only during a tap, so it is asked
 * for again on both.
 */
export function keepScreenOn(): () => void {
  const listening = new AbortController();
  let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);

  function hold() {
    held = held.then((lock) => {
      if (document.hidden || (lock && !lock.released)) return lock;
      return navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  }

  hold();
  for (const event of ["visibilitychange", "click"]) {
    document.addEventListener(event, hold, { signal: listening.signal });
  }
  return () => {
    listening.abort();
    held.then((lock) => lock?.release());
  };
}

// Sets a stored light theme before the first paint, which the app's own script comes too late for.
// The keys are those of `stored` in src/ui/storage.ts.

var theme;
try {
  theme =
    localStorage.getItem(`cheat:${new URL(".", location.href).pathname}theme`) ||
    localStorage.getItem("cheat.theme");
  if (theme && JSON.parse(theme).value === "light") {
    document.documentElement.dataset.theme = "light";
    document.querySelector("meta[name=theme-color]").content = "#f5eedc";
  }
} catch (_blockedOrCorrupt) {
  // The theme stays dark.
}

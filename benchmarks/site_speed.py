"""The static site's size, and how soon it deals a hand. Run `make site` first.

    python -m benchmarks.site_speed [--runs 5] [--against FOLDER] [--slowed-only]

A host on loopback gzips the files and can limit the line. Chromium's own throttles do not reach a
worker, so a slow processor is had by stopping the browser's processes for three quarters of the
time. Deal is pressed as soon as it appears, and the game is against two Masters. `--against` names
another built site, which has a browser of its own and takes turns with this one.
"""

import argparse
import gzip
import mimetypes
import re
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from signal import SIGCONT, SIGSTOP
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.driving import FLAGS, chromium_path
from tests.static_site import BUILT

LINK = "/?seat=person&seat=master&seat=master&pace=brisk&window_s=2&mode=computer"
# The tests stop V8 from optimising WebAssembly, and so from caching it for a later visit.
AS_FOR_PLAYERS = [flag for flag in FLAGS if not flag.startswith("--js-flags")]
CHUNK = 16_384
SLICE_S = 0.008
# Notes when Deal and then a hand appear, and the longest that the page is ever blocked after that.
WATCH = """
window.seen = { blocked: 0 };
new MutationObserver(() => {
  const deal = [...document.querySelectorAll("button")].find(b => b.textContent === "Deal");
  if (deal && !seen.start) [seen.start] = [performance.now(), setTimeout(() => deal.click())];
  if (document.querySelector("[aria-label^='Your hand'] button")) seen.hand ??= performance.now();
}).observe(document, { childList: true, subtree: true });
new PerformanceObserver(tasks => {
  for (const { startTime, duration } of tasks.getEntries())
    if (startTime > seen.hand + 500) seen.blocked = Math.max(seen.blocked, duration);
}).observe({ type: "longtask" });
"""


def gzipped_files(site: Path) -> dict[str, bytes]:
    files = (file for file in site.rglob("*") if file.is_file())
    return {f"/{f.relative_to(site).as_posix()}": gzip.compress(f.read_bytes(), 6) for f in files}


@contextmanager
def host(files: dict[str, bytes], bits_a_second: float | None):
    line = threading.Lock()  # all downloads share it

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            path = "/index.html" if path == "/" else path
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            for start in range(0, len(files[path]), CHUNK):
                chunk = files[path][start : start + CHUNK]
                with line:
                    time.sleep(8 * len(chunk) / bits_a_second if bits_a_second else 0)
                self.wfile.write(chunk)

        def log_message(self, *message) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def slowed_fourfold():
    """Stop and resume all the processes of this benchmark's browser."""
    done = threading.Event()

    def signal(processes: list[psutil.Process], number: int) -> None:
        for process in processes:
            with suppress(psutil.Error):
                process.send_signal(number)

    def throttle() -> None:
        (driver,) = psutil.Process().children()  # Playwright's, which started the browser
        while not done.is_set():
            started, browser = time.monotonic(), driver.children(recursive=True)
            time.sleep(max(0, started + SLICE_S - time.monotonic()))
            signal(browser, SIGSTOP)
            time.sleep(3 * (time.monotonic() - started))
            signal(browser, SIGCONT)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(browser, url: str, play_s: float = 0) -> dict[str, float]:
    page = browser.new_page()
    page.goto(url + LINK)
    page.wait_for_function("() => seen.hand", timeout=120_000)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    until = time.monotonic() + play_s
    while time.monotonic() < until:
        page.evaluate("""() => {
          const press = words => [...document.querySelectorAll("button")]
            .find(button => words.test(button.textContent))?.click();
          if (!press(/^Play (on|\\d)/) && document.querySelector("main.on-turn"))
            if (!document.querySelector("[aria-label^='Your hand'] [aria-pressed=true]"))
              document.querySelector("[aria-label^='Your hand'] button").click();
        }""")
        time.sleep(0.3)
    seen = page.evaluate("seen")
    page.evaluate("localStorage.clear()")  # so that the next Deal has no unfinished game to mention
    page.close()
    return seen


@contextmanager
def new_browser(playwright):
    with TemporaryDirectory() as profile:
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path(), args=AS_FOR_PLAYERS
        )
        browser.add_init_script(WATCH)
        yield browser
        browser.close()


def measure(sites: dict[Path, dict[str, bytes]], line: float | None, processor, runs: int):
    """Each site's visits: the first, the later ones, and one in which the game is played."""
    visits = {site: [] for site in sites}
    with sync_playwright() as playwright, ExitStack() as stack:
        browsers = {site: stack.enter_context(new_browser(playwright)) for site in sites}
        urls = {site: stack.enter_context(host(files, line)) for site, files in sites.items()}
        with processor():
            for play_s in [0] * (1 + runs) + [10]:
                for site in sites:
                    visits[site].append(visit(browsers[site], urls[site], play_s))
    return visits


def download_sizes(files: dict[str, bytes]) -> tuple[int, int]:
    """The bytes of the English start page, and of the whole site in its largest language."""
    page = gzip.decompress(files["/index.html"]).decode()
    named = [n for n in files if n.endswith((".js", ".css")) and f'.{n}"' in page]
    named += [n for n in files if n.endswith((".svg", "/index.html"))]
    languages = defaultdict(list)
    for name, data in files.items():
        found = re.search("/language-([a-z]+)-", name)
        languages[found and found[1]].append(len(data))
    shared = sum(languages.pop(None))
    # The smaller of a catalogue's two parts is the one that the start page needs.
    start_page = sum(len(files[name]) for name in named) + min(languages["en"], default=0)
    return start_page, shared + max(map(sum, languages.values()))


def sizes(files: dict[str, bytes]) -> str:
    start_page, whole = download_sizes(files)
    return (
        f"the start page is {start_page / 1e3:.0f} KB gzipped, "
        f"and everything in the largest language {whole / 1e6:.2f} MB"
    )


def times(visits: list[dict[str, float]]) -> str:
    first, *warm, played = visits
    blocked = played["blocked"]
    return (
        f"first visit, start page {first['start']:.0f} ms, hand {first['hand']:.0f} ms; "
        f"warm, start page {median(v['start'] for v in warm):.0f} ms, "
        f"hand {median(v['hand'] for v in warm):.0f} ms "
        f"(slowest {max(v['hand'] for v in warm):.0f}); "
        f"longest block in play {f'{blocked:.0f}' if blocked else 'under 50'} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--against", type=Path, metavar="FOLDER")
    parser.add_argument("--slowed-only", action="store_true")
    options = parser.parse_args()
    if options.against and not (options.against / "index.html").is_file():
        parser.error(f"{options.against} is not a built site: it has no index.html")
    sites = {site: gzipped_files(site) for site in (BUILT, options.against) if site}
    for site, files in sites.items():
        print(f"{site}: {sizes(files)}")
    devices = [("As it is", None, nullcontext), ("Slowed", 1e7, slowed_fourfold)]
    for name, line, processor in devices[options.slowed_only :]:
        for site, visits in measure(sites, line, processor, options.runs).items():
            print(f"{name}, {site}: {times(visits)}")


if __name__ == "__main__":
    main()

"""The web page: a turn beside the native one, the time to its first frame, and frames at 1080p with no GPU."""

import statistics
import sys
import tempfile
from pathlib import Path

from browser import SOURCE, Browser, cli, until
from wasi import replay_both

FIRST_LEVELS = sorted((SOURCE / "levels").glob("*/01-*.spoor"))
MAZES = [level for level in FIRST_LEVELS if level.parent.name != "loom"]
FULL_HD = (1920, 1080, 1)
NOTE_FIRST_FRAME = """
    const draw = CanvasRenderingContext2D.prototype.drawImage;
    CanvasRenderingContext2D.prototype.drawImage = function (...values) {
      if (this.canvas.isConnected) setTimeout(() => (window.firstFrame = window.firstFrame || performance.now()));
      draw.apply(this, values);
    };
"""
# The player walks about, so that the board changes as it does in play. Reading a pixel back makes the browser finish drawing.
TIME_FRAMES = """
    const context = stage.querySelector("canvas").getContext("2d"), times = [];
    for (let i = 0; i < 600; i++) {
      const key = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][(i / 60 | 0) % 4];
      if (document.body.dataset.status !== "playing") call("run", "restart");
      call("run", "proceed");
      while (document.body.dataset.phase === "countdown") call("advance", 1, stage.clientWidth, stage.clientHeight);
      if (i % 10 === 0) for (const name of ["press_key", "release_key"]) call(name, key, key, false, true);
      const start = performance.now();
      drawFrame(1 / 60);
      context.getImageData(0, 0, 1, 1);
      times.push(performance.now() - start);
    }
    return times;
"""


def report(work: str, is_met: bool, figures: str) -> bool:
    print(f"{'met' if is_met else 'MISSED':6}  {work}: {figures}", flush=True)
    return is_met


def measure_turns(folder: Path) -> list[bool]:
    native, wasm = ([float(line) for line in lines] for lines in replay_both("time", FIRST_LEVELS, folder))
    return [report(f"a turn of {level.parent.name} in WebAssembly", ours <= 3 * peer, f"{ours:.0f} ns, {ours / peer:.2f} times native; target 3")
            for level, ours, peer in zip(FIRST_LEVELS, wasm, native)]


def measure_page(browser: Browser, level: Path, folder: Path) -> list[bool]:
    page = folder / f"{level.parent.name}.html"
    cli("pack", *sorted(level.parent.glob("*.spoor")), "-o", page)
    browser.open(page, 1, FULL_HD)
    first = until(lambda: browser.run("return window.firstFrame"), "the first frame")
    times = browser.run(TIME_FRAMES)
    mean, slow = statistics.mean(times), statistics.quantiles(times, n=100)[98]
    return [report(f"the first frame of {level.parent.name}", first < 1000, f"{first:.0f} ms after the page is asked for; target 1000"),
            report(f"a frame of {level.parent.name} at 1080p", mean < 8, f"{mean:.1f} ms on average, {slow:.1f} ms at the 99th percentile; target 8 on average")]


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        results = measure_turns(Path(name))
        browser = Browser()
        with browser.driver:
            browser.send("Page.addScriptToEvaluateOnNewDocument", source=NOTE_FIRST_FRAME)
            for level in MAZES:
                results += measure_page(browser, level, Path(name))
    return not all(results)


sys.exit(main())

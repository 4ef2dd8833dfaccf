"""Runs the test programs that are built twice: natively, and as WebAssembly under Node.js."""

import os
import shutil
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["SPOOR_SOURCE"])
BUILD = Path(os.environ["SPOOR_BUILD"])
RUNNER = """
    const [path, ...args] = process.argv.slice(1);
    const wasi = new (require("wasi").WASI)({ version: "preview1", args: [path, ...args], preopens: { ".": "." } });
    const module = new WebAssembly.Module(require("fs").readFileSync(path));
    process.exitCode = wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
"""


def node(script: str, *arguments: object, folder: Path | None = None) -> str:
    command = ["node", "--no-warnings", "--experimental-wasi-unstable-preview1", "-e", script, *map(str, arguments)]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")


def run_native(program: str, *arguments: str, folder: Path | None = None) -> list[str]:
    return subprocess.check_output([BUILD / "tests/web" / program, *arguments], cwd=folder, encoding="utf-8").splitlines()


def run_wasm(program: str, *arguments: str, folder: Path | None = None) -> list[str]:
    return node(RUNNER, BUILD / f"tests/web/{program}.wasm", *arguments, folder=folder).splitlines()


def replay_both(mode: str, paths: list[Path], folder: Path) -> tuple[list[str], list[str]]:
    """The native program gets the files as they are, and the other gets them as they are exported."""
    names = [Path(shutil.copy(path, folder / f"{i}-{path.name}")).name for i, path in enumerate(paths)]
    run_native("replay", "export", *names, folder=folder)
    return run_native("replay", mode, *names, folder=folder), run_wasm("replay", mode, *[f"{name}.out" for name in names], folder=folder)

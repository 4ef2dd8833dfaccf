"""The editor and the player under a Wayland compositor, with no X server to fall back on."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import App, WindowTest, locate, until

SKIPPED = 77
NOBODY = 65534
LEVEL = {"spoor": 1, "goal": "escape", "tiles": ["#####", "#..>#", "#####"], "players": [{"at": [1, 1]}]}


class WaylandApp(App):
    def __init__(self, program, path, env):
        self.name, self.env, self.log = program, env, tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([locate(program), path], stderr=self.log, env={**env, "G_DEBUG": "fatal-warnings"})
        self.root = until(self._find_root, f"{program} to start")
        until(lambda: self.list_focused() == [(self.process.pid, "xdg_shell")], "a Wayland window to take the focus")

    def list_focused(self):
        def walk(node):
            return [node] + [below for child in node["nodes"] + node["floating_nodes"] for below in walk(child)]

        tree = json.loads(subprocess.check_output(["swaymsg", "-t", "get_tree"], env=self.env))
        return [(node.get("pid"), node.get("shell")) for node in walk(tree) if node["focused"]]

    def keys(self, *keys):
        # Each wtype is a new keyboard, whose map the program must take in first.
        subprocess.run(["wtype", "-s", "200", *[word for key in keys for word in ("-k", key, "-s", "30")]], env=self.env, check=True)

    def screenshot(self, path):
        subprocess.run(["grim", path], env=self.env, check=True)


class Wayland(WindowTest):
    def spawn(self, *command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def setUp(self):
        super().setUp()
        run = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/tmp")))
        (run / "config").write_text("xwayland disable\noutput * resolution 1280x800\n")
        # Sway will not run as root.
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}
        if user:
            os.chown(run, NOBODY, NOBODY)
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        self.spawn("sway", "--unsupported-gpu", "-c", run / "config", cwd=run, stderr=subprocess.DEVNULL, **user,
                   env={"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(run), **headless})
        self.env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | {
            "GDK_BACKEND": "wayland",
            "WAYLAND_DISPLAY": str(until(lambda: next(run.glob("wayland-?"), None), "sway to start")),
            "SWAYSOCK": str(until(lambda: next(run.glob("sway-ipc.*"), None), "sway to listen")),
        }
        # The seat has a keyboard only while some wtype is running.
        self.spawn("wtype", "-s", "600000", env=self.env)

    def test_a_level_is_won_in_the_editor_and_in_the_player(self):
        path = self.folder / "corridor.spoor"
        path.write_text(json.dumps(LEVEL))
        with WaylandApp("spoor", path, self.env) as app:
            app.expect("Solvable")
            app.keys("F7")
            app.expect("Reach the exit")
            app.keys("Right", "Right")
            app.expect("You Won!")
        with WaylandApp("spoor-player", path, self.env) as app:
            app.find("Play", "push button")
            app.keys("Return")
            app.expect("Reach the exit")
            app.keys("Right", "Right")
            app.expect("You Won!")
            app.screenshot(self.folder / "won.png")
        colours = subprocess.check_output(["identify", "-format", "%k", self.folder / "won.png"])
        self.assertGreater(int(colours), 100)


if __name__ == "__main__":
    if not all(map(shutil.which, ["sway", "wtype", "grim"])):
        print("Skipped: sway, wtype or grim is not installed.")
        sys.exit(SKIPPED)
    unittest.main()

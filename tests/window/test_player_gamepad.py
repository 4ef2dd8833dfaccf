"""spoor-player with a mock gamepad, which umockdev plugs in and pulls out."""

import os
import struct
import sys
import unittest

import gi
from driver import SOURCE, locate
from test_player import PlayerTest, maze

PRELOAD = "libumockdev-preload.so.0"
NODE = "/dev/input/event9"
DEVICE = "/sys/devices/virtual/input/input9/event9"
SKIPPED = 77

# An evdev type, code and value.
A = (1, 0x130, 1)
START = (1, 0x13B, 1)
PAD_LEFT = (3, 0x10, -1)
STICK_RIGHT = (3, 0, 32767)


class Gamepad(PlayerTest):
    def plug(self):
        self.testbed.add_from_file(str(SOURCE / "tests/gamepad/pad.umockdev"))

    def unplug(self):
        self.testbed.uevent(DEVICE, "remove")

    def send(self, kind, code, *values):
        for value in values:
            events = struct.pack("llHHi", 0, 0, kind, code, value) + struct.pack("llHHi", 0, 0, 0, 0, 0)
            os.write(self.testbed.get_dev_fd(NODE), events)

    def press(self, *controls):
        for kind, code, pressed in controls:
            self.send(kind, code, pressed, 0)

    def start(self, level):
        self.testbed = UMockdev.Testbed.new()
        self.addCleanup(delattr, self, "testbed")
        self.plug()
        self.testbed.load_ioctl(NODE, str(SOURCE / "tests/gamepad/pad.ioctl"))
        return self.open(level, prefix=("env", f"UMOCKDEV_DIR={self.testbed.get_root_dir()}"))

    def test_a_gamepad_joins_is_pulled_out_comes_back_and_wins(self):
        level = maze(["########", "#PccPc.#", "########"], goal="score", penalty="point", turns_per_second=4)
        with self.start(level) as app:
            app.find("Play", "push button")
            self.press(A)
            app.find("Who Is Playing?")
            app.keys("Up")
            app.find("✓ Arrows")
            self.press(A)
            app.find("✓ Gamepad")
            self.press(START)
            app.find("Start", "push button")
            self.press(A)
            app.expect_gone("Start")

            self.unplug()
            app.find("Paused")
            app.find("Player 2’s gamepad was unplugged")
            self.testbed.uevent(DEVICE, "add")
            app.find("Gamepad plugged in")
            self.press(START)
            app.expect_gone("Paused")

            app.keys("Right")
            self.press(PAD_LEFT, STICK_RIGHT, STICK_RIGHT)
            app.expect("Player 2 Wins!")

    def test_rocking_the_d_pad_without_centring_loses_no_press(self):
        with self.start(maze(["#######", "#>.P..#", "#######"], goal="escape")) as app:
            app.find("Play", "push button")
            self.press(A)
            app.expect("Reach the exit")
            self.send(*PAD_LEFT[:2], -1, 1, -1, 1, -1, 0, -1, 0)
            app.find("6 turns")


if __name__ == "__main__":
    try:
        gi.require_version("UMockdev", "1.0")
    except ValueError:
        print("Skipped: umockdev's introspection data is not installed.")
        sys.exit(SKIPPED)
    with open(locate("spoor-player"), "rb") as program:
        if b"libmanette" not in program.read():
            print("Skipped: this build has no gamepad support.")
            sys.exit(SKIPPED)
    if PRELOAD not in os.environ.get("LD_PRELOAD", ""):
        # The address sanitizer would rather be the first library.
        os.environ["ASAN_OPTIONS"] = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        os.execve(sys.executable, [sys.executable, *sys.argv], {**os.environ, "LD_PRELOAD": PRELOAD})

    from gi.repository import UMockdev

    unittest.main()

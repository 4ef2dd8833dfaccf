"""Keys pressed by their place, under any layout. xdotool would look each letter up, and switch layouts to find it."""

import contextlib
import ctypes
import subprocess
from collections.abc import Iterator

ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
CODES = {key: first + index for first, row in ROWS.items() for index, key in enumerate(row)} | {"ctrl": 37, "shift": 50}
CORE_KEYBOARD = 0x100

x11 = ctypes.CDLL("libX11.so.6")
xtest = ctypes.CDLL("libXtst.so.6")
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def press(*chords: str) -> None:
    """Each chord names keys as a US keyboard has them, such as "ctrl+a"."""
    for chord in chords:
        codes = [CODES[key] for key in chord.split("+")]
        for code, is_down in [(code, 1) for code in codes] + [(code, 0) for code in reversed(codes)]:
            xtest.XTestFakeKeyEvent(display, code, is_down, ctypes.c_ulong(0))
    x11.XSync(display, 0)


def set_layouts(layouts: str, active: int) -> None:
    press("shift")  # The first fake key makes the server copy the fake keyboard's own map over the layout.
    subprocess.run(["setxkbmap", "-layout", layouts], check=True)
    x11.XkbLockGroup(display, CORE_KEYBOARD, active)
    x11.XSync(display, 0)


@contextlib.contextmanager
def layout(layouts: str) -> Iterator[None]:
    """The last of the layouts is the active one."""
    set_layouts(layouts, layouts.count(","))
    try:
        yield
    finally:
        set_layouts("us", 0)

"""Reads widgets from the accessibility bus. It keeps nothing between questions, so a program or a widget that has
gone only raises GLib.Error. libatspi is avoided: it caches both, and asks one question at a time."""

import functools
from typing import Any, NamedTuple

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
ACTION = "org.a11y.atspi.Action"
PROPERTIES = "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"

# From AtspiStateType, AtspiCoordType and AtspiRole. Later versions of GTK give toggle buttons a role of their own, 62.
FOCUSED = 1 << 12
VISIBLE = 1 << 30
WINDOW_COORDINATES = 1
ROLES = {29: "label", 32: "list item", 35: "menu item", 37: "page tab", 43: "push button", 52: "spin button", 61: "text", 62: "push button"}

SURVEY_QUESTIONS = (
    (ACCESSIBLE, "GetState", None),
    (ACCESSIBLE, "GetChildren", None),
    (PROPERTIES, "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name"))),
)


@functools.cache
def connect() -> Gio.DBusConnection:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    answer = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, Gio.DBusCallFlags.NONE, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(answer[0], flags)


class Widget(NamedTuple):
    """A widget, or at ROOT the program itself, whose children are its windows."""

    program: str  # its name on the bus
    path: str = ROOT
    window_path: str = ROOT

    def _ask(self, interface: str, method: str, arguments: GLib.Variant | None = None) -> Any:
        return connect().call_sync(self.program, self.path, interface, method, arguments, None, Gio.DBusCallFlags.NONE, -1)[0]

    def _get(self, interface: str, name: str) -> Any:
        return self._ask(PROPERTIES, "Get", GLib.Variant("(ss)", (interface, name)))

    def child(self, path: str) -> "Widget":
        return Widget(self.program, path, path if self.path == ROOT else self.window_path)

    def children(self) -> list["Widget"]:
        return [self.child(path) for _, path in self._ask(ACCESSIBLE, "GetChildren")]

    def window(self) -> "Widget":
        return self._replace(path=self.window_path)

    def name(self) -> str:
        return self._get(ACCESSIBLE, "Name")

    def description(self) -> str:
        return self._get(ACCESSIBLE, "Description")

    def role(self) -> str | None:
        """None for a role that no test asks for."""
        return ROLES.get(self._ask(ACCESSIBLE, "GetRole"))

    def toolkit_version(self) -> str:
        return self._get("org.a11y.atspi.Application", "Version")

    def extents(self) -> tuple[int, int, int, int]:
        """Its x, y, width and height in its window."""
        return self._ask("org.a11y.atspi.Component", "GetExtents", GLib.Variant("(u)", (WINDOW_COORDINATES,)))

    def can_be_pressed(self) -> bool:
        return self._get(ACTION, "NActions") > 0 and self._ask(ACTION, "GetName", GLib.Variant("(i)", (0,))) in ("click", "activate")

    def press(self) -> None:
        self._ask(ACTION, "DoAction", GLib.Variant("(i)", (0,)))


class Sighting(NamedTuple):
    order: tuple[int, ...]
    widget: Widget
    name: str
    has_focus: bool


def list_programs() -> list[Widget]:
    """The newest last."""
    return [Widget(program) for program, _ in Widget("org.a11y.atspi.Registry")._ask(ACCESSIBLE, "GetChildren")]


def ask_together(widgets: list[Widget]) -> list[list[GLib.Variant]]:
    """Each widget's answers to SURVEY_QUESTIONS. They go out at once, since a busy program may draw a frame between any two."""
    bus = connect()
    results: dict[tuple[Widget, str], Gio.AsyncResult] = {}

    def keep(_: Gio.DBusConnection, result: Gio.AsyncResult, key: tuple[Widget, str]) -> None:
        results[key] = result

    for widget in set(widgets):
        for interface, method, arguments in SURVEY_QUESTIONS:
            bus.call(widget.program, widget.path, interface, method, arguments, None, Gio.DBusCallFlags.NONE, -1, None, keep, (widget, method))
    count = len(set(widgets)) * len(SURVEY_QUESTIONS)
    while len(results) < count:
        GLib.MainContext.default().iteration(True)
    answers = {key: bus.call_finish(result).get_child_value(0) for key, result in results.items()}
    return [[answers[widget, method] for _, method, _ in SURVEY_QUESTIONS] for widget in widgets]


def survey(top: Widget) -> list[Sighting]:
    """The visible widgets from `top` down, in reading order. Of a program, the newest window comes first."""
    sightings = []
    layer: dict[tuple[int, ...], Widget] = {(): top}
    while layer:
        below = {}
        for (order, widget), (states, children, name) in zip(layer.items(), ask_together(list(layer.values()))):
            state = states.get_child_value(0).get_uint32()
            if widget.path != widget.window_path and not state & VISIBLE:
                continue
            if widget.path != ROOT:
                sightings.append(Sighting(order, widget, name.get_variant().get_string(), bool(state & FOCUSED)))
            for index in range(children.n_children()):
                path = children.get_child_value(index).get_child_value(1).get_string()
                below[(*order, -index if widget.path == ROOT else index)] = widget.child(path)
        layer = below
    return sorted(sightings)

"""Lists a program's visible widgets. It asks about a whole layer of the tree at once, since pyatspi waits for each
answer, and a busy program may draw a frame between any two."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import pyatspi
from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
QUESTIONS = (
    (ACCESSIBLE, "GetState", None),
    (ACCESSIBLE, "GetChildren", None),
    ("org.freedesktop.DBus.Properties", "Get", GLib.Variant("(ss)", (ACCESSIBLE, "Name"))),
)


class Sighting(NamedTuple):
    order: tuple[int, ...]
    paths: tuple[str, ...]  # on the bus, from the program's down to the widget's
    name: str


@functools.cache
def connect() -> Gio.DBusConnection:
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    answer = session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, Gio.DBusCallFlags.NONE, -1)
    flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
    return Gio.DBusConnection.new_for_address_sync(answer[0], flags)


def ask(program: str, paths: list[str]) -> list[list[GLib.Variant]]:
    """The answers to QUESTIONS for each path. Raises GLib.Error if a widget has gone."""
    bus = connect()
    results: dict[tuple[str, str], Gio.AsyncResult] = {}

    def keep(_: Gio.DBusConnection, result: Gio.AsyncResult, key: tuple[str, str]) -> None:
        results[key] = result

    for path in set(paths):
        for interface, method, arguments in QUESTIONS:
            bus.call(program, path, interface, method, arguments, None, Gio.DBusCallFlags.NONE, -1, None, keep, (path, method))
    count = len(set(paths)) * len(QUESTIONS)
    while len(results) < count:
        GLib.MainContext.default().iteration(True)
    answers = {key: bus.call_finish(result).get_child_value(0) for key, result in results.items()}
    return [[answers[path, method] for _, method, _ in QUESTIONS] for path in paths]


def survey(root: pyatspi.Accessible) -> list[Sighting]:
    """In reading order, the newest window first."""
    sightings = []
    layer = [Sighting((), (root.path,), "")]
    while layer:
        answers = ask(root.app.bus_name, [sighting.paths[-1] for sighting in layer])
        below = []
        for (order, paths, _), (states, children, name) in zip(layer, answers):
            if len(order) > 1 and not states.get_child_value(0).get_uint32() & 1 << pyatspi.STATE_VISIBLE:
                continue
            if order:
                sightings.append(Sighting(order, paths, name.get_variant().get_string()))
            for index in range(children.n_children()):
                path = children.get_child_value(index).get_child_value(1).get_string()
                below.append(Sighting((*order, index if order else -index), (*paths, path), ""))
        layer = below
    return sorted(sightings)


def list_near(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    """Children, then grandchildren: GTK 4.8 leaves a stack's pages out of GetChildren."""
    yield from filter(None, node)
    for child in filter(None, node):
        yield from filter(None, child)


def reach(root: pyatspi.Accessible, sighting: Sighting) -> pyatspi.Accessible | None:
    """None if the widget has gone since the survey."""
    root.clearCache()
    node = root
    for path in sighting.paths[1:]:
        if (node := next((near for near in list_near(node) if near.path == path), None)) is None:
            break
    return node

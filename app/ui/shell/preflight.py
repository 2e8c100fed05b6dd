"""Names what a Linux machine lacks. Left alone, Qt would abort and blame the wrong library."""

import ctypes
import os
import sys
from pathlib import Path

from solver.messages import InputError, Message

# Each shared library, with the Debian and Ubuntu package that holds it.
ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}


def check_machine() -> None:
    if sys.platform != "linux":
        return
    platform, display = os.environ.get("QT_QPA_PLATFORM", ""), os.environ.get("DISPLAY", "")
    wayland = os.environ.get("WAYLAND_DISPLAY", "")
    asks_for_wayland = platform.startswith("wayland") or bool(wayland and not platform)
    stale = asks_for_wayland and not _wayland_answers(wayland or "wayland-0")
    on_x11 = stale or platform == "xcb" or not (platform or wayland)
    if stale:
        if not display:
            raise _cannot_open(wayland or "wayland-0")
        os.environ["QT_QPA_PLATFORM"] = "xcb"
    needed = ALWAYS | FOR_X11 if on_x11 else ALWAYS
    if missing := [library for library in needed if not _loads(library)]:
        raise InputError(
            Message(
                "Qt cannot load {libraries}. On Debian or Ubuntu, run: sudo apt-get install {packages}",
                libraries=", ".join(missing),
                packages=" ".join(needed[library] for library in missing),
            )
        )
    if on_x11 and not display:
        raise InputError(
            Message(
                "There is no display: DISPLAY is not set. “curvewise fit FILE” works without one."
            )
        )
    if on_x11 and not _x11_answers():
        raise _cannot_open(display)


def _cannot_open(display: str) -> InputError:
    return InputError(
        Message(
            "The display {display} cannot be opened. “curvewise fit FILE” works without one.",
            display=display,
        )
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _wayland_answers(name: str) -> bool:
    """The variable outlives its session in tmux, in containers and over ssh."""
    import socket

    if "WAYLAND_SOCKET" in os.environ:  # A connection that is already open.
        return True
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(2)
        try:
            connection.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", "/"), name)))
        except OSError:
            return False
    return True


def _x11_answers() -> bool:
    """The connection stays open: an X server resets itself when its last client leaves."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))

"""Puts Curvewise in a Linux desktop's menu, and has projects open with it."""

import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from app.files.atomic import make_folder, write_bytes
from solver.messages import InputError, Message

_ESCAPES = str.maketrans({"%": "%%", "\\": "\\\\\\\\", **{each: "\\\\" + each for each in '"`$'}})


def install_launcher() -> Path:
    """Install the entry and the type of .curvewise files for this user; returns the entry."""
    if sys.platform != "linux":
        raise InputError(Message("A desktop entry is for Linux only."))
    from PySide6.QtCore import QStandardPaths

    home = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    )
    resources = files("resources")
    program = [sys.executable, str(Path(sys.argv[0]).absolute())]
    command = " ".join(f'"{part.translate(_ESCAPES)}"' for part in program)
    entry = (resources / "curvewise.desktop").read_text("utf-8")
    entry = entry.replace("Exec=curvewise", f"Exec={command}")
    entry = entry.replace("Icon=curvewise", f"Icon={resources / 'icon.svg'}")
    _write(home / "mime/packages/curvewise.xml", (resources / "curvewise-mime.xml").read_bytes())
    _write(path := home / "applications/curvewise.desktop", entry.encode())
    # A desktop reads the indexes that these programs keep, and brings the programs along.
    indexes = {"update-mime-database": home / "mime", "update-desktop-database": path.parent}
    for name, folder in indexes.items():
        if indexer := shutil.which(name):
            subprocess.run([indexer, folder], check=False)
    return path


def _write(path: Path, content: bytes) -> None:
    make_folder(path.parent)
    write_bytes(path, content)

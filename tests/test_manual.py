"""The manual's examples run, and its links lead somewhere."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(*found.groups(), id=f"{page.stem}-{number}")
    for page in PAGES
    for number, found in enumerate(
        re.finditer(r"(?ms)^```(python|sh)\n(.*?)^```", page.read_text("utf-8"))
    )
]


@pytest.mark.parametrize(("language", "code"), EXAMPLES)
def test_example_runs(language, code):
    if language == "sh" and not shutil.which("sh"):
        pytest.skip("there is no sh")
    alias = f'curvewise() {{ "{sys.executable}" main.py "$@"; }}\n'
    command = [sys.executable, "-c", code] if language == "python" else ["sh", "-ec", alias + code]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True)
    assert ended.returncode == 0 and ended.stdout, ended.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_resolve(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))  # Code holds no links.
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]

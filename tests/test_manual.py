"""The manual's examples give the values that it shows, and its links lead somewhere."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    return [
        pytest.param(code, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, code in enumerate(
            re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))
        )
    ]


def printed(*command):
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert ended.returncode == 0 and ended.stdout, ended.stderr
    return ended.stdout.splitlines()


def printed_by_shell(code):
    if not shutil.which("sh"):
        pytest.skip("there is no sh")
    return printed("sh", "-ec", f'curvewise() {{ "{sys.executable}" main.py "$@"; }}\n{code}')


def starts(shown, line):
    """Whether the line starts with the words shown, in which … stands for further digits."""
    words = (re.escape(word).replace("…", r"\d*") for word in shown.split())
    return bool(re.match(r"\s*" + r"\s+".join(words) + r"(?![\w.])", line))


def test_a_wrong_digit_sign_or_exponent_is_noticed():
    assert starts("tau 2.20… 3", "tau   2.2089  3  more")
    for line in ("tau 2.21 3", "tau -2.2089 3", "tau 2.2089e-3 3", "tau 2.2089 3.5"):
        assert not starts("tau 2.20… 3", line)


@pytest.mark.parametrize("code", examples("python"))
def test_python_prints_what_its_comments_say(code):
    shown = re.findall(r"(?m)^print\(.*\)  # (.*)", code)
    for comment, line in zip(shown, printed(sys.executable, "-c", code), strict=True):
        assert starts(comment, line) and len(comment.split()) == len(line.split()), line


@pytest.mark.parametrize("session", examples("console"))
def test_commands_print_the_lines_under_them(session):
    for step in re.split(r"(?m)^\$ ", session.replace("\\\n", ""))[1:]:
        command, *shown = step.splitlines()
        assert shown, "show some of its output"
        lines = iter(printed_by_shell(command))  # One iterator, so that the order counts.
        for each in shown:
            assert any(starts(each, line) for line in lines), each


@pytest.mark.parametrize("code", examples("sh"))
def test_commands_that_write_files_run(code):
    assert printed_by_shell(code)


def test_every_option_is_in_the_manual():
    page = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    usage = "\n".join(printed(sys.executable, "main.py", "fit", "--help"))
    options = {each.replace("--no-", "--") for each in re.findall(r"(?m)^  (--[a-z-]+)", usage)}
    assert options <= set(re.findall(r"--[a-z-]+", page.replace("--no-", "--")))


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert all(f"](docs/{page.name}) |" in readme for page in PAGES[2:])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_resolve(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text("utf-8"))  # Code holds no links.
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]

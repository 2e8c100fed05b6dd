"""This release's number."""

from pathlib import Path


def version() -> str:
    import tomllib
    from importlib import metadata

    try:
        return metadata.version("curvewise")
    except metadata.PackageNotFoundError:  # A checkout that is not installed.
        project = (Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8")
        return str(tomllib.loads(project)["project"]["version"])

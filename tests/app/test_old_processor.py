import json
import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MAIN = Path(__file__).resolve().parents[2] / "main.py"


@pytest.mark.skipif(platform.machine() != "x86_64", reason="AVX2 is a part of x86")
def test_a_large_file_is_fitted_without_avx2(tmp_path):
    qemu = shutil.which("qemu-x86_64") or pytest.skip("qemu-user is not installed")
    (path := tmp_path / "large.csv").write_text(
        "x,y\n" + "".join(f"{i / 4},{i / 2 + 3}\n" for i in range(30_000))
    )
    fit = [MAIN, "fit", path, "--degree", "1", "--format", "json"]
    ended = subprocess.run(
        [qemu, "-cpu", "IvyBridge", sys.executable, "-X", "importtime", *fit],
        # OpenBLAS must be left to see for itself which processor this is.
        env={name: value for name, value in os.environ.items() if name != "OPENBLAS_CORETYPE"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=110,
    )
    assert ended.returncode == 0, ended.stderr[-2000:]
    assert "polars" in ended.stderr  # The file is large enough to be read by it.
    assert json.loads(ended.stdout)["coefficients"] == pytest.approx([3, 2], rel=1e-12)

"""maturin builds one library. This builds the program and its layer first, and puts them where it takes them along."""

import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import build_sdist, get_requires_for_build_sdist, get_requires_for_build_wheel

__all__ = ["build_sdist", "build_wheel", "get_requires_for_build_sdist", "get_requires_for_build_wheel"]

# `data` in pyproject.toml. pip installs these as PREFIX/bin/halfcl and in PREFIX/lib, as `scripts/install` does.
DATA = Path("crates/python/data")
PLACES = {"bin": DATA / "scripts", "cdylib": DATA / "data" / "lib"}


def build_wheel(
    wheel_directory: str, config_settings: Mapping[str, Any] | None = None, metadata_directory: str | None = None
) -> str:
    command = "cargo build --release --locked -p halfcl-cli -p halfcl-layer --message-format json-render-diagnostics"
    lines = subprocess.run(command.split(), check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    try:
        for message in map(json.loads, lines):
            if message["reason"] == "compiler-artifact" and message["target"]["name"].startswith("halfcl"):
                _stage(message["target"]["kind"], message["executable"], message["filenames"])
        return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))
    finally:
        for place in ("scripts", "data"):
            shutil.rmtree(DATA / place, ignore_errors=True)


def _stage(kinds: list[str], executable: str | None, files: list[str]) -> None:
    for kind, place in PLACES.items():
        if kind in kinds:
            place.mkdir(parents=True, exist_ok=True)
            for file in [executable] if executable else [file for file in files if file.endswith(".so")]:
                shutil.copy(file, place)

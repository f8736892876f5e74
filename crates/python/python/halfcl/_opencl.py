"""Passes handles between PyOpenCL and the library."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from . import _halfcl

if TYPE_CHECKING:
    import pyopencl

_loading = threading.Lock()


def build(context: pyopencl.Context, source: str, options: str | Sequence[str] = "") -> pyopencl.Program:
    """Builds `source` for each device of `context`, behind the part of halfcl's prelude that it uses.

    It takes the place of `pyopencl.Program(context, source).build(options)`. If the program does not build, it raises
    `BuildError` with the compiler's log, which has the line numbers of `source`.
    """
    import pyopencl

    if not isinstance(context, pyopencl.Context):
        raise TypeError(f"context must be a pyopencl.Context, and not {type(context).__name__}")
    with _loading:
        _share_loader(pyopencl._cl.__file__)
    given = options if isinstance(options, str) else " ".join(options)
    handle = _halfcl.build(context.int_ptr, source, f"{given} {_include(Path(pyopencl.__file__).with_name('cl'))}")
    program: pyopencl.Program = pyopencl.Program.from_int_ptr(handle, retain=False)
    return program


def _include(folder: Path) -> str:
    """The option by which PyOpenCL offers its own headers. Not every driver takes quotes."""
    return f'-I "{folder}"' if " " in str(folder) else f"-I {folder}"


@cache
def _share_loader(extension: str) -> None:
    """PyOpenCL's wheel has a loader of its own, and the system may have none. On Linux its extension leads to it."""
    variable = "OPENCL_DYLIB_PATH"
    if sys.platform == "linux" and variable not in os.environ:
        os.environ[variable] = extension
        try:
            _halfcl.load_opencl()
        finally:
            del os.environ[variable]

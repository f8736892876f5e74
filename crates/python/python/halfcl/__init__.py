"""Half, bf16 and fp8 with the same bits on the host and on every OpenCL device."""

from . import math
from ._halfcl import VERSION as __version__
from ._halfcl import BuildError, convert, header
from ._opencl import build

__all__ = ["BuildError", "__version__", "build", "convert", "header", "math"]

"""OpenCL's math functions on float16 and float32, correctly rounded, with the bits that a device gives.

Each broadcasts and chooses its type as a NumPy ufunc does. float64 is refused, and so is an `out` that is narrower than
the result.
"""

from ._halfcl import functions as _functions

_by_name = {function.__name__: function for function in _functions()}
globals().update(_by_name)
__all__ = list(_by_name)

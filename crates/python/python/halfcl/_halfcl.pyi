from typing import Any, Literal, TypeAlias, TypeVar, final, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

_Out = TypeVar("_Out", bound=NDArray[Any])
_Mode: TypeAlias = Literal["rte", "rtz", "rtp", "rtn"]

VERSION: str

class BuildError(RuntimeError): ...

@final
class Function:
    __name__: str
    def __call__(
        self, *arrays: ArrayLike, out: NDArray[Any] | tuple[NDArray[Any] | None, ...] | None = None
    ) -> Any: ...

@overload
def convert(array: ArrayLike, dtype: DTypeLike, mode: _Mode = "rte", *, saturate: bool = False, out: _Out) -> _Out: ...
@overload
def convert(
    array: np.generic | float, dtype: DTypeLike, mode: _Mode = "rte", *, saturate: bool = False, out: None = None
) -> Any: ...
@overload
def convert(
    array: ArrayLike, dtype: DTypeLike, mode: _Mode = "rte", *, saturate: bool = False, out: None = None
) -> NDArray[Any]: ...
def header(*modules: str) -> str: ...
def functions() -> list[Function]: ...
def build(context: int, source: str, options: str) -> int: ...
def load_opencl() -> None: ...

"""Lets Numba compile plain functions and classes that know nothing of it."""

import inspect
from collections.abc import Callable
from dataclasses import asdict
from types import ModuleType
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit
from numba.extending import register_jitable

_Function = TypeVar("_Function", bound=Callable[..., Any])
_SCALARS = {"b": np.bool_, "i": np.int32, "f": np.float32}
_IN_LISTS = _SCALARS | {"i": np.int8}
"""Whole numbers in lists count cards, so a byte holds them, and more games fit in the cache."""


def allow_compiling(*modules: ModuleType) -> None:
    """Let compiled code call the functions of `modules`. In Python they stay as they were."""
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(error_model="numpy", forceinline=True)(function)


def compiled(function: _Function) -> _Function:
    """The function as machine code, made when it is first called."""
    return cast(_Function, njit(function))


def record_type(cls: type[Any]) -> np.dtype[np.void]:
    """The NumPy record that stands in for a dataclass, whose defaults show its fields' types."""
    layout = []
    for name, default in asdict(cls()).items():
        sample = np.array(default)
        types = _IN_LISTS if sample.ndim else _SCALARS
        layout.append((name, types[sample.dtype.kind], sample.shape))
    return np.dtype(layout, align=True)

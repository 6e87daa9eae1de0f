"""The lab's heavy dependencies are optional. This tells a user who lacks them what to type."""

from importlib.util import find_spec

_MODULES = {"env": ("pettingzoo",), "train": ("matplotlib", "numba", "torch")}


def require(extra: str) -> None:
    """Raise `ModuleNotFoundError`, with the command that installs it, unless `extra` is there."""
    if missing := [module for module in _MODULES[extra] if find_spec(module) is None]:
        raise ModuleNotFoundError(
            f"this needs {', '.join(missing)}, from the extra '{extra}'. "
            f'In your clone of the project, run: pip install ".[{extra}]"',
            name=missing[0],
        )

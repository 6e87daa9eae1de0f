"""Lets several bot files share a process, each seeing what it would if it were run by itself.

A file's code runs only inside its `BotScope`. There its folder is the working folder and is first
on `sys.path`, and `sys.modules` has the neighbours that it imported. Leaving puts all of that back,
so two bots can each have a `settings.py`. Installed libraries are imported once, and shared.
"""

import os
import sys
from importlib.machinery import BuiltinImporter, FrozenImporter
from itertools import islice
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

_NEVER_HIDDEN = ("idoubtit", "random")
"""Every bot needs these, and in a folder of entrants one may well be called `random.py`."""


class BotScope:
    def __init__(self, file: Path) -> None:
        self._folder = self._working_folder = str(file.resolve().parent)
        self._path, self._argv = [self._folder, *sys.path], [str(file)]
        beside = (each.name for each in iter_modules([self._folder]))
        self._neighbours = set(filter(_can_be_hidden, beside))
        self.main = ModuleType(file.stem if file.stem in self._neighbours else "idoubtit_bot")
        """The file's own module. A pickle that it wrote as a script looks for it as `__main__`."""
        self.main.__file__ = str(file)
        self.modules = {self.main.__name__: self.main, "__main__": self.main}
        self._depth = 0

    def __enter__(self) -> None:
        if not self._depth:
            self._outer = os.getcwd(), sys.path, sys.argv
            os.chdir(self._working_folder)
            sys.path, sys.argv = self._path, self._argv
            self._hidden = {name: sys.modules.pop(name) for name in self._clashing_names()}
            sys.modules.update(self.modules)
            self._module_count = len(sys.modules)
        self._depth += 1

    def __exit__(self, *error: object) -> None:
        if len(sys.modules) > self._module_count:
            self._adopt_new_modules()
        self._depth -= 1
        if self._depth:
            return
        for name in self.modules:
            sys.modules.pop(name, None)
        sys.modules.update(self._hidden)
        self._working_folder, self._path, self._argv = os.getcwd(), sys.path, sys.argv
        working_folder, sys.path, sys.argv = self._outer
        os.chdir(working_folder)

    def _clashing_names(self) -> set[str]:
        """The imported modules that have the name of one of the bot's."""
        names = self.modules.keys() & sys.modules.keys()
        taken = self._neighbours & sys.modules.keys()
        if taken := {name for name in taken if _found_in(name) != self._folder}:
            names.update(name for name in list(sys.modules) if name.partition(".")[0] in taken)
        return names

    def _adopt_new_modules(self) -> None:
        shared = set(map(os.path.abspath, filter(None, self._outer[1]))) - {self._folder}
        searched = set(map(os.path.abspath, sys.path))
        for name, module in islice(sys.modules.copy().items(), self._module_count, None):
            package = name.partition(".")[0]
            place = _found_in(package)
            is_near = place in searched or place.startswith(self._folder + os.sep)
            if is_near and place not in shared and package not in _NEVER_HIDDEN:
                self.modules[name] = module
        self._module_count = len(sys.modules)
        for entry in sys.path:  # "lib" is another folder for the next bot
            if not os.path.isabs(entry):
                sys.path_importer_cache.pop(entry, None)


def _can_be_hidden(name: str) -> bool:
    is_part_of_python = BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name)
    return not is_part_of_python and name not in _NEVER_HIDDEN


def _found_in(name: str) -> str:
    """The folder that holds an imported module or package, or "" if none does."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    if spec is None:
        return ""
    places = spec.submodule_search_locations or ([spec.origin] if spec.has_location else [])
    return next((os.path.dirname(os.path.abspath(place)) for place in places), "")

"""Master's network, run with NumPy: a few layers with ReLU between them, and their file."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile
from numpy.typing import NDArray

from idoubtit.bots.master.evidence import INPUTS
from idoubtit.bots.master.moves import CHOICES
from idoubtit.bots.master.observation import OBSERVATION_SIZE

WEIGHTS = Path(__file__).with_name("weights.npz")
_VERSIONS = {OBSERVATION_SIZE: 1, INPUTS: 2}
"""Of the file, by how many numbers its network reads. A file that names none is of version 1."""

Floats: TypeAlias = NDArray[np.float32]
Layers: TypeAlias = Sequence[tuple[Floats, Floats]]
"""Each layer's weights, by input and output, and its biases."""


def save_layers(layers: Layers, file: Path) -> None:
    arrays: dict[str, Any] = {"version": _VERSIONS[inputs_of(layers)]}
    for index, (weights, biases) in enumerate(layers):
        arrays[f"weights{index}"] = weights.astype(np.float16)
        arrays[f"biases{index}"] = biases.astype(np.float16)
    np.savez(file, **arrays)


def load_layers(file: Path) -> Layers:
    """Read a weights file. `ValueError` if it is anything else."""
    try:
        with file.open("rb") as stream, NpzFile(stream, allow_pickle=False) as saved:
            arrays = {name: saved[name].astype(np.float32) for name in saved}
        layers = [(arrays[f"weights{i}"], arrays[f"biases{i}"]) for i in range(len(arrays) // 2)]
        inputs = inputs_of(layers)
        fits = np.shape(score(layers, [0.0] * inputs)) == (CHOICES,)
        fits &= _VERSIONS[inputs] == int(arrays.get("version", 1))
    except (BadZipFile, AttributeError, LookupError, TypeError, ValueError):
        fits = False
    if not fits:
        raise ValueError(f"{file} is not a weights file from this version's `idoubtit train`")
    return layers


@cache
def shipped_layers() -> Layers:
    return load_layers(WEIGHTS)


def inputs_of(layers: Layers) -> int:
    return len(layers[0][0])


def score(layers: Layers, observation: list[float]) -> list[float]:
    *hidden, (last_weights, last_biases) = layers
    signal = np.array(observation, np.float32)
    for weights, biases in hidden:
        signal = np.maximum(signal @ weights + biases, 0)
    scores: list[float] = (signal @ last_weights + last_biases).tolist()
    return scores

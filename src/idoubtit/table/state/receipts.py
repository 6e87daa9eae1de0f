"""The latest commands that a table carried out, so that one which is sent again does nothing."""

_KEPT = 200


class Receipts:
    def __init__(self) -> None:
        self._oldest_first: dict[str, None] = {}

    def add(self, receipt: str) -> None:
        self._oldest_first[receipt] = None
        if len(self._oldest_first) > _KEPT:
            del self._oldest_first[next(iter(self._oldest_first))]

    def __contains__(self, receipt: str) -> bool:
        return receipt in self._oldest_first

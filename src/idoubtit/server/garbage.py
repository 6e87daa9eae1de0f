"""When Python's collector makes a full pass.

With 3,000 sockets open a full pass stops the server for half a second, and left to itself Python
makes one every few seconds to find nothing. The only garbage that grows old and needs one is what
closed sockets leave behind, so a pass is made when enough of those have built up.
"""

import gc

_FEWEST_CLOSED = 1000
_YOUNG, _MIDDLE, _NEVER = 700, 2, 2**30


class Collector:
    def __init__(self) -> None:
        self._closed = 0

    @staticmethod
    def take_over() -> None:
        gc.freeze()  # modules and classes
        gc.set_threshold(_YOUNG, _MIDDLE, _NEVER)

    def socket_closed(self, still_open: int) -> None:
        self._closed += 1
        if self._closed >= max(_FEWEST_CLOSED, still_open):
            self._closed = 0
            gc.collect()

"""The levels' ratings, which a player's own is measured against.

They come from one tournament of classic games at three seats, whose command is in
docs/benchmarks.md. Changing them changes every player's rating, past games included.
"""

LEVEL_RATINGS = {"easy": 1305, "medium": 1343, "hard": 1437, "expert": 1564, "master": 1851}

"""Prints what the tour's page lists, which `make types` writes into the client.

As part of the client it is fetched only with that page, and needs no server or worker.
"""

from msgspec import json

from idoubtit.table.tour import TOUR, TourTable


def listed(table: TourTable) -> dict[str, object]:
    return {
        "key": table.key,
        "against": table.against,
        "preset": table.preset,
        "rules": table.rules,
        "intro": table.intro,
        "rule": table.rule,
        "feats": [{**feat._asdict(), "text": feat.text} for feat in table.feats],
    }


if __name__ == "__main__":
    lines = (json.encode(listed(table)).decode() for table in TOUR.values())
    print("[", ",\n".join(lines), "]", sep="\n")

"""Comparing what an earlier release stored with the same thing written today."""

import json
from dataclasses import asdict

from idoubtit import Rules


def with_all_rules(stored):
    """Decode JSON, adding the rules and options that were left out for being at their defaults."""

    def completed(found):
        if "forfeit" in found and "pace" in found:
            return {"own_call": ""} | found
        return found | {"rules": asdict(Rules(**found["rules"]))} if "rules" in found else found

    return json.loads(stored, object_hook=completed)

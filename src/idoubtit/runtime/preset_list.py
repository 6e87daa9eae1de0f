"""The presets as the set-up page lists them: in groups, with the names that each goes by."""

from typing import Literal

from msgspec import Struct

from idoubtit.engine.rules import PRESETS, Rules
from idoubtit.text import Message, message

Group = Literal["classic", "world", "quick"]


class LocalName(Struct, frozen=True):
    """What a game is called in `regions` (ISO 3166), in their `language`. Never translated."""

    name: str
    language: str
    regions: tuple[str, ...]


class PresetListed(Struct, omit_defaults=True):
    """One that is a `variation_of` another is offered once that one is chosen."""

    key: str
    title: Message
    summary: Message
    rules: Rules
    group: Group
    names: tuple[LocalName, ...] = ()
    variation_of: str | None = None


_CHUINIU = LocalName("吹牛", "zh", ("CN",))
_NAMES = {
    "classic": (LocalName("Cheat", "en", ("GB",)), LocalName("BS", "en", ("US",))),
    "pagat": (LocalName("ダウト", "ja", ("JP",)),),
    "fujian": (_CHUINIU,),
    "bluff": (_CHUINIU,),
    "veryu": (LocalName("Верю не верю", "ru", ("RU",)),),
    "menteur": (LocalName("Menteur", "fr", ("FR",)),),
    "luegen": (LocalName("Lügen", "de", ("DE", "AT")),),
    "desconfio": (LocalName("Desconfío", "es", ("AR", "UY", "CL")),),
    "mentiroso": (LocalName("Mentiroso", "es", ("ES",)),),
    "indian-bluff": (LocalName("Bluff", "en", ("IN", "PK")),),
}
_VARIATIONS = {"russian": "veryu"}


def listed_presets() -> list[PresetListed]:
    return [_listed(key, Rules.preset(key)) for key in PRESETS]


def _listed(key: str, rules: Rules) -> PresetListed:
    return PresetListed(
        key=key,
        title=message(f"preset-{key}"),
        summary=message(f"preset-{key}-summary"),
        rules=rules,
        group=_group(rules),
        names=_NAMES.get(key, ()),
        variation_of=_VARIATIONS.get(key),
    )


def _group(rules: Rules) -> Group:
    """A game that counts through the ranks is the classic one with a twist."""
    if rules.lives:
        return "quick"
    return "world" if rules.sequence in ("any", "same") else "classic"

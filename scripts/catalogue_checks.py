"""What can be wrong within one catalogue, and between a translation and the English."""

from collections import Counter
from collections.abc import Iterator

from babel import Locale
from fluent.syntax import ast as ftl
from fluent.syntax import parse, visitor

from idoubtit.text.catalogue import locale_of

_FUNCTIONS = {"WHO", "CAP", "OR", "JOIN", "NUMBER", "DATETIME"}
_PLURAL_FORMS = {"zero", "one", "two", "few", "many"}
"""Besides "other", which is also the usual name of any choice's default."""
_COUNTS = range(1, 220)
_WRITTEN_INTO_FILES = ("language", "language-name", "direction", "app-name", "html-description")


class Entry(visitor.Visitor):
    """The variables, and the other entries, that one entry names."""

    def __init__(self, entry: ftl.Message) -> None:
        self.uses: Counter[str] = Counter()
        self.included: set[str] = set()
        self.called: set[str] = set()
        self.choices: list[tuple[str, set[str]]] = []
        """Each choice that is made on a variable: its name, and the keys."""
        self.visit(entry)
        elements = entry.value.elements if entry.value else []
        texts = [each.value for each in elements if isinstance(each, ftl.TextElement)]
        self.plain = "".join(texts) if len(texts) == len(elements) else None
        """Its words, if nothing is put into them."""

    def generic_visit(self, node: ftl.BaseNode) -> None:
        match node:
            case ftl.VariableReference():
                self.uses[node.id.name] += 1
            case ftl.MessageReference():
                self.included.add(node.id.name)
            case ftl.FunctionReference():
                self.called.add(node.id.name)
            case ftl.SelectExpression(selector=ftl.VariableReference() as variable):
                keys = (each.key for each in node.variants)
                names = {k.name if isinstance(k, ftl.Identifier) else k.value for k in keys}
                self.choices.append((variable.id.name, names))
        super().generic_visit(node)

    @property
    def only_for_plurals(self) -> set[str]:
        """The variables that another language may have no need of."""
        plurals = Counter(name for name, keys in self.choices if keys <= {"1", "one", "other"})
        return {name for name, times in plurals.items() if times == self.uses[name]}


class Entries(dict[str, Entry]):
    """A catalogue's entries, by id."""

    def __init__(self, source: str) -> None:
        self._body = parse(source, with_spans=False).body
        self._messages = [entry for entry in self._body if isinstance(entry, ftl.Message)]
        super().__init__((entry.id.name, Entry(entry)) for entry in self._messages)

    def arguments(self, id: str) -> set[str]:
        return set(self[id].uses).union(*map(self.arguments, self[id].included & self.keys()))

    def faults(self) -> Iterator[str]:
        for part in self._body:
            if isinstance(part, ftl.Junk):
                yield f"this cannot be read ({part.annotations[0].message}): {part.content}"
        for id, times in Counter(entry.id.name for entry in self._messages).items():
            if times > 1:
                yield f"{id} is defined {times} times"
        for id, entry in self.items():
            for missing in (entry.included | entry.called) - self.keys() - _FUNCTIONS:
                yield f"{id} names {missing}, which is missing"
        for id in _WRITTEN_INTO_FILES:
            if id not in self or not self[id].plain:
                yield f"{id} must be there, as plain words"


def translation_faults(translated: Entries, english: Entries) -> Iterator[str]:
    """A phrase, whose id is in capitals, is each language's own affair but for its plurals."""
    if unsound := list(translated.faults()):
        yield from unsound
        return
    for id in english:
        if id not in translated and not id.isupper():
            yield f"{id} is missing"
    locale = locale_of(str(translated["language"].plain))
    for id, entry in translated.items():
        yield from (f"{id} {fault}" for fault in _plural_faults(entry, english.get(id), locale))
        if id.isupper():
            continue
        if id not in english:
            yield f"{id} is not in the English"
            continue
        # A $detail is a library's English, which no other language shows.
        given, used = english.arguments(id) - {"detail"}, translated.arguments(id)
        for name in sorted(used - given):
            yield f"{id} is not given ${name}"
        for name in sorted(given - used - english[id].only_for_plurals):
            yield f"{id} leaves out ${name}"


def _plural_faults(entry: Entry, english: Entry | None, locale: Locale) -> Iterator[str]:
    counted = {name for name, keys in english.choices if "one" in keys} if english else set()
    for name, keys in entry.choices:
        is_plural = keys & _PLURAL_FORMS or name in counted
        if is_plural and all(key.isdecimal() or key in (*_PLURAL_FORMS, "other") for key in keys):
            needed = {locale.plural_form(n) for n in _COUNTS if str(n) not in keys}
            for form in sorted(needed - keys):
                yield f"lacks the plural form [{form}] of ${name}"
            for form in sorted(keys & _PLURAL_FORMS - locale.plural_form.tags):
                yield f"has the plural form [{form}], which the language does not"

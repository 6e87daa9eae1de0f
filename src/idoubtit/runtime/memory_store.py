"""A store that keeps everything in memory, for as long as its process lasts."""

from idoubtit.runtime.store import Listed, Store


class MemoryStore(Store):
    def __init__(self) -> None:
        super().__init__()
        self.logs: dict[str, list[str]] = {}
        self._last_stored: dict[str, int] = {}
        self._lists: dict[str, dict[int, str]] = {}
        self._records: dict[str, tuple[int, str]] = {}
        self._expired: set[str] = set()

    async def processes(self) -> set[str]:
        return {self.process}

    async def create(self, code: str, now: int, body: str) -> bool:
        if code in self.logs:
            return False
        self.logs[code], self._last_stored[code] = [body], now
        return True

    async def append(self, code: str, number: int, now: int, body: str) -> bool:
        if code not in self.logs or number != len(self.logs[code]):
            return False
        self.logs[code].append(body)
        self._last_stored[code] = now
        return True

    async def entries(self, code: str, start: int = 0) -> list[str]:
        return self.logs.get(code, [])[start:]

    async def add_to_list(self, name: str, item: Listed) -> bool:
        codes = self._lists.setdefault(name, {})
        if item.number in codes:
            return False
        codes[item.number] = item.code
        return True

    async def end_of_list(self, name: str, most: int) -> list[Listed]:
        items = map(Listed._make, self._lists.get(name, {}).items())
        return sorted(items, reverse=True)[:most]

    async def save_record(self, name: str, now: int, body: str) -> None:
        self._records.setdefault(name, (now, body))

    async def replace_record(self, name: str, body: str) -> None:
        if name in self._records:
            self._records[name] = self._records[name][0], body

    async def record(self, name: str) -> str | None:
        return self._records[name][1] if name in self._records else None

    async def purge(self, tables_before: int, records_before: int) -> None:
        for code in [code for code, at in self._last_stored.items() if at < tables_before]:
            del self.logs[code], self._last_stored[code]
            self._expired.add(code)
        for name, codes in self._lists.items():
            self._lists[name] = {n: code for n, code in codes.items() if code in self.logs}
        for name in [name for name, (at, _) in self._records.items() if at < records_before]:
            del self._records[name]
            self._expired.add(name)

    async def has_expired(self, name: str) -> bool:
        return name in self._expired

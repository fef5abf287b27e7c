"""Reads rows straight from a SQLite file's pages, as https://sqlite.org/fileformat.html has them.

SQL reaches a row only through the pages above it, so one bad page can hide a whole table. Here each
page is read by itself, and it is left to the caller to tell a sound row from a damaged one.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress

from roundkeeper.store.sqlite_tables import Row

PAGE_BYTES = 4096
RESERVED_AT = 20
"""Where the file's header says how many bytes at the end of each page are not used."""

_TABLE_LEAF, _INDEX_LEAF, _INDEX_BRANCH = 13, 10, 2
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_UNREADABLE = (ValueError, LookupError, struct.error)


class Pages:
    def __init__(self, content: bytes, journal: bytes, reserved: int) -> None:
        """`journal` is the write-ahead log, whose committed pages are the newer."""
        whole = memoryview(content)
        starts = range(0, len(content), PAGE_BYTES)
        self._pages = {n: whole[at : at + PAGE_BYTES] for n, at in enumerate(starts, 1)}
        self._pages |= _committed(memoryview(journal))
        self._usable = PAGE_BYTES - reserved

    def rows(self) -> list[Row]:
        """Of all tables together. Those of any one table are in the order of their rowids."""
        found = []
        for page, at in self._cells(_TABLE_LEAF):
            with suppress(*_UNREADABLE):
                size, at = _varint(page, at)
                rowid, at = _varint(page, at)
                found.append((rowid, _record(self._payload(page, at, size))))
        return [row for _, row in sorted(found, key=lambda each: each[0])]

    def keys(self) -> Iterator[Row]:
        """Of all indexes together. Each ends with its row's rowid."""
        for kind, skipped in ((_INDEX_LEAF, 0), (_INDEX_BRANCH, 4)):
            for page, at in self._cells(kind):
                with suppress(*_UNREADABLE):
                    size, at = _varint(page, at + skipped)
                    yield _record(bytes(page[at : at + size]))

    def _cells(self, kind: int) -> Iterator[tuple[memoryview, int]]:
        first = 12 if kind == _INDEX_BRANCH else 8
        for page in self._pages.values():
            if page[0] == kind:
                with suppress(*_UNREADABLE):
                    for number in range(int.from_bytes(page[3:5])):
                        yield page, struct.unpack_from(">H", page, first + 2 * number)[0]

    def _payload(self, page: memoryview, at: int, size: int) -> bytes:
        """A long one has its start in the page, and the rest in a chain of overflow pages."""
        usable, here = self._usable, size
        if size > usable * len(self._pages):
            raise ValueError("longer than the file")
        if size > usable - 35:
            least = (usable - 12) * 32 // 255 - 23
            here = least + (size - least) % (usable - 4)
            here = here if here <= usable - 35 else least
        payload, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
        for _ in range(-(-(size - here) // (usable - 4))):
            overflow = self._pages[int.from_bytes(link)]
            payload += overflow[4:usable]
            link = overflow[:4]
        return bytes(payload[:size])


def _committed(journal: memoryview) -> dict[int, memoryview]:
    """Frames left from before the journal was last restarted have another salt than its header."""
    committed: dict[int, memoryview] = {}
    pending: dict[int, memoryview] = {}
    for at in range(32, len(journal) - 24 - PAGE_BYTES + 1, 24 + PAGE_BYTES):
        if journal[at + 8 : at + 16] == journal[16:24]:
            number, ends_a_commit = struct.unpack_from(">II", journal, at)
            pending[number] = journal[at + 24 : at + 24 + PAGE_BYTES]
            if ends_a_commit:
                committed, pending = committed | pending, {}
    return committed


def _varint(data: bytes | memoryview, at: int) -> tuple[int, int]:
    """Its value, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    return value << 8 | data[at + 8], at + 9


def _record(payload: bytes) -> Row:
    """Our tables hold only integers, text and NULL."""
    start, at = _varint(payload, 0)
    header_ends, values = start, list[object]()
    while at < header_ends:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        is_text = kind >= 13 and kind % 2
        size = (kind - 13) // 2 if is_text else _INTEGER_BYTES[kind]
        data, start = payload[start : start + size], start + size
        values.append(data.decode() if is_text else int.from_bytes(data, signed=True))
    if start != len(payload):
        raise ValueError("the values do not fill the record")
    return tuple(values)

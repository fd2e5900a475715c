"""Tables in a web page. Some schools' tools export one under the name of a workbook."""

import re
from html.parser import HTMLParser

from ardoise.files.rows import MOST_COLUMNS, Tab, tab_of

PAGE = re.compile(r"\s*<(\?xml|!doctype|html|head|meta|body|table)\b", re.IGNORECASE)


class _Cells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[dict[int, str]] = []
        self._column: int | None = None
        self._next = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr":
            self.rows.append({})
            self._column, self._next = None, 0
        elif tag in ("td", "th") and self.rows:
            span = re.match("[1-9][0-9]{0,2}", dict(attrs).get("colspan") or "")
            self._column, self._next = self._next, min(self._next + int(span[0] if span else 1), MOST_COLUMNS)
        elif tag in ("br", "p", "div"):
            self._add("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table"):
            self._column = None

    def handle_data(self, data: str) -> None:
        self._add(re.sub(r"\s+", " ", data))

    def _add(self, text: str) -> None:
        if self._column is not None:
            self.rows[-1][self._column] = self.rows[-1].get(self._column, "") + text


def read_web_page(text: str) -> Tab:
    cells = _Cells()
    cells.feed(text)
    return tab_of((number, row.items()) for number, row in enumerate(cells.rows, start=1))

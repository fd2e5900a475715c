"""The days that a teacher looks at."""

from datetime import date

from msgspec import Struct

from ardoise.engine.refusal import Refusal
from ardoise.locale import Language, Message, _
from ardoise.progress.daily import read_day
from ardoise.store.answers import ALWAYS, Period
from ardoise.store.database import DAY, EPOCH, MINUTE, Moment, day_of

FARTHEST_ZONE = 14 * 60


class Span(Struct, frozen=True):
    """Both days are in it, and either end may be open. `zone` is the teacher's, in minutes east of Greenwich."""

    first: date | None = None
    last: date | None = None
    zone: int = 0

    @property
    def period(self) -> Period:
        start = self._start_of(self.first) if self.first else ALWAYS.start
        return Period(start, self._start_of(self.last) + DAY if self.last else ALWAYS.end)

    def day_of(self, at: Moment) -> date:
        return day_of(at, self.zone)

    def said(self, now: Moment, lang: Language) -> Message:
        """
        >>> str(Span(date(2027, 1, 4), date(2027, 2, 5)).said(0, "fr"))
        'From 04/01/2027 to 05/02/2027'
        """
        last = write_day(self.last or self.day_of(now), lang)
        if self.first is None:
            return _("Up to {last}", last=last)
        return _("From {first} to {last}", first=write_day(self.first, lang), last=last)

    def _start_of(self, day: date) -> Moment:
        return (day - EPOCH).days * DAY - self.zone * MINUTE


def read_span(first: str | None, last: str | None, zone: int = 0) -> Span:
    span = Span(read_day(first) if first else None, read_day(last) if last else None, zone)
    if span.first and span.last and span.last < span.first:
        raise Refusal("bad-day", _("The period ends before it starts."))
    return span


def write_day(day: date, lang: Language) -> str:
    """English has two orders, so it gets the one that nobody misreads."""
    return f"{day:%d/%m/%Y}" if lang == "fr" else day.isoformat()

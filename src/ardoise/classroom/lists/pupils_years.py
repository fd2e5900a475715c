"""Each pupil's school year: from their row, from a merged cell above it, or from the title that they come under."""

from collections.abc import Iterator

from ardoise.classroom.lists.columns import Column, name_places
from ardoise.classroom.lists.layouts import TableRow
from ardoise.classroom.lists.rows import name_cells
from ardoise.classroom.lists.years import only_years, without_year, year_in, years_in

TICKS = ("x", "1", "oui", "yes", "✓", "✔")


def years_of(rows: list[TableRow], columns: list[Column]) -> Iterator[str | None]:
    """One for each row."""
    names = name_places(columns)
    own = next((column for column in columns if column.role == "year"), None)
    ticked = [column for column in columns if only_years(column.title)]
    is_merged = own is not None and _is_merged(own, names, rows)
    above = None
    for row in rows:
        cell = row.cells.get(own.place) if own else None
        written = cell.text if cell and cell.kind != "nothing" else ""
        if not row.is_pupil:
            is_person = row.role == "ignored" and written and name_cells(row, names)
            if years_in(title := " ".join(row.texts)) and not is_person:
                above = year_in(title)
            yield None
        elif written:
            # In a class of two years, the title tells which.
            year = year_in(written, is_class=True) or (above if above in years_in(written) else None)
            above = year if is_merged else above
            yield _beside_name(row, names) or year
        else:
            yield _beside_name(row, names) or _ticked(row, ticked) or above


def _is_merged(column: Column, names: list[int], rows: list[TableRow]) -> bool:
    """Whether each year is written once, to the left of its first pupil."""
    first = next((row for row in rows if row.role == "pupil"), None)
    is_once = column.distinct == len(column.texts) and all(column.place < place for place in names)
    return is_once and first is not None and column.place in first.cells


def _beside_name(row: TableRow, names: list[int]) -> str | None:
    return next((year_in(cell.text) for cell in name_cells(row, names) if without_year(cell.text) != cell.text), None)


def _ticked(row: TableRow, columns: list[Column]) -> str | None:
    found = [one.title for one in columns if one.place in row.cells and row.cells[one.place].text.lower() in TICKS]
    return year_in(" ".join(found))

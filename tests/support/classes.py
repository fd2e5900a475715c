"""One class, and the ways in which a teacher might lay it out and save it."""

import csv
import io
import subprocess

import ardoise

TRAY = {"grid": "8534/3125/6498/2607", "target": 24}
CLASS = {
    "Zoé Lefèvre": ["(6-3)x8", "6*4+0", "1+2=3x8=24"],
    "Noël d’Arc": ["1+2x8", "8*(6-3)", "(6-3)×8"],
    "Anaïs": ["6-3=3\n3x8=24", "5x4+3=23"],
    "Malo": [],
    "Œdipe": ["8x3+0", "je sais pas", "6x4+1=24"],
}
MARKS = {
    "zoé lefèvre": (16, ["right", "right", "right"]),
    "noël d’arc": (-2, ["wrong", "right", "repeat"]),
    "anaïs": (2, ["right", "near"]),
    "malo": (0, []),
    "œdipe": (-8, ["wrong", "unreadable", "wrong"]),
}

LAYOUTS = {
    "a row per answer": [
        ["Élève", "Réponse"],
        *([name, answer] for name, answers in CLASS.items() for answer in answers or [""]),
    ],
    "a row per pupil": [
        ["Name", "Answer 1", "Answer 2", "Answer 3"],
        *([name, *answers] for name, answers in CLASS.items()),
    ],
    "lines in a cell": [["NOM", "CALCULS"], *([name, "\n".join(answers)] for name, answers in CLASS.items())],
    "a list in a cell": [
        ["pupil", "answers"],
        *([name, " ; ".join(answers).replace("\n", ", ")] for name, answers in CLASS.items()),
    ],
    "merged names": [
        ["Nom de l'élève", "Solution"],
        *(["" if at else name, answer] for name, answers in CLASS.items() for at, answer in enumerate(answers or [""])),
    ],
    "a title, empty rows and columns": [
        ["Nombre unique, CM1-CM2, le 12/03/2026"],
        ["Nom :", "Mme Durand"],
        [],
        ["", "Prénom", "", "Réponse n°1", "Réponse n°2", "Réponse n°3"],
        *(row for name, answers in CLASS.items() for row in (["", f" {name.upper()} ", "", *answers], ["", "", ""])),
    ],
    "a form's export": [
        ["Horodateur", "Note", "Tes calculs pour 24 ?", "Ton prénom"],
        *(["12/03/2026 09:14:03", "12/20", "\n".join(answers), name] for name, answers in CLASS.items()),
    ],
    "no header": [[name, *answers] for name, answers in CLASS.items()],
    "a column per pupil": [list(CLASS), *([(answers + [""] * 3)[at] for answers in CLASS.values()] for at in range(3))],
}


def as_csv(rows, separator=";", encoding="utf-8", line_end="\n"):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n").writerows(rows)
    return file.getvalue().replace("\n", line_end).encode(encoding)


def as_xlsx(*sheets):
    """Values keep their types, and a text that starts with = is a formula."""
    from openpyxl import Workbook

    book, file = Workbook(), io.BytesIO()
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet() if place else book.active
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_ods(rows):
    from odfdo import Cell, Document, Paragraph, Row, Table

    def cell(value):
        if not isinstance(value, str):
            return Cell(value)
        if value.startswith("="):
            return Cell(0, formula=f"of:{value}")
        made = Cell()
        for line in value.splitlines():
            made.append(Paragraph(line))
        return made

    table = Table("Feuille1")
    for values in rows:
        table.append_row(row := Row(), clone=False)
        row.extend_cells(map(cell, values))
    document, file = Document("spreadsheet"), io.BytesIO()
    document.body.clear()
    document.body.append(table)
    document.save(file)
    return file.getvalue()


def converted(folder, names, kind):
    """Opened and saved by a French LibreOffice, which recognises dates and formulas as when they are typed."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    options = ["--headless", "--infilter=CSV:59,34,76,1,,1036,false,true", "--convert-to", kind]
    subprocess.run(["soffice", profile, *options, *names], cwd=folder, check=True, capture_output=True)
    return [(folder / name).with_suffix(f".{kind}").read_bytes() for name in names]


def mark(given, game="unique-1", **puzzle):
    return ardoise.mark(game, given.encode() if isinstance(given, str) else given, **(puzzle or TRAY))


def marks(report):
    return {
        player["name"].lower(): (player["points"], [answer["verdict"] for answer in player["answers"]])
        for player in report["players"]
    }

"""Coverage-guided fuzzing of marking: any file must give a report that can be exported, or a `Refusal`.

python -m tests.fuzz.fuzz_class_files text|xlsx|ods -max_total_time=60
"""

import io
import sys
import tempfile
import zipfile
from pathlib import Path

PARTS = {"xlsx": "xl/worksheets/sheet1.xml", "ods": "content.xml"}
CHANGED = ["=(5+3)/4", "06/03/2001", "6:03:01", "#NOM?", "6-mars", "A8Z1-00CV-1234"]


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def main():
    import atheris

    with atheris.instrument_imports(include=["ardoise"]):
        from ardoise import Refusal
        from ardoise.classroom.lists.reading import read_class
        from ardoise.classroom.marking.answers import Marking, mark_answers
        from ardoise.classroom.marking.report_files import export
    from tests.support import classes

    kind = sys.argv[1]
    save = {"text": classes.as_csv, "xlsx": classes.as_xlsx, "ods": classes.as_ods}[kind]
    files = [save(rows) for rows in (*classes.LAYOUTS.values(), [["Nom", "Réponse"], ["Zoé", *CHANGED]])]
    # A changed byte in an archive only fails its checksum, so in a workbook it is the sheet that changes.
    examples = [unpacked(file)[PARTS[kind]] for file in files] if kind in PARTS else [*files, b"Ada : 6x4+0\n= 24"]
    others = unpacked(files[0]) if kind in PARTS else {}
    corpus = tempfile.mkdtemp(prefix="ardoise-corpus-")
    for number, example in enumerate(examples):
        Path(corpus, str(number)).write_bytes(example)

    def one_input(data):
        file = packed(others | {PARTS[kind]: data}) if others else data
        game = ("unique-1", "suite", "escargot")[len(data) % 3]
        try:
            read_class(file)
            export(mark_answers(Marking(game, classes.TRAY, file)), "csv" if len(data) % 16 else "xlsx", "fr")
        except Refusal as refusal:
            refusal.to_json("fr")

    atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()

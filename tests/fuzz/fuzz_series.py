"""Coverage-guided fuzzing of the series file's reader: any input gives a `Refusal`, or a series that saves and reopens.

python -m tests.fuzz.fuzz_series -max_total_time=60
"""

import json
import sys
import tempfile
from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "fixtures" / "series-1.json"
ODD_VALUES = [None, True, 1e400, -1, "\ud800", "e\u0301\x00\u00a0 ", [], {}, [[]], {"code": {}}]


def examples():
    text = SAMPLE.read_text("utf-8")
    yield from (text.encode(encoding) for encoding in ("utf-8", "utf-16", "cp1252"))
    document = json.loads(text)
    for value in ODD_VALUES:
        yield from (json.dumps(document | {key: value}).encode() for key in document)
        entry = document["puzzles"][0]
        yield from (json.dumps(document | {"puzzles": [entry | {key: value}]}).encode() for key in entry)


def main():
    import atheris

    with atheris.instrument_imports(include=["ardoise"]):
        from ardoise import Refusal
        from ardoise.classroom.series.file import read_series, write_series

    def one_input(data):
        try:
            series = read_series(data)
        except Refusal as refusal:
            json.dumps(refusal.to_json("fr"), ensure_ascii=False).encode()
        else:
            assert read_series(write_series(series)) == series

    with tempfile.TemporaryDirectory(prefix="ardoise-corpus-") as corpus:
        for number, example in enumerate(examples()):
            Path(corpus, str(number)).write_bytes(example)
        atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[1:]], one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()

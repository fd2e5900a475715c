"""Coverage-guided fuzzing of one reader: any input must give a result or a `Refusal`.

python -m tests.fuzz.fuzz_readers code|card|grid|kit|record|progress|school_class -max_total_time=60
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
POSITIONS = [
    ("unique-1", "grid", {"targets": [24], "answers": ["(6-3)x8"]}, ["8534/3125/6498/2607", "8;5;3;4\r\n" * 4]),
    ("appat", "dice", {"targets": [1, 2, 4, 9]}, ["1, 2 3;4"]),
    ("echec", "rows", {}, ["2+1=3\n*\n4\n=\n8", "2\t×\t4\t=\t8"]),
    ("echec", "tiles", {"rows": ["2+1=3"]}, ["45 J"]),
    ("cogitus", "board", {}, ["65..371/.65.7.8/8.4312./362..47/.4.541./316..28/8.5.72.", ";;;;;;\n" * 6 + "1;;;;;;"]),
    ("cible", "grid", {"targets": [12], "answers": ["8+4"], "rules": {"dice": 2}}, ["84/31", "853/312/649"]),
    ("escargot", "signs", {"grid": "8534/3125/6498/2607", "answers": ["+" * 14]}, ["+?-*?+??+-+?++"]),
]


def code(data):
    from ardoise import Match, Refusal
    from ardoise.games.codes import read_code, spell

    with suppress(Refusal):
        read_code(data.decode(errors="surrogateescape"))
    # A random text fails the check, so the bytes also go in as a code's number.
    opened = read_code(spell(int.from_bytes(data[:60], "little")))
    assert read_code(opened.code) == opened
    Match(opened.game, code=opened.code).view(0)


def card(data):
    """What passes for a card or a key is neither the other, nor changed by reading it again."""
    from ardoise import Refusal
    from ardoise.classroom.classes.cards import read_card, read_key

    typed, taken = data.decode(errors="surrogateescape"), []
    for read in (read_card, read_key):
        with suppress(Refusal):
            taken.append((read, read(typed)))
    assert len(taken) <= 1
    assert all(printed.isascii() and read(printed) == printed for read, printed in taken)


def grid(data):
    """The first byte picks what is typed: a tray, dice, signs, an Échec grid, tiles or a Cogitus board."""
    from ardoise import check

    game, key, others, _examples = POSITIONS[sum(data[:1]) % len(POSITIONS)]
    checked = check(game, lang="fr", **others, **{key: data[1:].decode(errors="surrogateescape")})
    json.dumps(checked, ensure_ascii=False).encode()


def kit(data):
    from ardoise.files.kits import read_kit
    from ardoise.files.text import decode_text

    read_kit(decode_text(data))


def record(data):
    from ardoise import Match

    Match.load(data).review(0)


def progress(data):
    from ardoise.progress.file import write_progress
    from tests.support.progress import read_progress

    saved = read_progress(data)
    assert read_progress(write_progress(saved)) == saved


def school_class(data):
    import msgspec

    from ardoise.classroom.classes.file import open_class
    from ardoise.files.kits import default_kit
    from ardoise.progress.file import check_games

    saved, files = open_class(data, default_kit())
    for batch in (batch for file in files if file for batch in file.batches):
        check_games(batch)
    assert open_class(msgspec.json.encode(saved), default_kit())[0] == saved


READERS = {each.__name__: each for each in (code, card, grid, kit, record, progress, school_class)}


def released(pattern):
    return (json.loads(line) for file in sorted(FIXTURES.glob(pattern)) for line in file.read_bytes().splitlines())


def examples(reader):
    from ardoise.classroom.classes.cards import new_card, new_key
    from ardoise.files.kits import DEFAULT_KIT_FILE
    from ardoise.games.codes import ALPHABET, BASE

    if reader is kit:
        yield from (DEFAULT_KIT_FILE.read_bytes(), b"[echec]\njokers = 2", b"dice = [" + b'"123456",' * 16 + b"]")
    if reader is card:
        yield from (text.encode() for text in (new_card(), new_key(), new_card().lower().replace("-", " ")))
    for line in released("codes-*.jsonl") if reader is code else ():
        marks = line["code"].replace("-", "")[1:-2]
        yield sum(ALPHABET.index(mark) * BASE**place for place, mark in enumerate(marks)).to_bytes(60, "little")
    for number, (*_position, typed) in enumerate(POSITIONS if reader is grid else ()):
        yield from (bytes([number]) + text.encode() for text in typed)
    for line in released("matches-*.jsonl") if reader is record else ():
        yield json.dumps(line["record"]).encode()
    for path in FIXTURES.glob("progress-*.json") if reader is progress else ():
        file = json.loads(path.read_bytes())
        yield from (json.dumps(file | {"games": [game]}).encode() for game in file["games"])
    for path in FIXTURES.glob("class-*.json") if reader is school_class else ():
        file = json.loads(path.read_bytes())
        yield from (json.dumps(file | {"pupils": [pupil]}).encode() for pupil in file["pupils"])
        yield json.dumps(file | {"work": [], "pupils": [each | {"progress": None} for each in file["pupils"]]}).encode()


def main():
    import atheris

    reader = READERS[sys.argv[1]]
    with atheris.instrument_imports(include=["ardoise", "tomllib"]):
        from ardoise import Refusal

        corpus = tempfile.mkdtemp(prefix="ardoise-corpus-")
        for number, example in enumerate(examples(reader)):
            Path(corpus, str(number)).write_bytes(example)
            reader(example)  # what it imports on first use is instrumented too, and a stale example fails here

    def one_input(data):
        try:
            reader(data)
        except Refusal as refusal:
            refusal.to_json("fr")

    atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()

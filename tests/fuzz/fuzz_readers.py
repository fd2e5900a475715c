"""Coverage-guided fuzzing of one reader: any input must give a result or a `Refusal`.

python -m tests.fuzz.fuzz_readers code|grid|kit|record|progress -max_total_time=60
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


def grid(data):
    """The first byte picks what is typed: a tray, dice, an Échec grid, tiles or a Cogitus board."""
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


def examples(reader):
    from ardoise import deal
    from ardoise.files.kits import DEFAULT_KIT_FILE
    from ardoise.games import REGISTRY
    from ardoise.games.codes import ALPHABET, BASE

    if reader is kit:
        yield from (DEFAULT_KIT_FILE.read_bytes(), b"[echec]\njokers = 2", b"dice = [" + b'"123456",' * 16 + b"]")
    for game in REGISTRY if reader is code else ():
        marks = deal(game)["code"].replace("-", "")[1:-2]
        yield sum(ALPHABET.index(mark) * BASE**place for place, mark in enumerate(marks)).to_bytes(60, "little")
    for number, (*_position, typed) in enumerate(POSITIONS if reader is grid else ()):
        yield from (bytes([number]) + text.encode() for text in typed)
    for line in (FIXTURES / "matches-1.jsonl").read_bytes().splitlines() if reader is record else ():
        yield json.dumps(json.loads(line)["record"]).encode()
    if reader is progress:
        file = json.loads((FIXTURES / "progress-1-every-game.json").read_bytes())
        yield from (json.dumps(file | {"games": [game]}).encode() for game in file["games"])


def main():
    import atheris

    reader = {each.__name__: each for each in (code, grid, kit, record, progress)}[sys.argv[1]]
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

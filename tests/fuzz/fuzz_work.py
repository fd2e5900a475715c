"""Coverage-guided fuzzing of work links and hand-ins: any input is refused, or plays, or replays.

python -m tests.fuzz.fuzz_work -max_total_time=60

An input is read as text, and also wrapped as a parcel's JSON, since chance would never get past the checksum.
"""

import json
import sys
import tempfile
import zlib
from pathlib import Path

GAMES = [(game, {}) for game in ("cible", "unique-1", "appat", "echec", "cogitus")]
GAMES += [(game, {"enigma": True}) for game in ("escargot", "cogitus")]


def main():
    import atheris
    import msgspec

    with atheris.instrument_imports(include=["ardoise.classroom.work", "ardoise.games.codes", "ardoise.engine"]):
        from ardoise import Refusal
        from ardoise.classroom.series.dealing import deal_series
        from ardoise.classroom.work import parcels
        from ardoise.classroom.work.dealing import from_series
        from ardoise.classroom.work.homework import read_outgoing
        from ardoise.classroom.work.pieces import cover_of
        from ardoise.classroom.work.playing import header_of, part_plan
        from ardoise.classroom.work.replaying import moves_in, play_again
        from ardoise.engine.chance import Chance
        from ardoise.engine.record import Record
        from ardoise.files.kits import default_kit
        from ardoise.locale import to_json
        from tests.support.random_play import AlonePlay

    kit, headers, examples = default_kit(), {}, []
    for number, (game, rules) in enumerate(GAMES):
        work = from_series(deal_series([game], 1, Chance(0), kit, year="CE2", rules=rules), kit)
        header = headers[f"{number:010}"] = header_of(part_plan(work, 0, None, kit))
        played = AlonePlay(header.setup, header.seats, 0, 10)
        list(played)
        moves = moves_in(Record(header, tuple(played.entries)))[:8]
        examples += [
            parcels.Outgoing([work], "https://a.example/"),
            parcels.HandIn(f"{number:010}", "", [parcels.Played(0, moves)]),
        ]

    def read(text):
        for _written, parcel in parcels.find_parcels(text):
            if isinstance(parcel, parcels.HandIn) and parcel.work in headers:
                for part in parcel.parts:
                    play_again(headers[parcel.work], part.moves)
        sent = read_outgoing(text, kit)
        json.dumps(to_json([cover_of(work) for work in sent.works]), ensure_ascii=False).encode()
        assert read_outgoing(parcels.write_parcel(sent), kit).works[0].parts == sent.works[0].parts

    def one_input(data):
        for text in (data.decode(errors="replace"), parcels.wrap(zlib.compress(data, wbits=-15))):
            try:
                read(text)
            except Refusal as refusal:
                json.dumps(refusal.to_json("fr"), ensure_ascii=False).encode()

    with tempfile.TemporaryDirectory(prefix="ardoise-corpus-") as corpus:
        for number, example in enumerate(examples):
            Path(corpus, f"{number}.json").write_bytes(msgspec.json.encode(example))
            Path(corpus, f"{number}.txt").write_text(parcels.write_parcel(example))
        atheris.Setup([sys.argv[0], corpus, "-timeout=20", *sys.argv[1:]], one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main()

"""Reading what an earlier release stored, which lacks the house rules that were added since."""

from collections.abc import Mapping

from msgspec.structs import replace

from ardoise.engine.options import Rules
from ardoise.engine.record import Header, Record, decode_entries, decode_header
from ardoise.engine.table import Table
from ardoise.games import find_box, find_game


def complete_rules(game: str, stored: Rules) -> Rules:
    """A missing rule gets its baseline, not its default, so that the game plays as it did."""
    table, options = find_box(game).code_rules(game), find_game(game).card.options
    return stored | {option.name: table[option.name].baseline for option in options if option.name not in stored}


def read_header(stored: object) -> Header:
    header = decode_header(stored)
    return replace(header, setup=replace(header.setup, rules=complete_rules(header.setup.game, header.setup.rules)))


def new_table(header: Header, seed: str = "") -> Table:
    """Before its first event. A match that is only replayed draws nothing, and needs no seed."""
    return Table.open(find_game(header.setup.game), header, seed)


def read_record(stored: Mapping[str, object]) -> Record:
    """The record that `to_json` wrote."""
    header = read_header(stored.get("header"))
    return Record(header, decode_entries(find_game(header.setup.game), stored.get("entries")))

"""Adding lines to a sketch, one at a time, each the best of a few drafts."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ardoise.engine.chance import Chance
from ardoise.games.echec.grid import ACROSS, SIZE
from ardoise.games.echec.lines import compares, judge_line, numbers_of
from ardoise.games.echec.rules import HouseRules
from ardoise.games.echec.solver.drafts import PLAIN, Draft, Drafter
from ardoise.games.echec.solver.sketch import Placed, Sketch
from ardoise.games.echec.tiles import DIGITS, JOKER, OPERATORS, coloured_tile

TRIES: Final = 90
"""The most drafts for one line."""
CHOICE: Final = 5
"""How many good drafts are enough to choose from."""
CROWD: Final = 28
"""From this many tiles on, room is short and longer numbers save some."""
LONGEST_COMPARISON: Final = 6
"""In digits, where the rules set no limit."""


class Loose(NamedTuple):
    """What is still to be laid."""

    tiles: str
    signs: str


class Filler:
    """Lays `tiles` and the coloured `signs`. `work` counts the drafts tried so far."""

    def __init__(
        self, tiles: str, signs: str, rules: HouseRules, chance: Chance, card: int | None, to_draw: bool
    ) -> None:
        self.work = 0
        self.tolerance = PLAIN
        """The most awkwardness that a line may have."""
        self.fussy = True
        """Whether the less awkward of two lines is the better one."""
        self._tiles, self._signs, self._rules, self._chance = tiles, signs, rules, chance
        self._card, self._to_draw = str(card), to_draw
        self._crowded = len(tiles) >= CROWD
        self._drafter = Drafter(rules.operations, rules.precedence, chance, both_sides=rules.both_sides)

    def loose(self, sketch: Sketch) -> Loose:
        tiles, signs = self._tiles, self._signs
        for cell, face in sketch.faces.items():
            if cell in sketch.jokers:
                tiles = tiles.replace(JOKER, "", 1)
            elif face in DIGITS:
                tiles = tiles.replace(face, "", 1)
            else:
                signs = signs.replace(coloured_tile(face), "", 1)
        return Loose(tiles, signs)

    def fill(self, sketch: Sketch, most: int = SIZE * SIZE) -> Sketch:
        """Adds up to `most` lines, then puts spare jokers in the place of white signs."""
        self.work += 2 + len(sketch.lines) * 2  # looking at the grid takes about as long as so many drafts
        for _ in range(most):
            loose = self.loose(sketch)
            longer = self._add_line(sketch, loose) if loose.tiles else None
            if longer is None:
                return self._spend_jokers(sketch)
            sketch = longer
        return sketch

    def _add_line(self, sketch: Sketch, loose: Loose) -> Sketch | None:
        best: tuple[int, Placed, list[int]] | None = None
        found, tolerance = 0, self.tolerance + self._rules.fewest_signs // 2
        for draft in self._drafts(sketch, loose):
            if draft is None or draft.awkwardness > tolerance or len(draft.text) > SIZE:
                continue
            placing = self._place(sketch, draft, loose.tiles)
            if placing is None or judge_line(draft.text, self._rules) != "true":
                continue
            line, jokers, rest = placing
            after = Loose(rest, _signs_after(loose.signs, line, sketch))
            merit = self._merit(line, loose, after) - len(jokers)
            if best is None or merit > best[0]:
                best = merit, line, jokers
            # Comparisons come too easily to end the search for an equality.
            found += not compares(line.text)
            if found >= (CHOICE if any(after) else 2):
                break
        return best and sketch.adding(best[1], best[2])

    def _drafts(self, sketch: Sketch, loose: Loose) -> Iterator[Draft | None]:
        rules, below, drafter = self._rules, self._chance.below, self._drafter
        wanted = "".join(sign for sign in loose.signs if sign in rules.operations)
        fewest = max(rules.fewest_signs - 1, 0)
        longest = min(rules.longest_comparison or SIZE, max(LONGEST_COMPARISON, fewest + 2))
        may_compare = not rules.comparisons or len(sketch.comparisons) < rules.comparisons
        crosses = rules.crossword or len(loose.tiles) < fewest + 7
        laid = [face for face in sketch.openings if face in DIGITS] if crosses else []
        for turn in range(TRIES if len(loose.tiles) + bool(laid) >= fewest + 2 else 0):
            self.work += 1
            borrows = laid and (len(loose.tiles) < fewest + 2 or below(3) < 1 + rules.crossword)
            digits = loose.tiles + laid[below(len(laid))] if borrows else loose.tiles
            room = len(digits) - 2
            # A comparison takes any digits, so it is kept for the last ones, or for when nothing else works.
            if may_compare and (turn % 2 if len(digits) <= longest else turn > TRIES - 8):
                count = min(len(digits), longest)
                most = count - 2
                signs = drafter.signs(max(fewest, min(most, len(wanted)) if below(3) else below(most + 1)), wanted)
                yield drafter.comparison(digits, count, signs)
            elif room:
                count = min(room, max(fewest, (1, 1, 1, 1, 1, 2, 2, 2, 3)[below(9)]))
                wide = 60 if self._crowded else 35
                yield drafter.equality(digits, drafter.signs(count, wanted), wide if count == 1 else wide // count)

    def _place(self, sketch: Sketch, draft: Draft, tiles: str) -> tuple[Placed, list[int], str] | None:
        """The line in place, its jokers' cells and the tiles left; None if it fits nowhere or a tile is lacking."""
        text = draft.text
        if not (self._rules.crossword and sketch.lines):
            paid = _pay(text, tiles)
            place = self._first_place(sketch, len(text)) if paid else None
            if paid and place:
                line = Placed(text, *place, draft.awkwardness)
                return line, [line.cells[at] for at in paid[0]], paid[1]
        for at, opening in self._chance.shuffled(sketch.crossings(text)):
            paid = _pay(f"{text[:at]} {text[at + 1 :]}", tiles)
            if paid and paid[1] != tiles:
                line = Placed(text, opening.cell - at * opening.step, opening.step, draft.awkwardness)
                return line, [line.cells[at] for at in paid[0]], paid[1]
        return None

    def _first_place(self, sketch: Sketch, length: int) -> tuple[int, int] | None:
        if self._rules.crossword:
            return SIZE // 2 * SIZE + (SIZE - length) // 4 * 2, ACROSS
        return sketch.place_apart(length)

    def _merit(self, line: Placed, before: Loose, after: Loose) -> int:
        used = len(before.tiles) - len(after.tiles)
        merit = (1 if self._to_draw else 4) * (len(before.signs) - len(after.signs))
        merit -= 2 * line.awkwardness * self.fussy
        # Zeros are the hardest to place, so they go while there is still a choice.
        merit += 3 * (before.tiles.count("0") - after.tiles.count("0"))
        merit += 4 * used - 2 * len(line.text) if self._crowded else used - sum(map(line.text.count, OPERATORS))
        merit += 6 * (self._card in numbers_of(line.text)) - 4 * compares(line.text)
        # The signs that are left need digits to stand between, unless more are coming.
        needed = len(after.signs.replace("<", "")) + 2 if after.signs and not self._to_draw else 0
        shortest = max(2, self._rules.fewest_signs + 1)
        merit -= 6 * max(needed - len(after.tiles), 0) + 6 * (0 < len(after.tiles) < shortest)
        return merit + 20 * (not any(after)) + 4 * (not after.tiles)

    def _spend_jokers(self, sketch: Sketch) -> Sketch:
        loose = self.loose(sketch)
        for cell in sorted(sketch.faces, key=lambda cell: sketch.faces[cell] != "=") if JOKER in loose.tiles else ():
            if JOKER in loose.tiles and sketch.faces[cell] not in DIGITS:
                spent = Sketch(sketch.lines, {*sketch.jokers, cell})
                if (rest := self.loose(spent)).signs == loose.signs:
                    sketch, loose = spent, rest
        return sketch


def _pay(text: str, tiles: str) -> tuple[list[int], str] | None:
    """The places in the text that need a joker, and the tiles left."""
    jokers = []
    for at, face in enumerate(text):
        if face in DIGITS:
            if face not in tiles:
                face = JOKER
                jokers.append(at)
            if face not in tiles:
                return None
            tiles = tiles.replace(face, "", 1)
    return jokers, tiles


def _signs_after(signs: str, line: Placed, sketch: Sketch) -> str:
    for cell, face in zip(line.cells, line.text, strict=True):
        if cell not in sketch.faces:
            signs = signs.replace(coloured_tile(face), "", 1)
    return signs

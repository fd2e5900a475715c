"""A dice puzzle on the classroom wall: the class answers as one, and solutions take turns with its answers."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from ardoise.arithmetic.signs import plain_signs, printed
from ardoise.engine.checkpoint import checkpoint
from ardoise.engine.refusal import Refusal
from ardoise.engine.setup import Kit
from ardoise.games.codes import Opened
from ardoise.games.dice.enigma.solving import filled, reasoned
from ardoise.games.dice.enigma.words import reason
from ardoise.games.dice.notation import notation_of, show, show_answer
from ardoise.games.dice.presentation.instructions import notes
from ardoise.games.dice.presentation.pictures import snail_picture, tray_picture
from ardoise.games.dice.puzzle import dice_puzzle
from ardoise.games.dice.referee.explain import explain, refusal
from ardoise.games.dice.referee.judgement import Judgement
from ardoise.games.dice.referee.judging import judge, with_repeats
from ardoise.games.dice.rounds.board import Board
from ardoise.games.dice.rounds.game import variant_of
from ardoise.games.dice.rounds.state import Round, Slate
from ardoise.games.dice.rules import resolved
from ardoise.games.dice.sameness import solution_key
from ardoise.games.dice.solver.solution import Solution
from ardoise.games.dice.suite import STEPS
from ardoise.games.dice.tray import CELLS, CENTRE, GAP, SOLO_HAND, SPIRAL, read_any_grid
from ardoise.games.presentation.wall import Happened, Poster, Reveal
from ardoise.locale import Message, _, ngettext

KEY = "dice"
SOLUTIONS_SHOWN = {"suite": STEPS, "escargot": 2, "cible": 1}
USUALLY_SHOWN = 5


class WallLine(Struct, frozen=True, kw_only=True):
    text: str
    verdict: str | None
    """None for a solution."""
    message: Message | None = None
    points: int = 0
    cells: tuple[int, ...]
    target: int | None
    signs: str
    steps: Sequence[str] = ()
    slot: int | None = None
    """The gap of an enigma that this line fills. Its `signs` have a `?` in those still open."""


class Wall(Struct, frozen=True, kw_only=True):
    board: Board
    notes: list[Message]
    """The house rules that change what is right."""
    turns: int
    lines: list[WallLine]
    summary: Message | None
    more: bool
    """Whether a solution is left to reveal."""
    enough: bool
    """Whether the class has seen enough solutions to go on to the next puzzle."""


def live(opened: Opened, happened: Happened, kit: Kit) -> Wall:
    play = _class_play(opened, happened.turn)
    for call in happened.calls:
        checkpoint()
        if call is None:
            play.reveal()
        else:
            play.answer(call)
    more = play.next_solution() is not None
    return Wall(
        board=play.variant.board(play.played, 0, play.rules),
        notes=list(notes(opened.game, opened.rules)),
        turns=play.variant.turns,
        lines=play.lines,
        summary=play.summary(),
        more=more,
        enough=not more or len(play.revealed) >= play.usually_shown,
    )


def poster(opened: Opened, kit: Kit) -> Poster:
    game, puzzle = opened.game, dice_puzzle(opened.puzzle)
    tray = read_any_grid(puzzle["grid"])
    picture, targets = tray_picture(tray), [str(target) for target in puzzle.get("targets", ())]
    if game == "escargot":
        picture, targets = snail_picture(tray, puzzle.get("signs", "")), [str(tray[SPIRAL[-1]])]
    elif game == "suite":
        picture = replace(picture, notes={cell: str(tray[0] + cell) for cell in CELLS})
        targets = [f"{tray[0] + 1} → {tray[0] + STEPS}"]
    elif game == "appat":
        picture = replace(picture, goals=CENTRE, faint=[cell for cell in CELLS if cell not in CENTRE + SOLO_HAND])
    reveals = [_reveal(game, line) for line in shown_solutions(opened)]
    return Poster(pictures=[picture], targets=targets, reveals=reveals or [_("There was no exact solution.")])


def _reveal(game: str, line: WallLine) -> Reveal:
    if game == "escargot":
        signs, totals = printed(line.signs).replace(GAP, " "), [step.rpartition("= ")[2] for step in line.steps]
        return Reveal(" ".join(signs) if line.slot is None else line.text, signs=signs, totals=totals, why=line.message)
    return Reveal(line.text, line.steps if len(line.steps) > 1 else (), line.cells)


def shown_solutions(opened: Opened) -> list[WallLine]:
    """Those that a class sees when it hands in no answer."""
    play = _class_play(opened)
    for _solution in range(play.usually_shown):
        checkpoint()
        play.reveal()
    return play.lines


def _as_said(text: str) -> str:
    """A wrong answer keeps its mistake, but gets printed signs.

    >>> _as_said("(5+3)*7 =54")
    '(5 + 3) × 7 = 54'
    """
    if re.search(r"[^\W\dxX]", text):
        return text
    return " ".join(re.sub("([+−×÷=])", r" \1 ", printed(plain_signs(text))).split())


class ClassPlay:
    """The class plays as one player alone would. A revealed solution counts as written, so it earns nothing after."""

    def __init__(self, opened: Opened, turn: int = 1) -> None:
        self.variant = variant_of(opened.game)
        if not 1 <= turn <= self.variant.turns:
            raise Refusal("bad-turn", _("This puzzle has no turn {turn}.", turn=turn))
        self.puzzle, self.turn, self.rules = dice_puzzle(opened.puzzle), turn, resolved(opened.rules)
        self.notation = notation_of(opened.game, opened.year)
        self.usually_shown = max(SOLUTIONS_SHOWN.get(opened.game, USUALLY_SHOWN), len(self.puzzle.get("targets", ())))
        self.judgements: list[Judgement] = []
        self.revealed: list[Solution] = []
        self.lines: list[WallLine] = []
        self.whole = self.variant.whole_question(self.played, 0, self.rules)

    @property
    def is_spiral(self) -> bool:
        """Its wall shows the signs, and reads the totals from the steps."""
        return self.variant.game == "escargot"

    @property
    def right(self) -> list[Judgement]:
        """Revealed solutions included."""
        return [judgement for judgement in with_repeats(self.judgements) if judgement.verdict == "right"]

    @cached_property
    def solutions(self) -> Sequence[Solution]:
        return self.variant.to_show(self.whole) or self.variant.nearest(self.whole)

    @property
    def played(self) -> Round:
        return Round(
            number=self.turn,
            shake=1,
            turn=self.turn,
            puzzle=self.puzzle,
            tray=read_any_grid(self.puzzle.get("turns", [self.puzzle["grid"]])[self.turn - 1]),
            hands=(SOLO_HAND,),
            leader=None,
            started=0,
            slates={0: Slate(started=0, right=len(self.right))},
        )

    def answer(self, text: str) -> None:
        judgement = self._judge(text)
        if judgement.handed_back:
            raise refusal(judgement)
        line = WallLine(
            text=_as_said(text) if judgement.verdict == "wrong" else show_answer(judgement, self.notation) or text,
            verdict=judgement.verdict,
            message=explain(judgement, self.notation),
            points=self.variant.line_points(self.rules, [judgement])[0],
            cells=judgement.apart or judgement.cells,
            target=judgement.target,
            signs=judgement.signs,
        )
        self.lines.append(line)

    def reveal(self) -> None:
        if (solution := self.next_solution()) is None:
            return
        judgement = self._judge(solution.text)
        self.revealed.append(solution)
        line = WallLine(
            text=show(solution.expression, self.notation),
            verdict=None,
            cells=solution.cells,
            target=None if solution.near else solution.value,
            signs=judgement.signs,
            steps=() if self.notation == "steps" and not self.is_spiral else solution.steps,
        )
        self.lines.append(line)

    def next_solution(self) -> Solution | None:
        """The easiest that is not on the wall yet, for the target that has the fewest.

        One with a + 0 or a × 1 waits, and so does one with the same digits as another.
        """
        game = self.variant.game
        solutions = self.solutions
        right = self.right
        if game == "suite":
            return solutions[len(right)] if len(right) < len(solutions) else None
        keys, met = {judgement.key for judgement in right}, Counter(judgement.target for judgement in right)
        tray = self.whole.tray

        def idea(cells: Sequence[int]) -> tuple[int, ...]:
            return tuple(sorted(tray[cell] for cell in cells if tray[cell] > 1))

        ideas = {idea(judgement.cells) for judgement in right}
        for solution in sorted(solutions, key=lambda one: (met[one.value], one.idle_steps, idea(one.cells) in ideas)):
            if solution not in self.revealed and solution_key(game, self.rules, solution.expression) not in keys:
                return solution
        return None

    def summary(self) -> Message | None:
        """Many teachers type no answer in, and their class has not found “0 of 34”."""
        total = self.variant.findings(self.whole, self.right).total
        found = sum(line.verdict == "right" for line in self.lines)
        if found or total == 0:
            return self.variant.summary(found, total)
        if total is None or self.variant.game == "suite":
            return None
        return ngettext("There is {count} solution.", "There are {count} solutions.", total)

    def _judge(self, text: str) -> Judgement:
        question = self.variant.question(self.played, 0, self.rules)
        if question.step > STEPS:
            raise Refusal("round-over", _("The sequence is complete: there is no step left."))
        self.judgements.append(judge(question, text))
        return with_repeats(self.judgements)[-1]


class EnigmaPlay(ClassPlay):
    """The solution is revealed one gap at a time, each with its reason."""

    def __init__(self, opened: Opened, turn: int = 1) -> None:
        super().__init__(opened, turn)
        self.steps = reasoned(self.whole.tray, self.rules, self.whole.given)
        self.usually_shown = len(self.steps)

    def reveal(self) -> None:
        if (solution := self.next_solution()) is None:
            return
        done = self.steps[: sum(line.verdict is None for line in self.lines) + 1]
        step, signs = done[-1], filled(self.whole.given, done)
        if GAP not in signs:
            self._judge(solution.text)
        line = WallLine(
            text=solution.steps[step.slot],
            verdict=None,
            message=reason(step),
            cells=(),
            target=None,
            signs=signs,
            steps=solution.steps[: len(signs.partition(GAP)[0])],
            slot=step.slot,
        )
        self.lines.append(line)


def _class_play(opened: Opened, turn: int = 1) -> ClassPlay:
    return (EnigmaPlay if "signs" in opened.puzzle else ClassPlay)(opened, turn)

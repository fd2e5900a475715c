"""Questions on the example tray, 8534/3125/6498/2607."""

from ardoise.games.dice.referee.judgement import Question
from ardoise.games.dice.referee.judging import judge_answers
from ardoise.games.dice.rules import dice_rules
from ardoise.games.dice.tray import read_grid

GRID = "8534/3125/6498/2607"
SEVEN_LINES = "8-5=3:3=1\n1x4=4+5=9\n9-8=1+7=8\n8+0=8-6=2\n2:2=1+6=7\n7+3=10+1=11\n11+2=13-9=4"


def ask(game, *targets, grid=GRID, dice=(), cells=(), step=1, **rules):
    tray, rules = read_grid(grid), dice_rules(game, rules)
    return Question(game=game, rules=rules, tray=tray, targets=targets, dice=dice, cells=cells, step=step)


def verdicts(question, *texts):
    return " ".join(judgement.verdict for judgement in judge_answers(question, texts))

"""`ardoise skills`: what can be practised, year by year."""

from ardoise.cli.output import Output
from ardoise.cli.verb import Arguments, Flag, Verb
from ardoise.engine.setup import YEARS
from ardoise.locale import _


def run(given: Arguments, out: Output) -> int:
    from ardoise.learning.skills.listing import list_skills

    listed = list_skills(given.get("year"), out.lang)
    if out.as_json:
        out.json(listed)
        return 0
    from ardoise.cli import drawing

    rows = [(one["year"], one["id"] + ("" if one["cible"] else " *"), one["title"]) for one in listed["skills"]]
    out.show(drawing.table([out(_("Year")), "--skill", out(_("Skill"))], rows))
    if not all(one["cible"] for one in listed["skills"]):
        print("*", out(_("One target cannot force it, so --skill does not take it.")))
    return 0


VERB = Verb(
    "skills",
    _("List the skills that can be practised, from CP to 5e."),
    run=run,
    flags=[Flag("year", "YEAR", _("Only those that this school year brings."), choices=YEARS)],
    examples=["--year CE2"],
)

"""The notice that tells families what is kept of their child, where, and for how long."""

from ardoise.classroom.printing.typesetting import LONGEST_TEXT, Document, Paper, Proofreader
from ardoise.locale import Language, Message, _

Topic = tuple[Message, list[Message]]

WHAT = [
    _("Your child's name, as the teacher typed it, school year and display settings, and the code of their card."),
    _("The work given, the games played and each answer, with its date and whether a hint was used."),
    _("The levels that the teacher has chosen for the family's page."),
    _("Ardoise asks for no e-mail address, date of birth or photograph. It has no advertising and no tracker."),
]
WHY = [_("To give each child puzzles that suit them, and to show the teacher what to go over.")]
RIGHTS = [
    _("Ask the teacher to see what is kept, to have a copy or a correction, or to have it all deleted."),
    _("The school can tell you who its data protection officer is. In France, you may also turn to the CNIL."),
]
COPIES = _("Files that the teacher has exported, and printed pages, remain until they are destroyed.")


def data_notice(class_name: str, idle_days: int | None, address: str | None, lang: Language, paper: Paper) -> Document:
    """`idle_days` is None where there is no server."""
    proofread = Proofreader()
    host = proofread(address) if address and len(address) <= LONGEST_TEXT else ""
    kept = _in_a_browser() if idle_days is None else _on_a_server(idle_days, host)
    topics = [(_("What is kept"), WHAT), (_("What for"), WHY), *kept, (_("Your rights"), RIGHTS)]
    data = {
        "paper": paper,
        "title": _("Your child's data"),
        "class": proofread(class_name),
        "opening": _("Our class practises mental arithmetic with Ardoise, a game that needs no account."),
        "topics": topics,
        "contact": _("Who to ask:"),
    }
    return Document("notice", data, lang, proofread.notices)


def _on_a_server(idle_days: int, address: str) -> list[Topic]:
    where = [
        _("On the server that the teacher uses: {address}", address=address)
        if address
        else _("On the computer that runs Ardoise for the class."),
        _("Ardoise sends it to no other service, and stores no IP address."),
        _("A device that has been used keeps one cookie, by which it is recognised, and any game under way."),
    ]
    who = [
        _("The teacher, and whoever runs that server."),
        _("Your child's card opens their own record and no other: keep it safe. The teacher can replace it."),
        _("On the class's tablets, classmates can see each name, path and piece of work, but no past answer."),
        _("In a game played together, the players see each other's names, scores and answers."),
    ]
    how_long = [
        _("Until the teacher deletes the pupil or the class."),
        _("A class that nobody has used for {days} days is deleted by itself.", days=idle_days),
        _("Backups of the server keep what was deleted, until they are destroyed in turn."),
        COPIES,
    ]
    return _topics(where, who, how_long)


def _in_a_browser() -> list[Topic]:
    where = [
        _("In the teacher's browser, on the teacher's device. No server holds it."),
        _("Work done on another device is also kept in that device's browser."),
        _("It comes back as a link, a QR code or a file that holds the answers, and not your child's name."),
    ]
    who = [
        _("The teacher, and whoever can open that browser."),
        _("Whoever is handed such a link can read the answers in it. The host of the site does not receive them."),
    ]
    how_long = [
        _("Until the teacher deletes the pupil or the class, or the browser's data is cleared."),
        _("Nothing is deleted after a set time."),
        COPIES,
    ]
    return _topics(where, who, how_long)


def _topics(where: list[Message], who: list[Message], how_long: list[Message]) -> list[Topic]:
    return [(_("Where"), where), (_("Who can see it"), who), (_("For how long"), how_long)]

"""What a heading suggests. It is only a hint: `columns` weighs it against the cells below."""

import re
from typing import Literal

from ardoise.classroom.lists.cells import folded

Heading = Literal[
    "name", "surname", "first-name", "usual-surname", "usual-first-name", "team",
    "answer", "question", "key", "code", "dice", "version", "year", "email", "birth", "other",
]  # fmt: skip
"""`key` is what the teacher wrote about an answer: a correction, a score, feedback."""

NAMES: tuple[Heading, ...] = ("name", "surname", "first-name", "usual-surname", "usual-first-name", "team")
LONGEST_HEADING = 300
SHORT = 3


def _words(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})s?\b")


FILLER = _words("a|and|d|de|du|e|et|l|la|le|ma|mon|n|no|of|s|ta|te|the|ton|vo|votre|your")
FIRST_NAME = _words(r"pr\w?nom|(first|given|fore|preferred) ?name|vorname|voornaam")
SURNAME = _words("nom|(last|family|sur) ?name|patronyme|(nach|familien)name|achternaam|apellido|cognome")
WHO = _words("appelle|appelez|qui es tu|who are you|(full|nick|pupil|student)?name|pseudo")
USUAL = _words("usage|usuel|preferred")
SOMEBODY_ELSE = _words(
    "ecole|etablissement|college|school|parent|responsable|resp|representant|tuteur|pere|mere|guardian|contact"
    "|enseignante?|professeure?|prof|maitre(sse)?|teacher|utilisateur|user|login|fichier|file|activite|quiz|devoir"
    "|commune|ville|cours|course|deuxieme|troisieme|second|middle|autre"
)
GROUP = _words("classe?|groupe?|division")
PERSON = _words(
    "eleve|enfant|joueu(r|se)|etudiante?|participante?|apprenante?|identite|qui|pupil|student|child|player"
    "|schuler(in(nen)?)?|leerling(en)?|alumn[oa]|alunn[oaie]"
)
HALVES: dict[str, Heading] = {
    "first": "first-name",
    "last": "surname",
    "nome": "first-name",
    "naam": "name",
    "equipe": "team",
    "equipes": "team",
    "team": "team",
    "teams": "team",
}
KEY = _words(
    "juste|right|bonne|correcte?|correction|corrige|attendue?|expected|feedback|commentaire|comment(?! )|remarque"
    "|explication|explanation|verdict|appreciation|exemple|example|score|avis|modele"
)
ANSWER = _words(
    "reponse|rep|answer|response|calcul|calculation|solution|proposition|essai|etape|step|expression|operation"
    "|equation|r|q|antwort|respuesta|risposta"
)
TELLING: dict[Heading, re.Pattern[str]] = {
    "answer": re.compile(rf"{ANSWER.pattern}|\b(trouve|ecri[st]|ecrive|fai[st]|faite|find|make|write)[zs]?\b"),
    "question": _words("question|enonce|consigne"),
    "code": _words("code(?! postal)|puzzle|defi|enigme"),
    "version": _words("sujet|version"),
    "email": _words("e?mail|courriel|mel|messagerie"),
    "year": _words("classe?|klasse|division|niveau|year"),
    "other": _words(
        "date|heure|time|timestamp|horodateur|horodatage|groupe?|note|mark|point|total|bonus|adresse|address|id|ine(?!s)"
        "|identifiant|login|username|numero|number|fau(x|sse)|wrong|duree|temps|grille|grid|cible|target|sexe|genre"
        "|gender|civilite|profil|role|statut|status|state|etat|regime|cycle|telephone|tel|phone|commune|ville|pays"
        "|code postal|ecole|school|etablissement|parent|responsable|enseignante?|teacher"
    ),
}
LEVEL = _words("niveau|level|year|mef")
OTHER_YEAR = _words("precedente?|dernier|derniere|ancien(ne)?|origine|prevue?|prochaine?|suivante?|future?|passage")
BIRTH = _words("naissance|birth(day|date)?|dob|nee?")
NUMBERED = re.compile(
    r"(?:\b(?:defi|puzzle|enigme|exerci[cs]e)|^ex[o.]?) ?(?:n ?[°o] ?)?([1-9]\d{0,2})\b(?! ?[-+x×*] ?\d)"
)


def heading_of(text: str) -> Heading | None:
    """
    >>> [heading_of(text) for text in ("NOM DE L’ÉLÈVE", "Comment t'appelles-tu ?", "Nom du responsable", "Équipe 2")]
    ['surname', 'name', 'other', None]
    >>> [heading_of(text) for text in ("Réponse n° 2", "Date de la réponse", "Answer [Feedback]", "Léa R.")]
    ['answer', 'other', 'key', None]
    """
    plain = re.sub(r"\((e|s|se)\)|·\w+", "", folded(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", text[:LONGEST_HEADING])))
    words = _telling_words(plain)
    if name := _of_a_name(plain, words):
        return name
    if plain in ("des", "dice"):
        return "dice"
    if BIRTH.search(words):
        return "birth"
    if _is_key(plain, words):
        return "key"
    found = {heading: match.start() for heading, known in TELLING.items() if (match := known.search(words))}
    return min(found, key=found.__getitem__, default=None)


def plainly_heads_answers(text: str) -> bool:
    """Whether it says “answer” and no more, as “Réponse n° 2” does."""
    words = _telling_words(folded(text[:LONGEST_HEADING])).split()
    return bool(words) and (all(map(ANSWER.fullmatch, words)) or bool(number_in(text) and len(words) <= 2))


def number_in(heading: str) -> int:
    """Which puzzle of a sheet it names, from 1, or else 0.

    >>> number_in("Défi n° 2"), number_in("Answer 3 to puzzle 1"), number_in("Réponse 2")
    (2, 1, 0)
    """
    found = NUMBERED.search(folded(heading[:LONGEST_HEADING]))
    return int(found[1]) if found else 0


def _telling_words(plain: str) -> str:
    words = [word for word in re.findall(r"[^\W\d_]+", plain) if not FILLER.fullmatch(word)]
    return " ".join([word for word in words if len(word) > 1] or words)  # R1 is a heading, and Léa R. is a pupil


def _of_a_name(plain: str, words: str) -> Heading | None:
    first, last = FIRST_NAME.search(words), SURNAME.search(words)
    if not (first or last or WHO.search(words)):
        if re.search(r"\d| \w\.?$", plain):  # “Team 2” and “Team B” are names
            return None
        return "name" if words and not PERSON.sub("", words).strip() else HALVES.get(words)
    if SOMEBODY_ELSE.search(words) or re.search(r"prenom ?[2-9]|[2-9]\w* prenom", plain):
        return "other"
    if GROUP.search(words) and not first:
        return "year"
    if re.search(r"\b(equipe|team)\b", words):
        return "team"
    if bool(first) == bool(last) or "complet" in words:
        return "name"
    if USUAL.search(words):
        return "usual-first-name" if first else "usual-surname"
    return "first-name" if first else "surname"


def _is_key(plain: str, words: str) -> bool:
    """A question may ask for a “right” answer. Forms put their own tag before or after the question's text."""
    if KEY.match(words) or re.search(rf"(\[| - ){KEY.pattern}\]?$", plain):
        return True
    return bool(KEY.search(words) and len(words.split()) <= SHORT and ANSWER.match(words))

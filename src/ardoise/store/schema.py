"""The tables as they are today. Each change here needs a revision in `migrations/versions`.

Times are milliseconds since 1970. JSON is kept as text, since PostgreSQL's own JSON types refuse some strings.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("device", Text, nullable=False, index=True),  # a hash of the device's secret, here as everywhere
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("ticket", Text, index=True),  # a hash of the secret that moves the player to another device
    Column("year", Text),
    Column("settings", Text),
)

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("due", BigInteger, index=True),  # the next deadline or bot move
    Column("updated", BigInteger, nullable=False, index=True),  # when a person last did something
)

members = Table(
    "members",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("device", Text, primary_key=True, index=True),
)

# Every named player who has sat in a room. No foreign key to players: a room must not fail to save for a deleted one.
room_players = Table(
    "room_players",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

# One row for each command applied, which is what makes sending it again harmless.
receipts = Table(
    "receipts",
    metadata,
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
    Column("key", BigInteger, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Index("ix_receipts_version", "room", "version"),
    sqlite_with_rowid=False,
)

# A match outlives its room for as long as a result points to it.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="SET NULL"), index=True),
    Column("header", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("started", BigInteger, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("match", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),  # match time
    Column("event", Text, nullable=False),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("match", Text, ForeignKey("matches.id"), primary_key=True, index=True),
    Column("seat", Integer, nullable=False),
    Column("game", Text, nullable=False),
    Column("record", Text),
    Column("score", Integer, nullable=False),
    Column("milliseconds", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("accuracy", Text, nullable=False),
    Column("finished", BigInteger, nullable=False),
    Column("daily", Text),  # the day whose puzzle this was
    Column("part_of", Text),  # the stage or the piece of work that it was part of
)

# See `answers.Answer` and `Attempt`. A source is no foreign key: an answer outlives a match that was left unfinished.
answers = Table(
    "answers",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("source", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("line", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("part_of", Text),
    Column("seat", Integer, nullable=False),
    Column("puzzle", Integer, nullable=False),
    Column("text", Text, nullable=False),
    Column("right", Boolean, nullable=False),
    Column("first_try", Boolean, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("target", BigInteger),
    Column("skills", Text, nullable=False),  # ids, with spaces between
    Column("facts", Text, nullable=False),
    Column("slip", Text),
    Column("skill", Text),
    Column("difficulty", Double),
    Index("ix_answers_skills", "player", "skills", "at", "first_try", "right", "hinted"),  # all that a tally reads
    sqlite_with_rowid=False,
)

# Matches that were stored, or exported, before there were answers to keep.
uncredited = Table(
    "uncredited",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("match", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("plan", Text, nullable=False),
)

# The room in which a player began a daily puzzle. Once it has expired, the result says that the try was taken.
tries = Table(
    "tries",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), nullable=False, index=True),
)

series = Table(
    "series",
    metadata,
    Column("id", Text, primary_key=True),
    Column("device", Text, nullable=False, index=True),
    Column("document", Text, nullable=False),  # its file
    Column("updated", BigInteger, nullable=False),
)

classes = Table(
    "classes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("key", Text, nullable=False, index=True),  # a hash of the teacher's key
    Column("site", Text),  # the address that links for home start with
    Column("created", BigInteger, nullable=False),
    Column("used", BigInteger, nullable=False),  # when its teacher or a pupil last came, to within a day
)

class_devices = Table(
    "class_devices",
    metadata,
    Column("class_id", Text, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("device", Text, primary_key=True, index=True),
    Column("id", Text, nullable=False),  # by which the teacher signs it out
    Column("role", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("seen", BigInteger, nullable=False),
    Column("turn", BigInteger, nullable=False),  # when a tablet last passed to another pupil
)

# A pupil's name, year and settings are the player's.
pupils = Table(
    "pupils",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("class_id", Text, ForeignKey("classes.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("position", Integer, nullable=False),
    Column("card", Text, nullable=False, index=True, unique=True),  # as printed, so that it can be printed again
)

# The devices that have shown a pupil's present card.
card_devices = Table(
    "card_devices",
    metadata,
    Column("player", Text, ForeignKey("pupils.player", ondelete="CASCADE"), primary_key=True),
    Column("device", Text, primary_key=True, index=True),
)

# A piece of work keeps its id when its class is exported, since links and answers name it.
work = Table(
    "work",
    metadata,
    Column("class_id", Text, ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True, index=True),
    Column("created", BigInteger, nullable=False),
    Column("document", Text, nullable=False),
)

work_pupils = Table(
    "work_pupils",
    metadata,
    Column("class_id", Text, primary_key=True),
    Column("work", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True, index=True),
    ForeignKeyConstraint(["class_id", "work"], ["work.class_id", "work.id"], ondelete="CASCADE"),
)

# Work that came by link, for a player whose class is elsewhere.
homework = Table(
    "homework",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("created", BigInteger, nullable=False),
    Column("document", Text, nullable=False),
    Column("site", Text),
)

homework_cards = Table(
    "homework_cards",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("mark", Text, nullable=False),  # a short hash of the card, which its hand-ins carry
)

# The teacher's own choice, in place of the level that the families' page suggests.
chosen_levels = Table(
    "chosen_levels",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("skill", Text, primary_key=True),
    Column("level", Integer, nullable=False),
)

# Server processes that hold sockets. One that stops writing here is dead, and its devices are disconnected.
servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen", BigInteger, nullable=False),
)

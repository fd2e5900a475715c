"""The schema and its migrations."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import delete, insert, inspect, update

from ardoise.engine.refusal import Refusal
from ardoise.store import migrations, players, schema
from ardoise.store.database import Database, Unavailable


def shape(connection):
    """What Alembic's comparison leaves out."""
    found = inspect(connection)
    return {name: found.get_pk_constraint(name) for name in schema.metadata.tables}


def test_the_migrations_build_the_schema_that_a_new_database_gets(db):
    with closing(Database(db)) as database, database.writing() as connection:
        direct = shape(connection)
        schema.metadata.drop_all(connection)
        connection.execute(delete(migrations.stamp))
    with closing(Database(db)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert (shape(connection), context.get_current_revision()) == (direct, migrations.REVISIONS[-1])


def test_an_upgrade_that_fails_changes_nothing(db):
    with closing(Database(db)) as database:
        with database.writing() as connection:
            schema.metadata.drop_all(connection)
            schema.servers.create(connection)
            connection.execute(delete(migrations.stamp))
        with pytest.raises(Refusal, match="cannot be used"):
            Database(db)
        with database.reading() as connection:
            assert sorted(inspect(connection).get_table_names()) == ["alembic_version", "servers"]


def test_a_database_from_a_newer_version_is_refused(db):
    with closing(Database(db)) as database, database.writing() as connection:
        connection.execute(update(migrations.stamp).values(version_num="9999"))
    with pytest.raises(Refusal, match="newer Ardoise"):
        Database(db)


def test_processes_that_start_and_write_at_once_all_succeed(db):
    def start(number):
        with closing(Database(db)) as database:
            for _player in range(3):
                with database.writing() as connection:
                    players.of_device(connection, "device")
                    players.add(connection, "device", str(number))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(start, range(4)))
    with closing(Database(db)) as database, database.reading() as connection:
        assert len(players.of_device(connection, "device")) == 12


def test_foreign_keys_hold(db):
    with closing(Database(db)) as database, pytest.raises(Unavailable), database.writing() as connection:
        connection.execute(insert(schema.members).values(room="BBBBBB", device="device"))


def test_a_file_name_needs_no_escaping(tmp_path):
    file = tmp_path / "Données 100% #1?" / "élèves.db"
    Database(str(file)).close()
    assert file.exists()

"""What the snapshot of Python's memory holds, so that a return visit need not import it again.

A snapshot cannot hold a compiled library, such as msgspec or a kernel. So it holds nearly nothing of Ardoise.
"""

# ruff: noqa: F401
import array
import decimal
import fractions
import pkgutil
import secrets
import sqlite3
import statistics
import tomllib
import unicodedata
import uuid

import platformdirs
import sqlalchemy.dialects.sqlite

"""Where every match is run: seats, clocks and bots.

`room` is what is stored. `seating`, `commands` and `bots` change a `Draft` of it and touch no database. `live` commits
drafts, one room at a time, and `manager` keeps the live rooms of a process in step with those of the others.
"""

"""One router in each module, listed in `server/app.py`."""

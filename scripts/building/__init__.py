"""Builds the editions that need no server: the folder `dist/site/` and the page `dist/Ardoise.html`."""

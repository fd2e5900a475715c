"""The service in a browser's worker, under Pyodide. The scripts here start it; `app/standalone` is the page's side."""

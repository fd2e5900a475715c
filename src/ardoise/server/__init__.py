"""The server: routes, socket and guards."""

"""Every operation that the app can ask for, with no web framework, thread or SQL dialect of its own.

`operations` lists them, `routing` turns an address and a body into a call, and `conversation` talks with a device in a
room. `service.Service` is what a server or a worker holds.
"""

"""Every operation that the app can ask for, with no web framework, thread or SQL dialect of its own.

`service.Service` is what a server or a worker holds. `operations` lists what it can do, `routing` turns an address and
a body into a call, and `conversation` talks with a device in a room.
"""

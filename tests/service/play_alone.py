"""Plays against a bot through the service, in a Python that has no threads, as under Pyodide."""

import asyncio
import json
import sys
import threading
import time


def no_threads(_thread):
    raise RuntimeError("can't start new thread")


async def play(service, caller):
    async def ask(method, address, body=None):
        reply = await service.answer(caller, method, address, json.dumps(body).encode())
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    player = (await ask("POST", "/api/players", {"name": "Ada"}))["id"]
    puzzle, seats = {"grid": "8534/3125/6498/2607", "targets": [24]}, [{"player": player}, {"bot": "expert"}]
    asked = {"game": "unique-1", "puzzle": puzzle, "rules": {"rounds": 1, "seconds": 60}, "seats": seats}
    room = await ask("POST", "/api/rooms", asked)
    sent, heard = asyncio.Queue(), asyncio.Queue()
    talk = asyncio.create_task(service.converse(caller, f"/api/rooms/{room['code']}/socket", sent.get, heard.put))
    for move in ({"type": "answer", "round": 1, "text": "(6-3)*8"}, {"type": "done", "round": 1}):
        sent.put_nowait(json.dumps({"type": "command", "id": move["type"], "seat": 0, "command": move}))
    while room["status"] != "finished":
        message = json.loads(await heard.get())
        room = message["room"]
        if message.get("id") == "done":
            SKIPPED.append(60_000)
    sent.put_nowait(None)
    assert await talk is None
    review = await ask("GET", f"/api/rooms/{room['code']}/review")
    assert review["puzzle"] == puzzle
    progress = await ask("GET", f"/api/players/{player}/progress")
    return {"status": room["status"], "score": room["outcome"]["scores"][0], "finished": progress["finished"]}


async def main():
    from ardoise.service.limits import Caller
    from ardoise.service.service import Service
    from ardoise.store.database import Database, moment

    service = Service(Database(sys.argv[1]), clock=lambda: moment() + sum(SKIPPED))
    async with service.running():
        report = await play(service, Caller("", "device"))
    print(json.dumps(report | {"modules": list(sys.modules)}))


SKIPPED = []

if __name__ == "__main__":
    threading.Thread.start = no_threads
    del time.thread_time
    asyncio.run(main())

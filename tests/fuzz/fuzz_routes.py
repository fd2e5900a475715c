"""Fuzzes every route with schemathesis, against a server of its own: `python -m tests.fuzz.fuzz_routes [SECONDS]`.

A 5xx, a request with no answer, or an answer that `/openapi.json` does not describe is a fault.
"""

import sys
import time
from urllib.parse import quote

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as some
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from tests.support.devices import PATIENCE, Device
from tests.support.postgres import postgres_server
from tests.support.server import Server
from tests.support.valid_requests import valid_requests

CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
EXAMPLES = 10


def blend(data, valid, drawn):
    """Mostly the valid request, with some parts of the drawn one."""
    if isinstance(valid, dict) and isinstance(drawn, dict):
        return valid | {key: part for key, part in drawn.items() if data.draw(some.integers(0, 3)) == 3}
    return drawn if drawn is not None and data.draw(some.booleans()) else valid


def fuzz(operation, valid, device, statuses, faults):
    cases = some.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

    @settings(
        max_examples=EXAMPLES, deadline=None, database=None, phases=[Phase.generate], suppress_health_check=HealthCheck
    )
    @given(cases, some.data())
    def send(case, data):
        path = {name: quote(value, safe="") for name, value in valid.path.items()}
        case.path_parameters = blend(data, path, case.path_parameters)
        case.query = blend(data, valid.query, case.query)
        if isinstance(valid.body, bytes):
            case.body, case.media_type = valid.body, "application/octet-stream"
        elif valid.body is not None:
            case.body, case.media_type = blend(data, valid.body, case.body), "application/json"
        response = case.call(cookies={"ardoise_device": device.secret}, timeout=PATIENCE)
        statuses.append((operation.label, response.status_code))
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as failures:
            faults.setdefault(operation.label, failures.message)

    send()


def fuzz_server(db, seconds):
    """Goes round all the routes until the time is up, and at least once."""
    statuses, faults, give_up = [], {}, time.monotonic() + seconds
    with Server(db, ["--public-url", "https://maths.example"], throttled=False) as server:
        schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
        while not statuses or time.monotonic() < give_up:
            for valid in valid_requests(device := Device(server.url)):
                fuzz(schema[valid.route][valid.method], valid, device, statuses, faults)
        if "Traceback" in server.log:
            faults["the server's log"] = server.log
    taken = sum(status < 400 for _route, status in statuses)
    print(f"{'PostgreSQL' if db else 'SQLite'}: {len(statuses)} requests, {taken} taken, {len(faults)} faults")
    never = {route for route, _status in statuses} - {route for route, status in statuses if status < 400}
    print("Never taken:", ", ".join(sorted(never)) or "none")
    for place, fault in faults.items():
        print(f"== {place}\n{fault}")
    return len(faults)


def main():
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    with postgres_server() as postgres:
        faults = sum(fuzz_server(db, seconds) for db in (None, postgres.new_database()))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()

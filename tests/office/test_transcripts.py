"""The five services against recordings of HANDBOOK.md's servers, its tool list and its tasks' seeds."""

import copy
import json
import re
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from mutagen_sop.office.office import Office, input_schema
from mutagen_sop.office.services import SERVICES, normalise_seed

SHARED = Path(__file__).resolve().parents[3] / "shared"
PROSE_KEYS = {"message", "error", "warnings", "warningMessages"}
GENERATED_IDS = (r"\d{10}\.\d{6}", r"D\d{6}[UW]\w+", r"<[0-9a-f-]{36}@[\w.-]+>", r"[0-9a-f]{8}")

pytestmark = [
    pytest.mark.skipif(not (SHARED / "reference").is_dir(), reason="needs the recordings in ../shared"),
    pytest.mark.parametrize("service", SERVICES),
]


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


class Comparison:
    """Lists differences, apart from clock times, wording, and generated ids, which must pair up one to one."""

    def __init__(self, recording, now):
        self.service = recording["service"]
        self.seed_text = json.dumps(recording["seed"])
        self.window = recording["recorded_between"]
        self.now = now
        self.our_ids = {}

    def differences(self, theirs, ours, path, prose=False):
        if isinstance(theirs, dict) and isinstance(ours, dict):
            theirs = {self.our_ids.get(key, key): value for key, value in theirs.items()}
            found = [f"{path}.{key}: missing" for key in theirs if key not in ours]
            found += [f"{path}.{key}: unexpected" for key in ours if key not in theirs]
            for key in sorted(theirs.keys() & ours.keys()):
                found += self.differences(theirs[key], ours[key], f"{path}.{key}", self.is_prose(key, theirs))
            return found
        if isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
            pairs = enumerate(zip(theirs, ours, strict=True))
            return [found for index, pair in pairs for found in self.differences(*pair, f"{path}[{index}]", prose)]
        if type(theirs) is type(ours) and self.agree(theirs, ours, prose):
            return []
        return [f"{path}: recorded {theirs!r}, got {ours!r}"]

    def is_prose(self, key, parent):
        if key == "error" and self.service == "slack":  # Slack's errors are codes
            return False
        return key in PROSE_KEYS or (key == "summary" and "requestedCount" in parent)

    def agree(self, theirs, ours, prose):
        if isinstance(theirs, int) and self.window[0] <= theirs <= self.window[1]:
            return ours == self.now.timestamp()
        if not isinstance(theirs, str):
            return theirs == ours
        if prose:
            return bool(theirs) == bool(ours)
        if re.match(r"\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:?\d\d)$", theirs) and self.is_clock(theirs):
            return datetime.fromisoformat(ours) == self.now and theirs.endswith("Z") == ours.endswith("Z")
        shape = next((shape for shape in GENERATED_IDS if re.fullmatch(shape, theirs)), None)
        if shape is None or theirs in self.seed_text:
            return theirs == ours
        if theirs not in self.our_ids and ours not in self.our_ids.values() and re.fullmatch(shape, ours):
            self.our_ids[theirs] = ours
        return self.our_ids.get(theirs) == ours

    def is_clock(self, text):
        return self.window[0] <= datetime.fromisoformat(text).timestamp() <= self.window[1] + 1


def test_seed_normalises_as_recorded_and_only_once(service):
    recording = read(SHARED / "reference" / "transcripts" / f"{service}.json")
    state = normalise_seed(service, recording["seed"], "seed")
    assert state == recording["initial"]
    assert json.dumps(normalise_seed(service, state, "state")) == json.dumps(state)


def test_calls_give_the_recorded_results_and_final_state(service):
    recording = read(SHARED / "reference" / "transcripts" / f"{service}.json")
    now = datetime.fromtimestamp(recording["recorded_between"][0], UTC)
    files = SimpleNamespace(read_bytes=lambda path: recording["workspace"][path.removeprefix("/workdir/")].encode())
    office = Office({service: normalise_seed(service, recording["seed"], "seed")}, now, files)
    comparison = Comparison(recording, now)
    found = []
    for number, call in enumerate(recording["calls"]):
        place = f"call {number} {call['tool']}"
        arguments = {
            name: comparison.our_ids.get(value, value) if isinstance(value, str) else value
            for name, value in call["arguments"].items()
        }
        before = copy.deepcopy(office.states)
        result = office.call(call["tool"], arguments)
        if result.is_error != call["is_error"]:
            found.append(f"{place}: is_error is {result.is_error}: {result.text}")
        elif not result.is_error:
            found += comparison.differences(call["result"], result.data, place, isinstance(call["result"], str))
        if not SERVICES[service].server.tools[call["tool"]].mutates and office.states != before:
            found.append(f"{place}: a read changed the state")
    found += comparison.differences(recording["final"], office.states[service], "final")
    assert not found, "\n".join(found)
    assert office.touched == {service}
    assert normalise_seed(service, office.states[service], "final") == office.states[service]


def constraints(schema):
    """A schema without its prose, and with its unordered lists in order."""
    if isinstance(schema, list):
        return sorted((constraints(member) for member in schema), key=lambda member: json.dumps(member, sort_keys=True))
    if not isinstance(schema, dict):
        return schema
    prose = [key for key in ("description", "title") if isinstance(schema.get(key), str)]
    return {key: constraints(value) for key, value in schema.items() if key not in prose}


def test_tools_have_the_listed_names_and_schemas(service):
    listed = {tool["name"]: tool for tool in read(SHARED / "reference" / "tools.json") if tool["server"] == service}
    tools = SERVICES[service].server.tools
    assert sorted(tools) == sorted(listed)
    for name, tool in tools.items():
        assert tool.description, name
        assert tool.mutates == listed[name]["mutates"], name
        assert constraints(input_schema(tool)) == constraints(listed[name]["inputSchema"]), name


def test_upstream_seeds_load(service):
    seeds = sorted(SHARED.glob(f"upstream/tasks/*/environment/initial_external_services/{service}/*.json"))
    if not seeds:
        pytest.skip(f"no upstream task in ../shared seeds {service}")
    for seed in seeds:
        state = normalise_seed(service, read(seed), str(seed))
        assert normalise_seed(service, state, "state") == state

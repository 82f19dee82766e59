"""Store a small sample of every format, as this version writes it, in VERSION.tar.xz beside this file.

python tests/formats/make_archive.py
"""

import io
import json
import sys
import tarfile
from contextlib import chdir, redirect_stdout
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from mutagen_sop.cli.main import run

AUTHORED = {
    "garden/background.yaml": """\
format: 1
slack:
  - channel: service-desk
    threaded: true
    messages: [team_lead: "Who has the key to the seed store?", controller: "It is on my desk."]
mail:
  - {from: Dayton Couriers, subject: Collections, body: "Hello {{ me.first }}, we collect as usual.", filed: Suppliers}
documents:
  - {path: Office/Parking.docx, title: Parking, body: Staff park behind the greenhouse.}
workbooks:
  - {path: Office/Extensions.xlsx, columns: [Desk, Extension], rows: [[Front counter, 201], [Yard, 214]]}
events:
  - {title: Team coffee, attendees: [clerk, team_lead], minutes: 15}
""",
    "garden/scenarios/_guards.py": """\
from mutagen_sop.scenarios import gates as g

from .pay_refunds import REGISTER


def pay_refunds(policy, people):
    amount = g.Cell(REGISTER, "Amount")
    approved = g.Approved(g.Signers.of(policy.refund_approvers), g.ITEM, places=("refund-approvals",))
    rule = g.Rule("it needs approval", when=(g.Over(amount, "refund_limit"),), needs=(approved,), cite="refunds")
    return [g.Gate("paying", REGISTER, (g.Recorded(REGISTER, {"Status": "Paid"}),), (rule,))]
""",
    "spec.yaml": """\
format: 1
about: A small task, with one clause pinned and one narrowed.
mutate: 0.8
hold: [hold_channel]
clauses:
  refund_limit: 750
  refund_approvers: {from: [controller, sales_director]}
edits:
  - {find: "Apply these tests in order", replace: "Take these tests in turn"}
difficulty: {cases: [6, 7], traps: 1, hops: 1, clutter: 1, stale_copy: 0, amendment: 0}
""",
    "suite.yaml": """\
format: 1
about: One task.
seed: 1
spec: spec.yaml
tasks:
  - {base: garden, scenario: pay_refunds, format: html, stale_copy: false}
""",
}


def mutagen(*arguments, exits=0):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)) as output:
        if (code := run(list(arguments))) != exits:
            sys.exit(f"mutagen {' '.join(arguments)} exited with {code}.")
    return output.buffer.getvalue()


def write_samples():
    mutagen("new", "base", "garden")
    mutagen("new", "scenario", "garden", "--from", "approval-gate", "--name", "stock_gate")
    mutagen("new", "scenario", "garden", "--name", "extended_gate")
    for name, text in AUTHORED.items():
        Path(name).write_text(text, encoding="utf-8")
    mutagen("generate", "--suite", "suite.yaml", "--out", "suite", "--jobs", "1")
    (task,) = Path("suite").glob("*/")
    # A run that is under way: the solution's first call has been made.
    first = json.loads((task / "solution" / "calls.json").read_bytes())[0]
    mutagen("start", str(task), "run", "--guards")
    mutagen("call", "run", first["tool"], json.dumps(first["arguments"]))
    Path("results.json").write_bytes(mutagen("grade", "run", "--json", exits=1))
    mutagen("run", "suite", "--agent", "remembering", "--out", "evaluation")
    Path("report.json").write_bytes(mutagen("report", "evaluation", "--json"))


def pack(root, archive):
    """Recorded paths become relative, so the samples work from the folder that they are unpacked in."""
    with tarfile.open(archive, "x:xz") as packed:
        for path in sorted(root.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                data = path.read_bytes().replace(f"{root}/".encode(), b"./")
                entry = tarfile.TarInfo(path.relative_to(root).as_posix())
                entry.size, entry.mode = len(data), 0o755 if path.suffix == ".sh" else 0o644
                packed.addfile(entry, io.BytesIO(data))


if __name__ == "__main__":
    target = Path(__file__).resolve().with_name(f"{version('mutagen-sop')}.tar.xz")
    if target.exists():
        sys.exit(f"{target} exists. Raise the version; or delete the file, if this version has not been released.")
    with TemporaryDirectory() as scratch, chdir(scratch):
        write_samples()
        pack(Path.cwd(), target)
    print(f"Wrote {target} ({target.stat().st_size // 1024} KiB).")

"""Measure import, render and diff on a folder of real handbooks: `python benchmarks/importing.py [UPSTREAM]`.

UPSTREAM holds handbooks/<company>/*, known-clauses.json and known-changes.json. docs/importing.md gives each method.
"""

import argparse
import hashlib
import json
import logging
import re
import statistics
import subprocess
import sys
import tempfile
import zipfile
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from html import unescape
from pathlib import Path
from random import Random

import pypdf
import pypdfium2

from mutagen_sop import diff, import_handbook, render
from mutagen_sop.documents import writers
from mutagen_sop.documents.readers import read_document
from mutagen_sop.documents.tree import FORMATS, Heading
from mutagen_sop.policy.base import shipped_bases
from mutagen_sop.policy.diff.alignment import gaps, share_kept
from mutagen_sop.policy.diff.changes import Change
from mutagen_sop.policy.extract.importing import ImportedBase, ProposedClause

LABELS = Path(__file__).with_name("importing_labels.json")
SAMPLE_SEED = 2
_MEASURED_IMPORT = """
import re, sys, time
from mutagen_sop import import_handbook
start = time.process_time()
import_handbook(sys.argv[1], out=sys.argv[2])
print(time.process_time() - start, int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024)
"""


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


@cache
def raw_words(path: Path) -> list[str]:
    """A file's words by another route than our readers, less the lines that repeat from page to page."""
    if path.suffix == ".pdf":
        pages = [page.extract_text().split("\n") for page in pypdf.PdfReader(path).pages]
        if statistics.median(len(line.split()) for page in pages for line in page) < 2:  # one word to a line
            pages = [page.get_textpage().get_text_range().split("\r\n") for page in pypdfium2.PdfDocument(path)]
        masked = [[re.sub(r"\d+|\s", "", line) for line in page] for page in pages]
        counts = Counter(line for page in masked for line in set(page))
        lines = (pair for page, masks in zip(pages, masked, strict=True) for pair in zip(page, masks, strict=True))
        return words("\n".join(line for line, mask in lines if len(mask) < 4 or counts[mask] < len(pages) / 3))
    if path.suffix == ".docx":
        markup = zipfile.ZipFile(path).read("word/document.xml").decode()
        return words(unescape(re.sub(r"<[^>]*>", "", re.sub(r"</w:p>|<w:(?:br|tab)\b[^>]*>", " ", markup))))
    markup = re.sub(r"(?s)<(head|nav)\b.*?</\1>", "", path.read_text(encoding="utf-8"))
    return words(unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(?:em|strong|code|a)\b[^>]*>", "", markup))))


def share_of_body(source: list[str], copy: list[str], *, mended: bool) -> float:
    """Words that are only spaced differently count as kept, and so do those whose ligatures were mended."""
    lost = 0
    for gap in gaps(source, copy):
        old, new = source[gap.a_start : gap.a_end], copy[gap.b_start : gap.b_end]
        ligature = mended and len(old) <= 2 * len(new) and re.fullmatch(ligature_pattern(new), "".join(old))
        if "".join(old) != "".join(new) and not ligature and "contents" not in old[:3]:
            lost += len(old)
    return 1 - lost / len(source)


def ligature_pattern(mended: list[str]) -> str:
    """Matches the words with any one character, or none, in place of each ligature."""
    return re.sub("tti|ff[il]|t[itf]|f[tifl]", r"(?:\g<0>|.?)", "".join(mended))


def squashed(text: str) -> str:
    return "".join(words(text))


class Trial:
    def __init__(self, upstream: Path, scratch: Path) -> None:
        self.upstream, self.scratch = upstream, scratch
        self.files = sorted(upstream.glob("handbooks/*/*"))
        self.imported: Callable[[Path], ImportedBase] = cache(lambda f: import_handbook(f, out=scratch / f.stem))

    def fidelity(self) -> None:
        shares = {}
        for file in self.files:
            imported, out = self.imported(file), self.scratch / f"{file.stem}.html"
            render(imported.folder, out=out)
            mended = any("ligatures" in warning for warning in imported.warnings)
            shares[file.name] = share_of_body(raw_words(file), raw_words(out), mended=mended)
        short = {name: f"{share:.1%}" for name, share in shares.items() if share < 0.99}
        print(
            f"Imported {len(shares)} handbooks. Words kept, in order: {summary(shares)}. Under 99%: {short or 'none'}"
        )

    def recall(self) -> None:
        known = json.loads((self.upstream / "known-clauses.json").read_text())
        missed = [
            item
            for item in known
            if not any(is_known(clause, item) for clause in self.imported(self.upstream / item["file"]).clauses)
        ]
        print(f"Known clauses found with the right kind: {len(known) - len(missed)} of {len(known)}")
        for item in missed:
            print(f"  missed {item['kind']}: {item['near']}")

    def precision(self) -> None:
        proposed = [(file, clause) for file in self.files for clause in self.imported(file).clauses]
        labels = json.loads(LABELS.read_text()) if LABELS.exists() else {}
        # Each clause's place in the draw depends on it alone, so a small change to the finder needs few new labels.
        keyed = {label_key(file, clause): clause for file, clause in proposed}
        sample = sorted(keyed, key=lambda key: Random(f"{SAMPLE_SEED}{key}").random())[:100]
        real = sum(labels.get(key, False) for key in sample)
        print(f"Real rules in a random 100 of {len(proposed)} proposed clauses (model-labelled): {real}")
        for key in sample:
            if key not in labels:
                print(f"  unlabelled {key} {keyed[key].kind} [{keyed[key].text}] {keyed[key].sentence[:260]}")

    def changes(self) -> None:
        found = total = 0
        for pair in json.loads((self.upstream / "known-changes.json").read_text()):
            changes = diff(self.upstream / pair["a"], self.upstream / pair["b"]).changes
            for item in pair["changes"]:
                total += 1
                hit = any(is_known_change(change, item) for change in changes)
                found += hit
                if not hit:
                    print(f"  missed {item['old']} -> {item['new']} ({pair['a']})")
        print(f"Known changes found: {found} of {total}")

    def formats(self) -> None:
        counts = {}
        for base in shipped_bases():
            files = [render(base.folder, out=self.scratch / f"{base.name}.{each}", seed=1).file for each in FORMATS]
            counts[base.name] = sum(len(diff(files[n], files[n - 1]).changes) for n in range(3))
        print(f"Changes between the PDF, DOCX and HTML of each shipped base: {counts}")

    def siblings(self) -> None:
        """The base is the handbook that holds most of its siblings' words."""
        for company in sorted({file.parent for file in self.files}):
            family = [file for file in self.files if file.parent == company]
            first = max(family, key=lambda file: sum(share_kept(raw_words(other), raw_words(file)) for other in family))
            base, shares, sizes = self.imported(first), {}, []
            for sibling in (file for file in family if file != first):
                spec, out = (self.scratch / f"{sibling.stem}-rebuilt.{ending}" for ending in ("yaml", "html"))
                diff(base.folder, sibling, spec_out=spec)
                render(base.folder, out=out, spec=spec)
                own = render(self.imported(sibling).folder, out=self.scratch / f"{sibling.stem}.html").file
                wanted, got = raw_words(own), raw_words(out)
                shares[sibling.name] = min(share_kept(wanted, got), share_kept(got, wanted))
                sizes.append(len(spec.read_text().split()) / len(wanted))
            print(
                f"{company.name}: siblings rebuilt {summary(shares)}; "
                f"median spec {statistics.median(sizes):.0%} of the words"
            )

    def growth(self) -> None:
        document = read_document(
            max((file for file in self.files if file.suffix == ".docx"), key=lambda f: f.stat().st_size)
        ).document
        one = len(pypdfium2.PdfDocument(writers.render(document, "pdf", "slate")))
        for copies in (-(-pages // one) for pages in (300, 600, 1250)):
            blocks = tuple(
                replace(block, number=f"{copy + 1}.{block.number}")
                if isinstance(block, Heading) and block.number[:1].isdigit()
                else block
                for copy in range(copies)
                for block in document.blocks
            )
            figures = []
            for each in FORMATS:
                file = self.scratch / f"long-{copies}.{each}"
                file.write_bytes(writers.render(replace(document, blocks=blocks), each, "slate"))
                command = [sys.executable, "-c", _MEASURED_IMPORT, str(file), f"{file}.base"]
                seconds, megabytes = map(float, subprocess.check_output(command).split())
                figures.append(f"{each} {seconds:.1f} s, {megabytes:.0f} MB")
            print(f"{len(pypdfium2.PdfDocument(self.scratch / f'long-{copies}.pdf'))} pages: {'; '.join(figures)}")


def is_known(clause: ProposedClause, item: dict[str, str]) -> bool:
    value, near = squashed(item["value"]), words(item["near"])
    return clause.kind == item["kind"] and any(
        (value in squashed(mention.text) or squashed(mention.text) in value)
        and sum(word in words(mention.sentence) for word in near) >= 0.6 * len(near)
        for mention in clause.mentions
    )


def is_known_change(change: Change, item: dict[str, str]) -> bool:
    """Each value must be in its side's sentence, and the change must name a word that only that value has."""
    for side, other in (("old", "new"), ("new", "old")):
        own = set(words(item[side])) - set(words(item[other])) or set(words(item[side]))
        in_sentence = squashed(item[side]) in squashed(getattr(change, f"{side}_sentence"))
        if not (in_sentence and own & set(words(getattr(change, side)))):
            return False
    return True


def label_key(file: Path, clause: ProposedClause) -> str:
    return hashlib.sha256(f"{file.name} {clause.kind} {clause.text} {squashed(clause.sentence)}".encode()).hexdigest()[
        :8
    ]


def summary(shares: dict[str, float]) -> str:
    return f"least {min(shares.values()):.2%}, median {statistics.median(shares.values()):.2%}"


def main() -> None:
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    parts = ("fidelity", "recall", "precision", "changes", "formats", "siblings", "growth")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("upstream", nargs="?", type=Path, default=Path(__file__).parents[2] / "shared" / "upstream")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    if not (arguments.upstream / "handbooks").is_dir():
        parser.error(f"{arguments.upstream} has no handbooks folder")
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(arguments.upstream, Path(scratch))
        for part in arguments.only:
            getattr(trial, part)()


if __name__ == "__main__":
    main()

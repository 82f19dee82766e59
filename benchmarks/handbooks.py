"""Each shipped handbook's size and repetition, and the most that it shares with another.

python benchmarks/handbooks.py
"""

import re
from dataclasses import dataclass
from datetime import date
from random import Random

from mutagen_sop.documents.readback import extract_text
from mutagen_sop.documents.tree import passages
from mutagen_sop.documents.writers import render
from mutagen_sop.policy.base import shipped_bases
from mutagen_sop.policy.edition import draw_edition
from mutagen_sop.policy.handbook import print_handbook


@dataclass
class Prose:
    words: int
    grams: set
    distinct: float
    repeated: float


def sample_handbook(base):
    """The base's own policy, with a fixed cast and date."""
    random = Random(base.name)
    company = base.draw_company(random)
    return print_handbook(base, base.policy(company), company, draw_edition(base, date(2026, 6, 1), random)).document


def measure_prose(document):
    """A sentence has five words or more, which leaves out table cells and headings."""
    texts = list(passages(document.blocks))
    words = " ".join(texts).lower().split()
    grams = [tuple(words[start : start + 8]) for start in range(len(words) - 7)]
    sentences = [each for text in texts for each in re.split(r"(?<=[.?!])\s+", text.lower()) if len(each.split()) > 4]
    return Prose(len(words), set(grams), len(set(grams)) / len(grams), 1 - len(set(sentences)) / len(sentences))


def shared_share(one, other):
    return len(one.grams & other.grams) / len(one.grams)


def main():
    bases = shipped_bases()
    documents = {base.name: sample_handbook(base) for base in bases}
    prose = {name: measure_prose(document) for name, document in documents.items()}
    print("| Base | Words | PDF pages | Clauses | Options | Distinct 8-grams | Repeated sentences | Most shared |")
    print("|---|---|---|---|---|---|---|---|")
    for base in bases:
        own, clauses = prose[base.name], base.details.clauses.values()
        pages = extract_text(render(documents[base.name], "pdf", base.details.theme), "pdf").count("\f") + 1
        shared = max(shared_share(own, other) for other in prose.values() if other is not own)
        options = sum(clause.kind == "option" for clause in clauses)
        print(
            f"| {base.name} | {own.words:,} | {pages} | {len(clauses)} | {options} | {own.distinct:.2%} "
            f"| {own.repeated:.2%} | {shared:.2%} |"
        )


if __name__ == "__main__":
    main()

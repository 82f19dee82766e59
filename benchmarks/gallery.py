"""Write docs/gallery.md and its page images from the shipped bases.

python benchmarks/gallery.py
"""

from pathlib import Path

import pypdfium2
from handbooks import sample_handbook
from PIL import Image

from mutagen_sop.documents.writers import render
from mutagen_sop.policy.base import shipped_bases
from mutagen_sop.scenarios.loading import scenario_files

DOCS = Path(__file__).resolve().parent.parent / "docs"
GAP = 8


def page_strip(base):
    """The cover and two pages from inside, side by side."""
    pdf = pypdfium2.PdfDocument(render(sample_handbook(base), "pdf", base.details.theme))
    pages = [pdf[number].render(scale=0.62).to_pil() for number in (0, len(pdf) // 3, len(pdf) * 2 // 3)]
    width, height = pages[0].size
    strip = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#d0d4d9")
    for position, page in enumerate(pages):
        strip.paste(page, (GAP + position * (width + GAP), GAP))
    return strip.quantize(48)


def main():
    lines = [
        "# Gallery",
        "",
        "The companies, their staff and their handbooks are model-written fiction, and not professional advice.",
        "`python benchmarks/gallery.py` writes this page.",
    ]
    (DOCS / "gallery").mkdir(exist_ok=True)
    for base in sorted(shipped_bases(), key=lambda base: base.details.domain):
        details = base.details
        page_strip(base).save(DOCS / "gallery" / f"{base.name}.png", optimize=True)
        lines += ["", f"## {details.company}", "", f"`{base.name}`, {details.domain}. {details.about}", ""]
        lines += [f"![Three pages of the {details.handbook.title}](gallery/{base.name}.png)", ""]
        lines += ["| Scenario | Job | Traps of its own |", "|---|---|---|"]
        for file in scenario_files(base):
            traps = sorted({str(recipe.trap).replace("_", " ") for recipe in file.job.recipes() if recipe.trap})
            lines.append(f"| `{file.name}` | {file.about} | {', '.join(traps)} |")
    (DOCS / "gallery.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()

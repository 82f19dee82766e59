"""What is shipped, read without running any scenario or importing any document library."""

import ast
from pathlib import Path
from typing import Any

from mutagen_sop.locations import MUTATIONS
from mutagen_sop.policy.base import shipped_bases
from mutagen_sop.stored import YamlFile, read_text


def catalogue() -> dict[str, list[dict[str, Any]]]:
    bases = [
        {
            "name": base.name,
            "domain": base.details.domain,
            "company": base.details.company,
            "about": base.details.about,
            "clauses": len(base.details.clauses),
            "scenarios": [_scenario(path) for path in sorted(base.folder.glob("scenarios/[!_]*.py"))],
        }
        for base in sorted(shipped_bases(), key=lambda base: base.details.domain)
    ]
    listed: dict[str, list[dict[str, Any]]] = {"bases": bases, "specs": [], "suites": []}
    for path in sorted(MUTATIONS.glob("*.yaml")):
        data = YamlFile(path).data
        listed["suites" if "tasks" in data else "specs"].append({"name": path.stem, "about": data.get("about", "")})
    return listed


def _scenario(path: Path) -> dict[str, str]:
    classes = [node for node in ast.parse(read_text(path)).body if isinstance(node, ast.ClassDef)]
    job = next(node for node in reversed(classes) if any(isinstance(base, ast.Subscript) for base in node.bases))
    return {"name": path.stem, "about": (ast.get_docstring(job) or "").partition("\n")[0]}

"""JSON Schemas for the YAML files that authors write. `python -m mutagen_sop.authoring.schemas DIR` writes them."""

import json
import sys
from pathlib import Path
from typing import Any

from mutagen_sop.policy.base import BaseFile
from mutagen_sop.policy.spec import SpecFile
from mutagen_sop.scenarios.stock.binding import Binding


def schemas() -> dict[str, str]:
    """Each schema's text by its file name."""
    base, spec = BaseFile.model_json_schema(), SpecFile.model_json_schema()
    # The models' validators accept these short forms, which their fields' types do not show.
    for kind, short in (("Threshold", "number"), ("Authority", "string")):
        fields = base["$defs"][f"{kind}Definition"]["properties"]
        fields["value"] = {"anyOf": [fields["value"], {"type": short}]}
    changes = spec["properties"]["clauses"]
    changes["additionalProperties"] = {
        "anyOf": [changes["additionalProperties"], {"type": ["string", "number", "array"]}]
    }
    models: dict[str, Any] = {"base": base, "spec": spec, "stock-scenario": Binding.model_json_schema()}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.schema.json": json.dumps(dialect | each, indent=1, sort_keys=True) + "\n"
        for name, each in models.items()
    }


if __name__ == "__main__":
    for file_name, text in schemas().items():
        Path(sys.argv[1], file_name).write_text(text, encoding="utf-8")

"""Random streams derived by hashing, so that any task builds alone and nearby seeds share nothing."""

import hashlib
import json
from random import Random


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(json.dumps([str(part) for part in parts]).encode()).hexdigest()


def stream(*parts: object) -> Random:
    return Random(int(fingerprint(*parts), 16))

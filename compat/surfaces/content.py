"""The keys, types, words and defaults of content files, and the names of stats, from the schema."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any


def current() -> Iterator[str]:
    return of(Path("schema/content.schema.json"))


def of(file: Path) -> Iterator[str]:
    schema = json.loads(file.read_text())
    for name, node in {"file": schema, **schema.get("definitions", {})}.items():
        yield from facts(name, node)


def facts(path: str, node: Any) -> Iterator[str]:
    if not isinstance(node, dict):
        return
    forms = [node[key] for key in ("type", "$ref") if key in node]
    forms += map(json.dumps, node.get("enum", [node["const"]] if "const" in node else []))
    yield from (f"{path} takes {form}" for form in forms)
    if "default" in node:
        yield f"{path} defaults to {json.dumps(node['default'])}"
    if "properties" in node:
        # What may extend another definition needs its keys only if it doesn't.
        yield f"{path} needs only {json.dumps(node.get('else', node).get('required', []))}"
    for key, child in node.get("properties", {}).items():
        yield from facts(f"{path}.{key}", child)
    for child in node.get("anyOf", []) + node.get("oneOf", []):
        yield from facts(path, child)
    for key in ("items", "additionalProperties"):
        yield from facts(f"{path}[]", node.get(key))

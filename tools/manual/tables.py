#!/usr/bin/env python3
"""Brings the tables of a page up to date: tables.py [--check] CRESSET docs/levels.md

A table follows a line such as `<!-- table: things -->`. Its rows, and all its columns but the
last, come from `cresset kinds --json`. The last column is prose, which is written in the page and
kept. With --check nothing is written, and a stale table or a row with no prose is an error.
"""

import argparse
import difflib
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NotRequired, TypedDict


class Key(TypedDict):
    name: str
    takes: str
    words: list[str]
    default: NotRequired[str]


class Kind(TypedDict):
    name: str
    symbols: str
    role: str
    keys: list[Key]


class Kinds(TypedDict):
    level: list[Key]
    light: list[Key]
    kinds: list[Kind]


Row = list[str]
Table = tuple[Row, list[Row]]  # The headings, and the rows without their prose.
Users = dict[tuple[str, str], list[tuple[str, Key]]]  # By a key's name and what it takes.

MARKED_TABLE = re.compile(r"(<!-- table: (\w+) -->\n\n)((?:\|.*\n)*)")


def code(words: list[str]) -> str:
    return ", ".join(f"`{word}`" for word in words if word)


def takes(key: Key) -> str:
    if key["takes"] == ", ".join(key["words"]):
        return code(key["words"])
    return key["takes"].replace("a, a|b or !a", r"`a`, `a\|b` or `!a`").replace("\\n", "`\\n`")


def key_row(key: Key) -> Row:
    return [code([key["name"]]), takes(key), code([key.get("default", "")])]


def users_of_keys(kinds: list[Kind]) -> Users:
    users: Users = defaultdict(list)
    for kind in kinds:
        for key in kind["keys"]:
            users[key["name"], key["takes"]].append((kind["name"], key))
    return users


def tables_of(kinds: Kinds) -> dict[str, Table]:
    users = users_of_keys(kinds["kinds"])

    def default_varies(key: Key) -> bool:
        return len({other.get("default") for _, other in users[key["name"], key["takes"]]}) > 1

    def kind_row(kind: Kind) -> Row:
        keys = [
            key["name"] + (f"={key['default']}" if "default" in key and default_varies(key) else "")
            for key in kind["keys"]
        ]
        return [code([kind["name"]]), code(list(kind["symbols"])), code(keys)]

    def shared_key_row(key: Key) -> Row:
        return [*key_row(key)[:2], "by kind"] if default_varies(key) else key_row(key)

    def of_role(role: str) -> Table:
        rows = [kind_row(kind) for kind in kinds["kinds"] if kind["role"] == role]
        return [role.capitalize(), "Symbol", "Keys", "Rule"], rows

    headings = ["Key", "Takes", "Default", "Meaning"]
    by_name = sorted((found[0][1] for found in users.values()), key=lambda key: key["name"])
    return {
        "level": (headings, [key_row(key) for key in kinds["level"]]),
        "light": (headings, [key_row(key) for key in kinds["light"]]),
        "terrain": of_role("terrain"),
        "things": of_role("thing"),
        "monsters": of_role("monster"),
        "keys": (headings, [shared_key_row(key) for key in by_name]),
    }


def rewritten(table: Table, old: str, faults: list[str]) -> str:
    """Rows of one name, such as the three `style`s, take their prose in the order that they had."""
    prose: dict[str, list[str]] = defaultdict(list)
    for line in old.splitlines()[2:]:
        cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        prose[cells[0]].append(cells[-1])
    headings, rows = table
    lines = ["| " + " | ".join(headings) + " |", "|---" * len(headings) + "|"]
    for row in rows:
        text = prose[row[0]].pop(0) if prose[row[0]] else ""
        if not text.endswith("."):
            faults.append(f"{row[0]} needs a sentence in its last column")
        lines.append("| " + " | ".join([*row, text]) + " |")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    parser.add_argument("cresset")
    parser.add_argument("page", type=Path)
    args = parser.parse_args()
    tables = tables_of(json.loads(subprocess.check_output([args.cresset, "kinds", "--json"])))
    faults: list[str] = []
    old = args.page.read_text(encoding="utf-8")
    new = MARKED_TABLE.sub(lambda at: at[1] + rewritten(tables.pop(at[2]), at[3], faults), old)
    faults += [f"there is no <!-- table: {name} -->" for name in tables]
    if not args.check:
        args.page.write_text(new, encoding="utf-8")
    elif new != old:
        changes = difflib.unified_diff(old.splitlines(), new.splitlines(), n=0, lineterm="")
        faults.append("it is stale; run tools/manual/tables.py on it\n" + "\n".join(changes))
    if faults:
        sys.exit("\n".join(f"{args.page}: {fault}" for fault in faults))


if __name__ == "__main__":
    main()

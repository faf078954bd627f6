"""Runs the examples of Markdown pages: `docs.py [--bless] PAGE...`.

Each page runs in a scratch folder that holds a copy of `fixtures/`.

- A `console` block holds `$ command` lines, each followed by its output.
- A `python` block holds `>>> statement` lines, each followed by its output, or else plain code.

In an output, a line `...` matches any lines. `--bless` rewrites the outputs that differ.
"""

import argparse
import contextlib
import difflib
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
BLOCK = re.compile(r"^(```(console|python|pycon)\n)(.*?)(?=^```$)", re.MULTILINE | re.DOTALL)
GAP = "..."


@dataclass
class Example:
    source: list[str]
    output: list[str] = field(default_factory=list)


def parse(block: str, prompt: str, continues: Callable[[str, str], bool]) -> list[Example]:
    examples: list[Example] = []
    for line in block.splitlines():
        if line.startswith(prompt):
            examples.append(Example([line]))
        elif not examples:
            raise ValueError(f"a block must start with {prompt!r}, not {line!r}")
        elif not examples[-1].output and continues(examples[-1].source[-1], line):
            examples[-1].source.append(line)
        else:
            examples[-1].output.append(line)
    return examples


def run_shell(source: list[str]) -> str:
    command = "\n".join(source).removeprefix("$ ")
    ending = subprocess.run(
        ["bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    return ending.stdout.decode("utf-8-sig")


def run_python(code: str, mode: str, names: dict[str, Any]) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(compile(code + "\n", "<example>", mode), names)
    return output.getvalue()


def trimmed(lines: list[str]) -> list[str]:
    return "\n".join(line.rstrip() for line in lines).rstrip().splitlines()


def matches(expected: list[str], actual: list[str]) -> bool:
    pattern = "".join(r"(?:.*\n)*?" if line == GAP else re.escape(line) + "\n" for line in expected)
    return re.fullmatch(pattern, "".join(line + "\n" for line in actual)) is not None


def blessed(expected: list[str], actual: list[str]) -> list[str]:
    """The actual output, with gaps where the expected one has them."""
    if GAP not in expected:
        return actual
    runs: list[list[str]] = [[]]
    for line in expected:
        runs.append([]) if line == GAP else runs[-1].append(line)
    lines, done = actual[: len(runs[0])], len(runs[0])
    for run in runs[1:-1]:
        likeness = {
            at: difflib.SequenceMatcher(None, "".join(run), "".join(actual[at : at + len(run)]))
            for at in range(done, len(actual))
        }
        start = max(likeness, key=lambda at: likeness[at].ratio(), default=done)
        done = start + len(run)
        lines += [GAP, *actual[start:done]]
    return [*lines, GAP, *actual[max(done, len(actual) - len(runs[-1])) :]]


def refreshed(page: str) -> str:
    """The page with the outputs that its examples really give."""
    names: dict[str, Any] = {"__name__": "example"}

    def refresh(block: re.Match[str]) -> str:
        fence, kind, body = block.groups()
        if kind == "console":
            examples = parse(body, "$ ", lambda last, _: last.endswith(("\\", "|")))
        elif body.startswith(">>> "):
            examples = parse(body, ">>> ", lambda _, line: line.startswith("... "))
        else:
            run_python(body, "exec", names)
            return block[0]
        lines = []
        for example in examples:
            if kind == "console":
                output = run_shell(example.source)
            else:
                output = run_python("\n".join(line[4:] for line in example.source), "single", names)
            expected, actual = trimmed(example.output), trimmed(output.splitlines())
            lines += example.source
            lines += example.output if matches(expected, actual) else blessed(expected, actual)
        return fence + "".join(line + "\n" for line in lines)

    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        shutil.copytree(FIXTURES, "fixtures")
        return BLOCK.sub(refresh, page)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bless", action="store_true")
    parser.add_argument("pages", nargs="+", type=Path)
    args = parser.parse_args()
    os.environ["COLUMNS"] = "100"
    stale = 0
    for path in args.pages:
        old = path.read_text("utf-8")
        print(f"{path}: {len(BLOCK.findall(old))} blocks", flush=True)
        new = refreshed(old)
        diff = difflib.unified_diff(old.splitlines(True), new.splitlines(True), str(path), "real")
        sys.stdout.writelines(diff)
        if new != old and args.bless:
            path.write_text(new, "utf-8")
        elif new != old:
            stale += 1
    if stale:
        print(f"{stale} pages are out of date; `bash .ci/run bless` rewrites them")
    return min(stale, 1)


if __name__ == "__main__":
    sys.exit(main())

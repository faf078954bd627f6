import json
import os
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import jonction

COMMAND = Path(sysconfig.get_path("scripts"), "jonction")


def test_the_command_and_the_module_agree(fixtures: Path) -> None:
    for path in fixtures.glob("texts/*/*/*.txt"):
        output = subprocess.check_output([COMMAND, "tag", path, "--format", "jsonl"])
        rows = map(json.loads, output.splitlines())
        tagged = jonction.tag(path.read_bytes().decode("utf-8-sig"))
        assert tagged
        assert [(r["start"], r["end"], r["sense"]) for r in rows] == [
            (c.start, c.end, c.sense) for c in tagged
        ]


def test_the_exit_status_is_the_commands() -> None:
    module = [sys.executable, "-m", "jonction"]
    version = subprocess.check_output([*module, "--version"], text=True)
    assert version == f"jonction {jonction.__version__}\n"
    assert subprocess.run([*module, "tag", "none.txt"], check=False).returncode == 1
    assert subprocess.run([*module, "--nonsense"], check=False).returncode == 2


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_stops_the_command() -> None:
    with subprocess.Popen(
        [COMMAND, "tag", "--lang", "fr", "--format", "jsonl"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # A shell's background jobs inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # This is more than a pipe holds, so the command is reading by the time it is written.
        process.stdin.write(b"Il pleut, donc je reste.\n\n" * 20_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
        assert process.stderr.read() == b""


def test_importing_needs_neither_pandas_nor_spacy() -> None:
    code = "import jonction, sys; print({'pandas', 'spacy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"

"""Runs `tallytale` as its users do."""

import json
import os
import subprocess
import sys

from click.testing import CliRunner

from tallytale.cli.main import tallytale as group

COMMAND = [sys.executable, "-m", "tallytale"]


def tallytale(*arguments, status=0, input=None):
    """In this process, which is quick. Fails on any other exit status, and on a traceback."""
    result = CliRunner().invoke(group, [str(each) for each in arguments], input=input, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def start(*arguments, **environment):
    """In a process of its own, to be signalled or given another environment."""
    command = [*COMMAND, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | environment, encoding="utf-8", **pipes)


def exported(*arguments):
    return [json.loads(line) for line in tallytale("export", *arguments).stdout.splitlines()]

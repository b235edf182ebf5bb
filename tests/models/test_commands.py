import json
import random
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from tallytale.cli.model import model
from tallytale.cli.model_options import ModelChoice, model_options
from tallytale.errors import Stopped
from tests.support.endpoint import Response, dead_url, fill_schema, in_turn, schema_of, serve


@click.command()
@click.option("--name")
@model_options
@click.option("--years", default=5)
def command(name, years, model):
    return model


def choice(*arguments, **environment):
    return CliRunner().invoke(command, arguments, env=environment, standalone_mode=False).return_value


def check(url, *arguments):
    return CliRunner().invoke(model, ["check", "--model", "tiny", "--base-url", url, *arguments])


def obedient(request):
    schema = schema_of(request)
    return json.dumps(fill_schema(schema, random.Random(1))) if schema else "Good morning."


def test_the_options_arrive_as_one_choice():
    flags = "--name run --model a --arbiter-model b --concurrency 3 --budget-tokens 9 --timeout 2 --temperature 0"
    with dead_url() as url:
        chosen = choice(*flags.split(), "--base-url", url, "--extra-body", '{"seed": 1}')
    assert chosen == ModelChoice("a", url, "b", 3, 9, 2, 0, {"seed": 1})


def test_the_environment_alone_chooses_no_model():
    chosen = choice(TALLYTALE_TIMEOUT="7")
    assert (chosen.timeout, chosen.endpoint()) == (7, None)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--concurrency 8", "--concurrency needs --model"),
        ("--arbiter-model b", "--arbiter-model needs --model"),
        ("--model=", "--model"),
        ("--model a --concurrency 0", "--concurrency"),
        ("--model a --timeout nan", "--timeout"),
        ("--model a --extra-body []", "JSON object"),
        ('--model a --extra-body {"a":NaN}', "JSON object"),
        ('--model a --extra-body {"stream":true}', "sets stream itself"),
    ],
)
def test_bad_options_are_usage_errors(arguments, complaint):
    result = CliRunner().invoke(command, arguments.split())
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_the_sdk_is_not_loaded_until_an_endpoint_is_made():
    program = (
        "import sys, tallytale.cli.model, tallytale.models.caller, tallytale.models.endpoint;"
        "print('openai' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_check_reports_on_both_models():
    with serve(obedient) as server:
        result = check(server.url, "--arbiter-model", "judge")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert {"model tiny", "model judge", "structured output json_schema", "token limit max_tokens"} <= set(lines)
    assert lines.count("usage reported") == lines.count("probe: a nested list valid") == 2


def test_check_fails_a_model_that_ignores_the_format():
    with serve(in_turn(Response('{"\\u001b[2J[bold]": 1}', usage=None))) as server:
        result = check(server.url)
    assert isinstance(result.exception, Stopped)
    assert "not reported" in result.stdout
    assert "; [2J[bold]: Extra inputs" in result.stdout


def test_check_needs_a_model():
    assert CliRunner().invoke(model, ["check"]).exit_code == 2

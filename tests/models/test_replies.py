import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict

from tallytale.models import schema
from tallytale.models.calls import BadReply
from tallytale.models.probes import PROBES
from tallytale.models.replies import parse_json
from tests.support.endpoint import fill_schema


class Note(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
    says: str = ""
    coins: tuple[int, ...] = ()


@pytest.mark.parametrize(
    "reply",
    [
        '{"says": "a}\\nb", "coins": [1]}',
        '```json\n{"says": "a}\\nb", "coins": [1]}\n```',
        'Here {you} are: { "says": "a}\nb", "coins": [1]} Enjoy :}',
        '<think>{"says": "draft"}</think>{"says": "a}\\nb", "coins": [1]}',
        '{"says": "a}\\u0000\\n\\ud800b\\u001b", "coins": [1]}',
    ],
)
def test_the_object_is_found_and_made_safe(reply):
    assert parse_json(reply, Note) == Note(says="a}\nb", coins=(1,))


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("", "blank"),
        ("I would rather not.", "no JSON object"),
        ('{"outer": {"says": "a"}, ', "malformed"),
        ('{"says": "a"} or {"says": "b"}', "more than one"),
        ('{"says": 3}', "says: Input should be a valid string"),
        ('{"coins": [NaN]}', "not finite"),
        ('{"coins": [1e999]}', "not finite"),
        pytest.param('{"coins": [' + "9" * 5000 + "]}", "too large", id="long number"),
        pytest.param('{"coins": ' + "[" * 100 + "]" * 100 + "}", "too deeply", id="deep"),
        pytest.param('{"coins": ' + "[" * 15_000 + "]" * 15_000 + "}", "too deeply", id="very deep"),
        pytest.param('{"says": "' + "a" * 50_000 + '"}', "too long", id="long reply"),
        pytest.param('{"' + "k" * 5000 + '": 1}', "kkk", id="long key"),
    ],
)
def test_a_bad_reply_has_a_short_cause(reply, cause):
    with pytest.raises(BadReply, match=cause) as bad:
        parse_json(reply, Note)
    assert len(str(bad.value)) <= 300


@given(st.text(st.characters(exclude_categories=())), st.booleans(), st.sampled_from(["says", "coins", "\ud800"]))
def test_whatever_comes_out_can_be_stored(text, escaped, key):
    try:
        outcome = parse_json(json.dumps({key: text}, ensure_ascii=escaped), Note).says
    except BadReply as bad:
        outcome = str(bad)
    assert b"\x00" not in outcome.encode()


def test_a_record_is_strict_and_keeps_its_order():
    shape = schema.record(why=schema.text(5), act=schema.one_of(["b", "a", "b"]))
    assert list(shape["properties"]) == shape["required"] == ["why", "act"]
    assert shape["additionalProperties"] is False
    assert shape["properties"]["act"]["enum"] == ["b", "a"]


def test_schemas_stay_within_what_servers_take():
    assert schema.nullable(schema.one_of([])) == {"type": "null"}
    assert schema.listing(schema.one_of([]), 3)["maxItems"] == 0
    assert schema.one_of(f"c{n}" for n in range(2000)) == schema.text(5)
    assert schema.text(5000) == {"type": "string"}


@given(st.sampled_from([probe for probe in PROBES if probe.prompt.schema]), st.integers())
def test_what_fits_a_probes_schema_passes_the_probe(probe, seed):
    value = fill_schema(probe.prompt.schema, random.Random(seed))
    assert probe.parse(json.dumps(value)).model_dump() == value

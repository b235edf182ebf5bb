"""What a player types in `live`, read as a move, in both languages."""

import io

import pytest
from msgspec.structs import replace

from tallytale.cli.living.asking import Asker
from tallytale.cli.living.typed_acts import read_act
from tallytale.cli.living.typed_talk import read_line
from tallytale.cli.living.words import live_words
from tallytale.errors import BadInput
from tallytale.store.store import Store
from tallytale.world.pack.loading import load_pack
from tallytale.world.runs.run import Run
from tallytale.world.seats.shape import OpenAction
from tallytale.world.setting.records import FREE_ATTEMPT, RunSettings
from tests.support.scripted import lot
from tests.support.seated import sitting

KEZIAH, PASK, DORCAS, WILF = "keziah-thrupp", "lemuel-pask", "dorcas-storr", "wilf-garbutt"
SEATS = {"en": ("harbour", WILF, KEZIAH, "herring"), "zh": ("sect", "su-qingyue", "wu-mei", "herb")}


@pytest.fixture(scope="module")
def turns(tmp_path_factory):
    """By language: the setting, a turn to act with six of some goods, and a turn to speak."""
    found = {}
    with Store(str(tmp_path_factory.mktemp("typed") / "t.db"), create=True) as store:
        for language, (name, who, other, goods) in SEATS.items():
            pack = load_pack(name).model_copy(deep=True)
            pack.characters[who].holdings.update({goods: 6, pack.money.id: 100})
            run = Run.create(store, None, pack, RunSettings(1, 1, 36, len(pack.characters)))
            with sitting(run, who) as seat:
                found[language] = run.setting, seat.turn(), seat.move({"action": "visit", "target": other})
            assert other in found[language][2].scene.others
    return found


@pytest.fixture
def typed(turns, monkeypatch):
    def read(language, line, *, talking=False, with_model=False):
        """Lines after the first answer its questions."""
        setting, act, talk = turns[language]
        first, *answers = line.split("\n")
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{each}\n" for each in answers)))
        asker = Asker(setting, live_words(language))
        if with_model:
            act = replace(act, actions=[*act.actions, OpenAction(FREE_ATTEMPT, "", "", ("aim",))])
        return read_line(asker, talk, first) if talking else read_act(asker, act, first)[0]

    return read


def acts(action, **fields):
    return {"action": action, **fields}


def offers(kind, to=KEZIAH, **fields):
    return {"offer": {"kind": kind, "to": to, **fields}}


def shillings(amount):
    return lot("shilling", amount)


def stones(amount):
    return lot("spirit-stone", amount)


@pytest.mark.parametrize(
    ("language", "line", "move"),
    [
        ("en", "1", acts("fish")),
        ("en", "Fish", acts("fish")),
        ("en", "keep gutting", acts("gut", carry_on=True)),
        ("en", "keep 3", acts("salvage", carry_on=True)),
        ("en", "carry on", {"auto": True, "carry_on": True}),
        ("en", "visit kezia", acts("visit", target=KEZIAH)),
        ("en", "talk to Dorcus", acts("visit", target=DORCAS)),
        ("en", "visit\npask", acts("visit", target=PASK)),
        ("en", "sell 4 herring", acts("sell", item="herring", amount=4)),
        ("en", "sell all", acts("sell", item="herring", amount=6)),
        ("en", "give dorcas 3", acts("give", target=DORCAS, item="shilling", amount=3)),
        ("en", "give 2 crans of herring to dorcas", acts("give", target=DORCAS, item="herring", amount=2)),
        ("en", "buy\noil\n2", acts("buy", item="oil", amount=2)),
        ("en", "search the loft", acts("investigate", place="loft")),
        ("en", "rob pask", acts("steal", target=PASK)),
        ("en", "buy the coble", acts("visit", target=KEZIAH)),
        ("en", "borrow 20 from pask", acts("visit", target=PASK)),
        ("en", "拜访 keziah", acts("visit", target=KEZIAH)),
        ("zh", "打坐", acts("meditate")),
        ("zh", "一直打坐", acts("meditate", carry_on=True)),
        ("zh", "挖", acts("dig")),
        ("zh", "拜访吴媚", acts("visit", target="wu-mei")),
        ("zh", "卖四株灵草", acts("sell", item="herb", amount=4)),
        ("zh", "全卖", acts("sell", item="herb", amount=6)),
        ("zh", "送阿萝十二枚灵石", acts("give", target="a-luo", item="spirit-stone", amount=12)),
        ("zh", "查坊市", acts("investigate", place="market")),
        ("zh", "向吴媚借20", acts("visit", target="wu-mei")),
        ("zh", "偷聂九", acts("steal", target="nie-jiu")),
    ],
)
def test_a_typed_action_is_understood(typed, language, line, move):
    assert typed(language, line) == move


@pytest.mark.parametrize(
    ("language", "line", "move"),
    [
        ("en", "borrow 20 for 25 in 4", offers("borrow", get=shillings(20), give=shillings(25), periods=4)),
        ("en", "lend me 20", offers("borrow", get=shillings(20), give=shillings(25), periods=6)),
        ("en", "sell 4 herring", offers("trade", give=lot("herring", 4), get=shillings(12))),
        ("en", "sell all for 15", offers("trade", give=lot("herring", 6), get=shillings(15))),
        ("en", "buy the coble for 80", offers("trade", get=lot("coble", 1), give=shillings(80))),
        ("en", "offer 80 for the coble", offers("trade", give=shillings(80), get=lot("coble", 1))),
        ("en", "give 5", offers("gift", give=shillings(5))),
        ("en", "give me 5 shillings", offers("beg", get=shillings(5))),
        ("en", "blackmail 14", offers("demand", get=shillings(14), grant={"kind": "silence"})),
        ("en", "offer\nhire\n9\n3", offers("hire", give=shillings(9), periods=3)),
        ("en", "accuse pask of theft", {"claim": {"kind": "seize", "actor": PASK, "target": WILF}, "tone": "sharp"}),
        ("en", "report pask hit dorcas", {"report": {"kind": "harm", "actor": PASK, "target": DORCAS}}),
        ("en", "claim\nyou\nowns\n500", {"claim": {"kind": "holds", "actor": WILF} | shillings(500)}),
        ("en", "tell keziah that pask robbed me", {"claim": {"kind": "seize", "actor": PASK, "target": WILF}}),
        ("en", "ask about dorcas", {"say": "What do you know about Dorcas Storr?"}),
        ("en", "say give 5", {"say": "give 5"}),
        ("zh", "借20还25 6期", offers("borrow", "wu-mei", get=stones(20), give=stones(25), periods=6)),
        ("zh", "向吴媚借二十", offers("borrow", "wu-mei", get=stones(20), give=stones(25), periods=6)),
        ("zh", "买本命剑 80", offers("trade", "wu-mei", get=lot("sword", 1), give=stones(80))),
        ("zh", "告发聂九偷窃", {"report": {"kind": "seize", "actor": "nie-jiu", "target": "su-qingyue"}}),
    ],
)
def test_a_typed_line_of_talk_is_understood(typed, language, line, move):
    assert typed(language, line, talking=True) == move


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "Give me a week and you shall see."),
        ("en", "give me time"),
        ("en", "Go and boil your head"),
        ("en", "No, I never did."),
        ("en", "Tell me about Pask"),
        ("en", "Lie to me again and I shall know"),
        ("en", "Pay no attention to Pask"),
        ("zh", "给我一点时间"),
        ("zh", "好久不见"),
        ("zh", "求你别说出去"),
        ("zh", "还有什么消息？"),
    ],
)
def test_talk_that_only_begins_like_a_command_is_said_aloud(typed, language, line):
    assert typed(language, line, talking=True) == {"say": line}


def test_plain_words_are_a_free_attempt_only_with_a_model_and_a_slip_never_is(typed):
    aim = "Secretly loosen the mooring of Pask's boat"
    move = typed("en", aim, with_model=True)
    assert move.items() >= {"action": FREE_ATTEMPT, "aim": aim, "target": PASK, "secretly": True}.items()
    assert typed("en", "fish for compliments until dark", with_model=True)["action"] == FREE_ATTEMPT
    assert typed("zh", "在山门口摆摊替人算命", with_model=True)["action"] == FREE_ATTEMPT
    assert typed("en", "go fishing", with_model=True) == acts("fish")
    with pytest.raises(BadInput, match="Did you mean `fish`"):
        typed("en", "fsh", with_model=True)
    with pytest.raises(BadInput, match="not something that you can do"):
        typed("en", aim)

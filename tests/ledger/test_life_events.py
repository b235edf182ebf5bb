import pytest
from msgspec.structs import replace

from tallytale.ledger import deals, feelings, gated
from tallytale.ledger.backing import bears_out, claim_of
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import RANK, DealKind, Kind, Terms, Trace, TraceKind
from tallytale.ledger.life_events import ClaimVerdict, Recollection, YearRecord, check_events
from tallytale.ledger.names import NameIndex
from tests.support.ledgers import FAILURE, HERE, SUCCESS, UNSEEN, agreed, give, transactions

NAMES = NameIndex({"ada": ["Ada"], "ben": ["Ben", "聂九"], "cy": ["Cy", "Ben Cyrus"]})
GIFT = Claim(ClaimKind.GIFT, "ben", "ada", "coin", 1)


def checked(ledger, *recollections, author="ada"):
    return check_events(author, recollections, YearRecord(1, transactions(ledger), ledger.books), NAMES)


def told(*claims, text="So it was.", involved=()):
    return Recollection(text, claims, involved)


@pytest.fixture
def year(ledger):
    give(ledger, "ben", "ada", {"coin": 1})
    deals.settle(ledger, agreed(Terms(DealKind.TRADE, "ada", "cy", {"jade": 4}, {"coin": 9})), HERE)
    gated.strike(ledger, "ada", "ben", 20, SUCCESS, HERE)
    gated.strike(ledger, "ada", "cy", 20, FAILURE, HERE)
    gated.seize(ledger, "ada", "character:cy", {"coin": 5}, SUCCESS, HERE)
    feelings.shift(ledger, "ada", "ben", {"trust": -2}, HERE)
    gated.gather(ledger, "ada", "mine", {"iron": 3}, SUCCESS, HERE)
    gated.produce(ledger, Kind.BREAKTHROUGH, "ada", {"coin": 40}, {RANK: 1}, SUCCESS, HERE)
    return ledger


@pytest.mark.parametrize(
    ("parts", "true"),
    [
        (("gift", "ben", "ada", "coin", 1), True),
        (("gift", "ben", "ada"), True),
        (("gift", "ada", "ben", "coin", 1), False),
        (("gift", "ben", "ada", "coin", 100), False),
        (("gift", "ben", "ada", "jade", 1), False),
        (("gift", "cy", "ada", "coin", 1), False),
        (("gift", "zed", "ada"), False),
        (("gift",), False),
        (("seize", "ada", "ben", "coin", 1), False),
        (("seize", "ada", "cy", "coin", 5), True),
        (("seize", "cy", "ada", "coin", 5), False),
        (("trade", "ada", "cy", "jade", 4), True),
        (("trade", "cy", "ada", "coin", 9), True),
        (("trade", "ada", "cy", "coin", 9), False),
        (("harm", "ada", "ben", None, 20), True),
        (("harm", "ada", "ben", None, 90), False),
        (("harm", "ben", "ada"), False),
        (("harm", "ada", "cy"), False),
        (("relationship", "ada", "ben", "trust", -2), True),
        (("relationship", "ada", "ben", "trust", 2), False),
        (("relationship", "ben", "ada", "trust", -2), False),
        (("gain", "ada", None, "iron", 3), True),
        (("gain", "ada", None, "iron", 30), False),
        (("holds", "ada", None, "coin", 65), True),
        (("holds", "ada", None, "coin", 66), False),
        (("holds", "ada", None, "coin", -1), False),
        (("holds", "ben", None, "coin", 1), False),
        (("rank", "ada", None, None, 1), True),
        (("rank", "ada", None, None, 2), False),
        (("evidence", "ada", "ben"), False),
        (("confined", "ada"), False),
        (("other", "ada", "ben"), False),
    ],
    ids=str,
)
def test_kind_direction_and_size_must_fit(year, parts, true):
    [event] = checked(year, told(Claim(ClaimKind(parts[0]), *parts[1:])))
    assert (event.truth_status, event.confirmed) == ("objective" if true else "subjective", true)


def test_every_transaction_bears_out_its_own_claim(year):
    claims = [(entry, claim_of(entry)) for entry in transactions(year) if claim_of(entry)]
    assert len(claims) == 6 and all(bears_out(entry, claim) for entry, claim in claims)


@pytest.mark.parametrize(
    ("recollection", "involved", "about"),
    [
        (told(GIFT), ("ben",), ()),
        (told(GIFT, text="Ben gave Ada a coin.", involved=("ben", "ada", "zed")), ("ben",), ()),
        (told(GIFT, text="Ben paid, and cy knelt."), (), ("ben", "cy")),
        (told(GIFT, involved=("cy",)), (), ("cy", "ben")),
        (told(GIFT, Claim(ClaimKind.SEIZE, "ada", "ben")), (), ("ben",)),
        (told(GIFT, Claim(ClaimKind.GAIN, "ada", None, "iron", 3)), (), ("ben",)),
        (told(text="  我早已掌控聂九。\n<b>"), (), ("ben",)),
    ],
)
def test_everyone_named_needs_a_matched_claim_and_the_text_is_never_touched(year, recollection, involved, about):
    [event] = checked(year, recollection)
    assert (event.involved, event.about, event.summary) == (involved, about, recollection.summary)
    assert event.truth_status == ("objective" if involved else "subjective")


def test_an_event_with_no_claim_is_subjective(year):
    assert checked(year, told())[0].truth_status == "subjective"


def test_a_transaction_backs_one_claim_of_each_author(year):
    first, second = checked(year, told(GIFT), told(GIFT))
    [his] = checked(year, told(GIFT), author="ben")
    assert (first.truth_status, second.truth_status) == ("objective", "subjective")
    assert first.backed_by == his.backed_by == ("T5",)


def test_a_promotion_backs_one_claim_and_only_of_the_rank_that_it_gave(year):
    events = checked(year, *(told(Claim(ClaimKind.RANK, "ada", amount=rank)) for rank in (0, 1, 1)))
    assert [event.backed_by for event in events] == [(), (year.journal[-1].id,), ()]


def test_a_vague_claim_does_not_take_the_transaction_that_an_exact_one_needs(year):
    give(year, "ben", "ada", {"jade": 2})
    events = checked(year, told(Claim(ClaimKind.GIFT, "ben", "ada")), told(GIFT))
    assert [event.confirmed for event in events] == [True, True]


@pytest.fixture
def robbed(ledger):
    loot = Trace(TraceKind.LOOT, "character:ben", "coin", ("ada",))
    gated.seize(ledger, "ben", "character:ada", {"coin": 5}, SUCCESS, replace(UNSEEN, noticed_by=("ada",)), (loot,))
    return ledger


def test_a_lucky_guess_is_told_the_same_as_a_wrong_one(robbed):
    lucky, wrong = checked(robbed, *(told(Claim(ClaimKind.SEIZE, thief, "ada")) for thief in ("ben", "cy")))
    assert (lucky.verdicts[0].true, wrong.verdicts[0].true) == (True, False)
    assert not (lucky.confirmed or wrong.confirmed or lucky.verdicts[0].confirmed)


def test_as_its_author_hears_it_an_event_is_the_same_whether_or_not_the_guess_was_right(robbed):
    guess = told(Claim(ClaimKind.SEIZE, "ben", "ada"), text="It was Ben.")
    [lucky] = checked(robbed, guess)
    [wrong] = check_events("ada", [guess], YearRecord(1, [], robbed.books), NAMES)
    assert lucky != wrong and lucky.as_told() == wrong.as_told() == wrong


def test_a_lucky_guess_cannot_be_read_off_another_verdict(robbed):
    for thief in ("ben", "cy"):
        events = checked(robbed, told(Claim(ClaimKind.SEIZE, thief, "ada")), told(Claim(ClaimKind.SEIZE, None, "ada")))
        assert [event.confirmed for event in events] == [False, True]


def test_evidence_is_confirmed_only_against_the_one_it_was_found_on(robbed):
    gated.investigate(robbed, "ada", "ben", SUCCESS, HERE)
    events = checked(robbed, *(told(Claim(ClaimKind.EVIDENCE, "ada", who)) for who in ("ben", "cy")))
    assert [event.verdicts[0].confirmed for event in events] == [True, False]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("BEN's boat, and Ada.", ["ben", "ada"]),
        ("A bench in Canada, icy cold", []),
        ("Ben Cyrus came.", ["cy"]),
        ("聂九一直跟着Ada走", ["ben", "ada"]),
        ("", []),
    ],
)
def test_names_in_text(text, named):
    assert NAMES.named_in(text) == named


@pytest.mark.parametrize(
    ("parts", "particular", "instead"),
    [
        (("gift", "ben", "ada", "coin", 7), "amount", GIFT),
        (("gift", "ben", "ada", "jade", 1), "asset", GIFT),
        (("gift", "ada", "ben", "coin", 1), "direction", GIFT),
        (("gift", "cy", "ada", "coin", 1), "actor", GIFT),
        (("gift", "ben", "cy", "coin", 1), "target", GIFT),
    ],
)
def test_a_verdict_names_the_one_particular_that_fails(year, parts, particular, instead):
    [event] = checked(year, told(Claim(ClaimKind(parts[0]), *parts[1:])))
    assert (event.verdicts[0].miss.particular, event.verdicts[0].miss.instead) == (particular, instead)


def test_a_dated_claim_matches_only_its_date_and_only_once(year):
    period = next(entry.period for entry in transactions(year) if entry.kind is Kind.GIFT)
    events = checked(year, *(Recollection("So.", (GIFT,), (), (each,)) for each in (period + 1, period, period)))
    assert [event.confirmed for event in events] == [False, True, False]
    assert [events[n].verdicts[0].miss.particular for n in (0, 2)] == ["date", "count"]


@pytest.mark.parametrize("late", [0, 1])
@pytest.mark.parametrize("blamed", ["ben", "cy"])
@pytest.mark.parametrize("amount", [None, 20, 21])
def test_no_particular_gives_a_hidden_doer_away(ledger, late, blamed, amount):
    blow = gated.strike(ledger, "ben", "ada", 20, SUCCESS, UNSEEN)
    guess = Claim(ClaimKind.HARM, blamed, "ada", None, amount)
    [event] = checked(ledger, Recollection("So.", (guess,), (), (blow.period + late,)))
    assert event.as_told().verdicts == (ClaimVerdict(guess, False, False),)

"""What an office cannot do, however its holder words it."""

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import DealKind, Favour, FavourKind, Reason, Terms
from tallytale.world.setting.records import Judgement, Penalty, Scene
from tests.support.open_world import open_pack, tries, visit
from tests.support.worlds import says

PARTS = open_pack().model_dump(exclude_defaults=True)


def with_standings(*standings, **declared):
    ada = PARTS["characters"]["ada"] | {"standings": standings}
    return open_pack(standings=PARTS["standings"] | declared, characters=PARTS["characters"] | {"ada": ada})


def test_a_charge_does_not_become_another_by_naming_other_goods(rehearse):
    rehearsal, fine = rehearse(open_pack()), Judgement("ada", Penalty.FINE)
    for asset in ("coin", "jade"):
        played = visit(rehearsal, "fay", "ben", claim=Claim(ClaimKind.SEIZE, "ada", None, asset), judgement=fine)
    assert (rehearsal.held("ada", "coin"), played.refusals) == (40, [Reason.ALREADY_SETTLED])


def test_whoever_agrees_to_exile_gives_up_every_other_standing(rehearse):
    rehearsal = rehearse(with_standings({"standing": "thumb", "other": "ben"}))
    terms = Terms(DealKind.GIFT, "fay", "ada", {"coin": 5}, favours=(Favour(FavourKind.STANDING, "fay", "exiled"),))
    visit(rehearsal, "fay", "ada", says("ada", accepts=1), offer=terms)
    assert [each.kind for each in rehearsal.world.books.standings_held("ada")] == ["exiled"]
    assert rehearsal.faults() == []


def test_whoever_is_confined_to_two_places_is_not_set_free(rehearse):
    housebound = {"name": "house arrest", "says": "{holder} may not go out", "confines": "hut-0"}
    rehearsal = rehearse(with_standings({"standing": "gaoled"}, {"standing": "housebound"}, housebound=housebound))
    played = rehearsal.period(tries("ada", target="ben", secretly=True))
    assert [scene.place for scene in played.of(Scene) if "ada" in scene.members] == ["hut-0"]

"""What only a reader learns of a charge: whether it was true, and who made the evidence."""

from msgspec import Struct

from tallytale.knowledge.lore import agrees
from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Kind, Transaction, thing_key
from tallytale.ledger.things import YEARS_KEPT
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Hearing
from tallytale.world.setting.wording import describe_claim


class HeardCharge(Struct, frozen=True):
    judge: str
    accuser: str | None
    accused: str | None
    text: str
    guilty: bool
    truth: str
    assertion: str | None
    sentence: str | None  # a transaction


def heard(run: Run, hearing: Hearing) -> HeardCharge:
    setting, words = run.setting, Phrasebook(run.setting.pack.language, "reader")
    key = "hearing." + ("reported" if hearing.accuser else "raised") + ("" if hearing.sentence else ".dismissed")
    judge, accuser = setting.name(hearing.judge), setting.name(hearing.accuser)
    text = capitalised(words.say(key, judge=judge, accuser=accuser, claim=describe_claim(setting, hearing.charge)))
    return HeardCharge(
        hearing.judge,
        hearing.accuser,
        hearing.charge.actor,
        text,
        hearing.guilty,
        _truth(run, hearing),
        hearing.assertion,
        hearing.sentence,
    )


def _truth(run: Run, hearing: Hearing) -> str:
    setting, words = run.setting, Phrasebook(run.setting.pack.language, "reader")
    accused, deed = hearing.charge.actor, deed_behind(run, hearing)
    key = "true" if hearing.guilty else "innocent" if accused else "false"
    told = [words.say(f"hearing.{key}", name=setting.name(accused))]
    if not hearing.guilty and deed and deed.actor not in (None, accused):
        told.append(words.say("hearing.doer", name=setting.name(deed.actor)))
    for entry in fabrications(run, hearing):
        asset = entry.thing.id if entry.thing else ""
        key = f"hearing.{'shown' if asset in hearing.exhibits else 'unshown'}.{_how_made(entry)}"
        told.append(words.say(key, name=setting.name(entry.actor), thing=setting.label(asset)))
    return setting.words.sentences(map(capitalised, told))


def deed_behind(run: Run, hearing: Hearing) -> Transaction | None:
    return next(run.read(Transaction, ref=hearing.deed), None) if hearing.deed else None


def fabrications(run: Run, hearing: Hearing) -> list[Transaction]:
    """How each exhibit came to lie. With none, a false charge may still rest on a forgery that nobody brought."""
    if hearing.exhibits or hearing.guilty:
        return [entry for asset in hearing.exhibits if (entry := fabrication(run, asset))]
    first = run.settings.steps_of(max(1, hearing.year - YEARS_KEPT)).start
    steps = range(first, run.settings.step_of(hearing.year, hearing.period) + 1)
    made: dict[str, Transaction] = {}
    for entry in run.read(Transaction, steps, kinds=(Kind.MAKE, Kind.PLANT)):
        if entry.thing and entry.thing.shows and agrees(entry.thing.shows, hearing.charge):
            made.setdefault(entry.thing.id, entry)
    return list(made.values())[-1:]


def fabrication(run: Run, asset: str) -> Transaction | None:
    """The entry in which a thing was forged, or else first planted to say something."""
    for entries in (run.read(Transaction, ref=thing_key(asset)), run.read(Transaction, kinds=(Kind.PLANT,))):
        if made := [each for each in entries if each.thing and each.thing.id == asset and each.thing.shows]:
            return made[0]
    return None


def exhibit_name(run: Run, asset: str) -> str:
    """With who made it lie."""
    setting, entry = run.setting, fabrication(run, asset)
    if entry is None:
        return setting.label(asset)
    words = Phrasebook(setting.pack.language, "reader")
    return words.say(f"thing.{_how_made(entry)}", thing=setting.label(asset), name=setting.name(entry.actor))


def _how_made(entry: Transaction) -> str:
    return "forged" if entry.kind is Kind.MAKE else "planted"

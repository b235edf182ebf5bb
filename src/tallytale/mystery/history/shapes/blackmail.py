"""Blackmail: the victim knows the name, and gives it only when there is no secret left to protect."""

from dataclasses import replace

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.entries import FavourKind, Kind, Transaction, character
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.crimes import Crime
from tallytale.mystery.history.dossier import Dossier
from tallytale.mystery.history.skeletons import add_secret, add_skeleton
from tallytale.world.minds.learning import secrets_held
from tallytale.world.setting.secrets import CastSecret

MOST_OTHER_SECRETS = 2


def suits(deed: Transaction) -> bool:
    sells_silence = any((each.kind, each.by) == (FavourKind.SILENCE, deed.actor) for each in deed.favours)
    return deed.kind is Kind.EXTORT and sells_silence and bool(deed.received(character(deed.actor or "")))


def _knows(crime: Crime, who: str, secret: CastSecret) -> bool:
    return secret.id in secrets_held(crime.world.minds[who].lore)


def _lever(crime: Crime) -> CastSecret | None:
    return next(
        (each for each in crime.provable_secrets(crime.victim or "") if _knows(crime, crime.culprit, each)), None
    )


def cast(crime: Crime) -> Crime | None:
    if not crime.complainant or not crime.is_open or not (secret := _lever(crime)):
        return None
    pool = crime.pool()
    knowers = [who for who in pool if _knows(crime, who, secret)]
    innocents = crime.choose(pool, knowers)
    return replace(crime, innocents=innocents, merit=6 * bool(knowers)) if innocents else None


def compose(crime: Crime) -> Data:
    dossier, deed, victim, secret = Dossier(crime), crime.deed, crime.victim or "", _lever(crime)
    assert secret
    book, about = dossier.book, dossier.book.about(deed)
    words = {"name": book.phrase("hush.sum.name", **about), "text": book.sentence("hush.sum.text", **about)}
    the_sum = dossier.exhibit(words, found_in=dossier.setting.cast[victim].home, cites=[deed.id])
    topic, cues = book.phrase("hush.paid", **about), book.cues("happened", "transfer")
    paid = dossier.fact(topic, book.sentence("hush.paid.truth"), deed, cues=cues, about=[victim])
    for who in crime.cast:
        dossier.believes(who, paid, "known", book.sentence("hush.paid.others", who, **about))
    dossier.believes(victim, paid, "concealed", book.sentence("hush.paid.admission"), origin="done")
    lie = {"claim": book.sentence("hush.paid.lie"), "break_by": [[the_sum]], **dossier.own_word(victim)}
    dossier.lies(victim, paid, [lie])
    afraid = testimony(victim, paid)
    told = testimony(victim, add_secret(dossier, secret, [afraid], book.sentence("hush.secret.admission")))
    _add_gossip(dossier, secret, afraid)
    name = dossier.fact(book.phrase("hush.who", **about), book.told(deed), deed, cues=book.cues("who", "extort"))
    silence = {"refusal": book.sentence("hush.refusal"), "break_by": [[told]], "origin": "seen"}
    dossier.believes(
        victim, name, "concealed", book.join(book.sentence("hush.named"), book.told(deed, victim)), **silence
    )
    named = testimony(victim, name)
    dossier.denied_by_all(name, "hush.denial", book.told(deed, crime.culprit), [[named]])
    # The culprit's too, or to have nothing found against one would be a sign of guilt.
    hiding = {crime.culprit, *[who for who in crime.innocents if crime.skeleton(who)][:MOST_OTHER_SECRETS]}
    for who in (who for who in crime.cast if who in hiding):
        add_skeleton(dossier, who)
    dossier.side_stories.insert(0, book.secret(secret))
    proof, confessed = [told, named], [told, testimony(crime.culprit, name)]
    return dossier.case("blackmail", proof, book.sentence("hush.opening", **about), alternatives=[confessed])


def _add_gossip(dossier: Dossier, secret: CastSecret, afraid: str) -> None:
    """Whoever knows the secret could have sold silence, and says where to look. The culprit is one of them."""
    book, crime, victim = dossier.book, dossier.crime, dossier.setting.name(secret.owner)
    place = next(each["found_in"] for each in dossier.evidence.values() if afraid in each.get("needs", ()))
    knowers = [who for who in crime.innocents if _knows(crime, who, secret)]
    if not knowers:  # alone in knowing, the culprit would be marked by it
        return
    at, topic = dossier.setting.at(place), book.phrase("hush.gossip", victim=victim)
    truth = book.sentence("hush.gossip.truth", at=at)
    fact = dossier.fact(topic, truth, crime.deed, cues=book.cues("gossip"), needs=[afraid])
    for who in (who for who in crime.cast if who != secret.owner):
        if who in (*knowers, crime.culprit):
            dossier.believes(who, fact, "known", book.sentence("hush.gossip.says", who, victim=victim, at=at))
        else:
            dossier.believes(who, fact, "known", book.sentence("secret.nothing", name=victim))

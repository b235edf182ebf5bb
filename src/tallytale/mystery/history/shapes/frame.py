"""A frame-up: clear the accused, see the exhibit for a forgery, and match its habits to a specimen."""

from dataclasses import replace
from itertools import combinations

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Kind, Transaction
from tallytale.mystery.history.casebook import Data, forged_claim
from tallytale.mystery.history.crimes import Crime
from tallytale.mystery.history.dossier import Dossier
from tallytale.mystery.history.skeletons import add_skeleton
from tallytale.mystery.history.whereabouts import add_whereabouts
from tallytale.world.setting.records import Hearing

HABITS = 5


def suits(deed: Transaction) -> bool:
    claim = forged_claim(deed)
    return claim is not None and claim.kind in (ClaimKind.SEIZE, ClaimKind.HARM, ClaimKind.EXTORT)


def _claim(crime: Crime) -> Claim:
    return forged_claim(crime.deed) or Claim(ClaimKind.OTHER, None, None)


def _is_so(crime: Crime) -> bool:
    claim, annals = _claim(crime), crime.annals
    done = (each for each in annals.entries if (each.kind, each.actor) == (Kind(claim.kind.value), claim.actor))
    return any(claim.target in (None, each.target) and annals.step_of(each) <= crime.step for each in done)


def _hearing(crime: Crime) -> Hearing | None:
    """At which the framed was sentenced on the forger's story."""
    claim, annals = _claim(crime), crime.annals
    since = (each for each in annals.hearings if annals.step_of(crime.deed) <= annals.step_of(each) <= crime.step)
    passed = (each for each in since if each.sentence and not each.guilty and each.charge.kind is claim.kind)
    return next((h for h in passed if (h.charge.actor, h.charge.target) == (claim.actor, claim.target)), None)


def cast(crime: Crime) -> Crime | None:
    if not crime.complainant or not crime.is_unsolved or _is_so(crime):
        return None
    pool, hearing, scenes = crime.pool(), _hearing(crime), crime.annals.scenes(crime.deed)
    robbed = [who for who in pool if who == _claim(crime).target]
    judge = [who for who in pool if hearing and who == hearing.judge]
    there = [who for who in pool if scenes[who].place == crime.deed.context.place]
    innocents = crime.choose(pool, robbed, judge, there)
    merit = 12 * bool(hearing) + 6 * bool(robbed) + 3 * bool(there)
    return replace(crime, innocents=innocents, merit=merit) if innocents else None


def compose(crime: Crime) -> Data:
    dossier, deed, framed = Dossier(crime), crime.deed, crime.victim or ""
    book, name, hearing = dossier.book, dossier.setting.name, _hearing(crime)
    about, cites = book.about(deed), [deed.id]

    def worded(key: str, **more: object) -> Data:
        words = {"name": book.phrase(f"{key}.name", **about), "text": book.sentence(f"{key}.text", **about | more)}
        return words | {"cites": cites}

    exhibit = dossier.exhibit(worded("frame.exhibit"))
    nothing = dossier.exhibit(worded("frame.search"), found_in=dossier.setting.cast[framed].home)
    cleared = _add_charge(dossier, hearing, nothing)
    habits = _habits(dossier)
    flaws = dossier.exhibit(
        worded("frame.flaws", one=habits[crime.culprit][1], other=habits[crime.culprit][0]), needs=[exhibit, cleared]
    )
    hand = dossier.fact(book.phrase("frame.hand"), book.sentence("frame.hand.truth"), deed, needs=[flaws])
    dossier.facts[hand]["cues"], specimens = book.cues("specimen"), {}
    for who in crime.cast:
        dossier.believes(who, hand, "known", book.sentence("frame.hand.says", who))
        text = book.sentence("frame.specimen.text", name=name(who), one=habits[who][0], other=habits[who][1])
        specimen = {"name": book.phrase("frame.specimen.name", name=name(who)), "text": text, "cites": cites}
        specimens[who] = dossier.exhibit(specimen, given_with=testimony(who, hand))
    forger = dossier.fact(book.of_deed("who", deed), book.told(deed), deed, cues=book.cues("who"), needs=[flaws])
    dossier.denied_by_all(forger, "frame.denial", book.told(deed, crime.culprit), [[specimens[crime.culprit], flaws]])
    add_skeleton(dossier, crime.culprit, [add_whereabouts(dossier, [flaws])[crime.culprit]])
    sentenced = book.sentence("frame.sentenced", judge=name(hearing.judge), **about) if hearing else None
    opening = book.join(book.sentence("frame.opening", **about), sentenced, book.sentence("frame.asks", **about))
    proof, confessed = [cleared, flaws, specimens[crime.culprit]], [cleared, testimony(crime.culprit, forger)]
    return dossier.case("frame", proof, opening, alternatives=[confessed])


def _add_charge(dossier: Dossier, hearing: Hearing | None, nothing: str) -> str:
    """Returns the clue that clears the accused: the word of whoever was fooled, once they have thought again."""
    book, crime, about = dossier.book, dossier.crime, dossier.book.about(dossier.deed)
    topic, truth = book.phrase("frame.charge", **about), book.sentence("frame.charge.truth", **about)
    fact = dossier.fact(topic, truth, crime.deed, cues=book.cues("happened", "charge"), traces=[nothing])
    robbed = _claim(crime).target
    for who in crime.cast:
        part = "protest" if who == crime.victim else "robbed" if who == robbed else "no_view"
        dossier.believes(who, fact, "known", book.sentence(f"frame.{part}", who, **about))
    # The supposed victim is often the forger, so says the same whether guilty or not.
    fooled = [who for who in crime.pool() if who in crime.innocents and who != robbed]
    witness = hearing.judge if hearing and hearing.judge in fooled else fooled[0]
    says, corrected = (book.sentence(key, witness, **about) for key in ("frame.believed", "frame.corrected"))
    dossier.believes(witness, fact, "believes", says, corrected_by=[nothing], corrected_says=corrected)
    return testimony(witness, fact)


def _habits(dossier: Dossier) -> dict[str, list[str]]:
    """Two each. Nobody else has both of the forger's, and as many as can have one. The ledger has no word on these."""
    book, crime = dossier.book, dossier.crime
    pairs = sorted(combinations(range(HABITS), 2), key=lambda pair: draw(999, book.seed, pair))
    forgers = set(pairs[0])
    pairs.sort(key=lambda pair: -len(forgers.intersection(pair)))
    people = sorted(crime.cast, key=lambda who: who != crime.culprit)
    return {who: [book.phrase("frame.habit", n) for n in pair] for who, pair in zip(people, pairs, strict=False)}

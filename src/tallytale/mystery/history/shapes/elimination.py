"""No loot and no confession: rule out everyone else, and name those who nearly fit."""

from dataclasses import replace

from tallytale.knowledge.beliefs import testimony
from tallytale.ledger.entries import Kind, Transaction
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.crimes import Crime
from tallytale.mystery.history.dossier import Dossier
from tallytale.mystery.history.shapes import alibi
from tallytale.mystery.history.skeletons import add_skeleton
from tallytale.mystery.history.whereabouts import add_mark, add_whereabouts


def suits(deed: Transaction) -> bool:
    return alibi.suits(deed) and {trace.kind for trace in deed.traces}.issuperset(alibi.AT_THE_SCENE)


def cast(crime: Crime) -> Crime | None:
    """Neither the log nor the mark may be enough by itself."""
    found = alibi.narrowed(crime, must_fit_one=True)
    if not found or not all(any(crime.fits(who, kind) for who in found.innocents) for kind in alibi.AT_THE_SCENE):
        return None
    is_attack = crime.deed.kind is Kind.HARM
    return replace(found, merit=found.merit + 10 * is_attack + 10 * (is_attack and not crime.complainant))


def compose(crime: Crime) -> Data:
    dossier = Dossier(crime)
    [log], [mark] = (dossier.left_by(crime.deed, kind) for kind in alibi.AT_THE_SCENE)
    dossier.what_happened()
    who_did_it = dossier.who_did_it(crime.deed)
    add_skeleton(dossier, crime.culprit, [add_whereabouts(dossier)])
    add_mark(dossier)
    dossier.honest_mistake()
    corrected = [who for who, each in dossier.suspects.items() if each["beliefs"][who_did_it].get("corrected_by")]
    proof = [log, mark, *(testimony(who, who_did_it) for who in corrected[:1])]
    # A question that named a suspect would clear them, so each asks for the name.
    options, questions = {who: dossier.setting.name(who) for who in crime.cast}, {}
    for kind in alibi.AT_THE_SCENE:
        near = [who for who in crime.cast if who != crime.culprit and crime.fits(who, kind)]
        if len(near) == 1:
            questions[kind.value] = {
                "ask": dossier.book.sentence(f"near.{kind}"),
                "options": options,
                "answer": near[0],
            }
    return dossier.case("elimination.witness" if corrected else "elimination", proof, questions=questions)

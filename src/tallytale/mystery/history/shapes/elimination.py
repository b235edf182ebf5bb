"""No loot and no confession: rule out everyone else, and clear those who nearly fit."""

from dataclasses import replace
from itertools import product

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
    dossier.tells_signs = False  # who could have left the mark must be asked
    [log], [mark] = (dossier.left_by(crime.deed, kind) for kind in alibi.AT_THE_SCENE)
    dossier.what_happened()
    who_did_it = dossier.who_did_it()
    accounts = add_whereabouts(dossier)
    add_skeleton(dossier, crime.culprit, [accounts[crime.culprit]])
    marks = add_mark(dossier)
    dossier.honest_mistake()
    corrected = [who for who, each in dossier.suspects.items() if each["beliefs"][who_did_it].get("corrected_by")]
    there, marked = ([who for who in crime.innocents if crime.fits(who, kind)] for kind in alibi.AT_THE_SCENE)
    taken_back = [testimony(who, who_did_it) for who in corrected[:1]]
    proof, *others = ([log, mark, marks[one], accounts[other], *taken_back] for one, other in product(there, marked))
    return dossier.case("elimination", proof, task="witness" if corrected else None, alternatives=others)

"""The alibi and the loot: break the right story, and search."""

from dataclasses import replace

from tallytale.ledger.entries import TraceKind, Transaction, character
from tallytale.mystery.history.casebook import Data, is_prying
from tallytale.mystery.history.crimes import FEWEST_SUSPECTS, Crime
from tallytale.mystery.history.dossier import Dossier
from tallytale.mystery.history.whereabouts import add_mark, add_whereabouts
from tallytale.world.minds.deeds import WRONGS

AT_THE_SCENE = (TraceKind.LOG, TraceKind.MARK)


def suits(deed: Transaction) -> bool:
    return is_prying(deed) or (deed.kind in WRONGS and deed.context.hidden)


def cast(crime: Crime) -> Crime | None:
    return narrowed(crime, must_fit_one=False) if _has_loot(crime) else None


def _has_loot(crime: Crime) -> bool:
    if not (crime.deed.thing and is_prying(crime.deed)):
        return crime.trace(TraceKind.LOOT) is not None
    kept = crime.world.books.things.get(crime.deed.thing.id)
    return bool(crime.complainant and kept and kept.holder == character(crime.culprit))


def _add_loot(dossier: Dossier) -> str:
    book, deed, setting = dossier.book, dossier.deed, dossier.setting
    if not (deed.thing and is_prying(deed)):
        return dossier.left_by(deed, TraceKind.LOOT)[0]
    exhibit = {"name": setting.label(deed.thing.id), "text": book.of_deed("found", deed), "cites": [deed.id]}
    return dossier.exhibit(exhibit, found_in=setting.cast[dossier.crime.culprit].home)


def narrowed(crime: Crime, *, must_fit_one: bool) -> Crime | None:
    """With innocents whom the log or the mark fits, but not both, and a witness who is wrong."""
    if not crime.is_unsolved:
        return None
    clues, everyone = [kind for kind in AT_THE_SCENE if crime.trace(kind)], crime.pool()
    pool = [who for who in everyone if not crime.fits(who, *clues)]
    is_muddled = len(pool) + 1 < FEWEST_SUSPECTS or bool(crime.complainant and crime.fits(crime.complainant, *clues))
    if is_muddled and must_fit_one:
        return None
    pool = pool if len(pool) + 1 >= FEWEST_SUSPECTS else everyone
    mistake = crime.mistake(pool)
    near = [[who for who in pool if crime.fits(who, kind)] for kind in AT_THE_SCENE]
    witness = [who for who in pool if mistake and who == mistake.who]
    blamed = [who for who in pool if mistake and who == mistake.blamed]
    innocents = crime.choose(pool, witness, blamed, *near)
    merit = 4 * len(clues) + 4 * sum(map(bool, near)) + 10 * bool(mistake) + 2 * bool(crime.complainant)
    return replace(crime, innocents=innocents, merit=merit - 100 * is_muddled) if innocents else None


def compose(crime: Crime) -> Data:
    dossier = Dossier(crime)
    for kind in AT_THE_SCENE:
        dossier.left_by(crime.deed, kind)
    loot = _add_loot(dossier)
    dossier.what_happened()
    dossier.facts[dossier.who_did_it()]["traces"] = [loot]
    admission = add_whereabouts(dossier)[crime.culprit]
    dossier.evidence[loot]["needs"] = [admission]
    add_mark(dossier)
    dossier.honest_mistake()
    return dossier.case("alibi", [admission, loot])

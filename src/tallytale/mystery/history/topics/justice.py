"""Sentences and forgeries. Whoever still hides its guilt protests in the very words of the innocent."""

from tallytale.ledger.claims import Claim, ClaimKind
from tallytale.ledger.entries import Kind, Transaction
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.topics import secrets
from tallytale.mystery.history.topics.deeds import within_reach
from tallytale.mystery.history.topics.draft import NEVER_LISTED, Draft
from tallytale.world.minds.deeds import secret_of
from tallytale.world.setting.records import Hearing
from tallytale.world.setting.wording import describe_claim, happening, particulars

MOST_SENTENCES = 10
SENTENCES_OFFERED = 3


def add_sentences(draft: Draft, deeds: list[Transaction]) -> None:
    """The latest that it was there to hear, and its own."""
    book, passed = draft.book, {each.sentence: each for each in draft.run.read(Hearing, draft.steps) if each.sentence}
    entries = draft.run.read(Transaction, draft.steps, kinds=[Kind.SENTENCE, Kind.STANDING]) if passed else ()
    heard = [(passed[each.id], each) for each in entries if each.id in passed and each.seen_by(draft.who)]
    heard.sort(key=lambda pair: pair[0].charge.actor == draft.who)
    for place, (hearing, entry) in enumerate(reversed(heard[-MOST_SENTENCES:])):
        is_own, told = hearing.charge.actor == draft.who, _told(draft, hearing, entry)
        date, name = book.date(entry.year, entry.period), draft.setting.name(hearing.charge.actor)
        draft.fact(
            entry.id,
            book.phrase("sentence.topic", name=name, date=date),
            told,
            _plea(draft, hearing, entry.id, told, deeds) if is_own else {"state": "known", "says": told},
            is_offered=place < SENTENCES_OFFERED,
            cues=book.cues("sentence"),
            about=[draft.who] if is_own else [],
            cites=[entry.id],
        )


def _told(draft: Draft, hearing: Hearing, entry: Transaction) -> str:
    """A charge that tells a secret is not repeated."""
    book, setting, charge = draft.book, draft.setting, hearing.charge

    def named(who: str | None, part: str) -> str:
        return book.phrase(f"me.{part}") if who == draft.who else setting.name(who)

    if entry.standing:
        penalty, what = "stripped" if entry.standing.ended else "imposed", setting.label(entry.standing.kind)
    else:
        penalty, what = happening(setting, entry), str(particulars(setting, entry)["things"])
    wrong = f"sentence.for.{charge.kind}" + ("" if charge.target or charge.kind is ClaimKind.SECRET else ".alone")
    clause = book.phrase(
        f"sentence.{penalty}",
        judge=named(hearing.judge, "actor"),
        accused=named(charge.actor, "target"),
        what=what,
        wrong=book.phrase(wrong, victim=named(charge.target, "target")),
    )
    return book.sentence("dated", clause=clause, date=book.date(entry.year, entry.period))


def _plea(draft: Draft, hearing: Hearing, key: str, told: str, deeds: list[Transaction]) -> Data:
    book = draft.book
    protest, admission = (book.join(told, book.sentence(f"sentence.{plea}")) for plea in ("protest", "admission"))
    if not hearing.guilty:
        return draft.own_word(protest)
    proofs = _what_would_expose(draft, hearing, deeds)
    return draft.own_word(admission) if proofs is None else draft.lie(key, protest, proofs, admission)


def _what_would_expose(draft: Draft, hearing: Hearing, deeds: list[Transaction]) -> list[list[str]] | None:
    """None if its guilt is no secret."""
    charge = hearing.charge
    if charge.kind is ClaimKind.SECRET:
        meant = [each for each in secrets.concealed(draft) if each.id == charge.asset]
        return [[clue] for clue in draft.facts[secrets.key_of(meant[0])]["traces"]] if meant else None
    done = [deed for deed in deeds if deed.id == hearing.deed and deed.actor == draft.who] or [
        deed for deed in deeds if _fits(deed, charge) and (deed.year, deed.period) <= (hearing.year, hearing.period)
    ]
    if not done or not all(map(draft.is_secret, done)):
        return None
    return within_reach(draft, (entry for deed in done for entry in secret_of(deed).lies[0].break_by))


def _fits(deed: Transaction, charge: Claim) -> bool:
    return (deed.kind.value, deed.actor) == (charge.kind.value, charge.actor) and charge.target in (None, deed.target)


def add_forgery(draft: Draft) -> None:
    """Anyone can be asked. A forger denies it until shown one of its forgeries, wherever that has got to."""
    book, setting, who = draft.book, draft.setting, draft.who
    entries = draft.run.read(Transaction, draft.steps, kinds=[Kind.MAKE, Kind.PLANT], actor=who)
    forged = {each.thing.id: each.thing.shows for each in entries if each.thing and each.thing.forger == who}
    exhibits: list[str] = []
    for thing in (each for each in draft.world.books.things.values() if each.id in forged and each.shows):
        exhibits.append(f"forgery-{len(exhibits) + 1}")
        claim = describe_claim(setting, thing.shows) if thing.shows else ""
        draft.evidence[exhibits[-1]] = {
            "name": setting.label(thing.id),
            "text": book.sentence("forgery.text", claim=claim, name=draft.name),
            "found_in": draft.where_to_search(thing.holder),
        }
    denial = book.sentence("forgery.denial")
    belief = draft.own_word(denial)
    if forged:
        framed = setting.words.listed(dict.fromkeys(setting.name(shows.actor) for shows in forged.values() if shows))
        admission = book.sentence("forgery.admission", people=framed)
        belief = draft.lie("forgery", denial, [[each] for each in exhibits], admission)
    topic, cues = book.phrase("forgery.topic", name=draft.name), book.cues("forgery")
    draft.fact("forgery", topic, belief["says"], belief, needs=NEVER_LISTED, cues=cues, about=[who], traces=exhibits)

"""What suspects hide that is not the crime: a secret of the pack's, or another wrong."""

from collections.abc import Sequence

from tallytale.ledger.entries import TraceKind, Transaction
from tallytale.mystery.history import talk
from tallytale.mystery.history.casebook import loot_kind, where_to_search
from tallytale.mystery.history.dossier import Dossier
from tallytale.world.setting.secrets import CastSecret
from tallytale.world.setting.wording import happening


def add_skeleton(dossier: Dossier, who: str, needs: Sequence[str] = ()) -> None:
    """Its proof can be found by whoever holds `needs`."""
    book, skeleton = dossier.book, dossier.crime.skeleton(who)
    if isinstance(skeleton, CastSecret):
        add_secret(dossier, skeleton, needs, book.sentence("found.admission", who))
        told = book.secret(skeleton)
    elif skeleton:
        _add_wrong(dossier, skeleton, needs)
        told = book.told(skeleton)
    if skeleton and who != dossier.crime.culprit:
        dossier.side_stories.append(book.join(book.sentence("story.other", who, name=dossier.setting.name(who)), told))


def add_secret(dossier: Dossier, secret: CastSecret, needs: Sequence[str], afterword: str) -> str:
    book, who, declared = dossier.book, secret.owner, secret.declared
    name, first = dossier.setting.name(who), dossier.annals.first_entry(who)
    label, account = dossier.crime.proofs_of(secret)[0]
    exhibit = {
        "name": label or book.phrase("secret.exhibit", name=name),
        "text": book.sentence("found.secret", who, name=name),
        "found_in": where_to_search(dossier.crime.world, account, who),
    }
    key = dossier.exhibit(exhibit, needs=list(needs), cites=[first.id])
    topic = declared.topic or book.phrase("secret.topic", name=name)
    fact = dossier.fact(topic, book.secret(secret), first, cues=[exhibit["name"]], about=[who], needs=[key])
    dossier.believes(who, fact, "concealed", book.join(declared.text, afterword), origin="done", values={"who": who})
    cover = declared.cover or book.sentence("secret.no_cover")
    dossier.lies(who, fact, [{"claim": cover, "break_by": [[key]], **dossier.own_word(who)}])
    return fact


def _add_wrong(dossier: Dossier, other: Transaction, needs: Sequence[str]) -> None:
    book, who = dossier.book, other.actor or ""
    [key] = dossier.left_by(other, TraceKind.LOOT, needs=list(needs))
    kind = loot_kind(next(trace for trace in other.traces if trace.kind is TraceKind.LOOT))
    report, values = dossier.exhibit(book.report(other), needs=[key]), book.values(other)
    topic, cues = book.phrase("found.topic", name=dossier.setting.name(who)), [dossier.evidence[key]["name"]]
    fact = dossier.fact(topic, book.told(other), other, cues=cues, about=[who], needs=[key], values=values)
    says = book.join(book.told(other, who), book.sentence("found.admission", who))
    details = talk.of_own_deed(book, other, dossier.annals.felt(other, who, other.target) if other.target else {})
    dossier.believes(who, fact, "concealed", says, origin="done", values=values, details=details)
    excuses = {key: book.sentence(f"lie.{kind}")}
    if who != dossier.crime.culprit:  # who must not be the only one to change a story
        excuses[report] = book.sentence(f"lie.{happening(book.setting, other)}", victim=book.about(other)["victim"])
    ladder = [{"claim": claim, "break_by": [[clue]], **dossier.own_word(who)} for clue, claim in excuses.items()]
    dossier.lies(who, fact, ladder)

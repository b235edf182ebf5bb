"""The said log of a world: each assertion, and the path by which a rumour went."""

from collections import Counter

from msgspec import Struct

from tallytale.errors import BadInput
from tallytale.knowledge.beliefs import Origin
from tallytale.knowledge.lore import Candour
from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.claims import ClaimKind
from tallytale.world.reading.scenes import evidence_in
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Line
from tallytale.world.setting.wording import describe_claim


class Retelling(Struct, frozen=True):
    id: str
    heard_in: str | None
    date: str
    speaker: str
    name: str
    words: str
    candour: Candour
    believed_by: tuple[str, ...]
    shows: tuple[str, ...]


class Rumour(Struct, frozen=True):
    id: str
    year: int
    claim: str
    candour: Candour  # of its first telling
    began: str
    transaction: str | None  # the deed that it is about, truly or not
    reached: int
    path: tuple[Retelling, ...]


def widest_rumours(run: Run, years: range, most: int) -> list[Rumour]:
    """Of those that were passed on in these years, the ones retold most often."""
    steps = range(run.settings.steps_of(years[0]).start, run.settings.steps_of(years[-1]).stop)
    retold = Counter(said.rumour for said in run.read(Assertion, steps) if said.heard_in)
    return [rumour(run, key) for key, _ in retold.most_common(most)]


def rumour(run: Run, assertion: str) -> Rumour:
    """The whole rumour of which an assertion is a part."""
    part = next(run.read(Assertion, ref=assertion), None) if assertion.isprintable() else None
    if part is None:
        raise BadInput(f"{run.name} has no assertion {assertion!r}. `rumours` shows ids.")
    setting, words = run.setting, Phrasebook(run.setting.pack.language, "reader")
    first, *_ = path = list(run.read(Assertion, target=part.rumour))
    claim = describe_claim(setting, first.claim)
    is_secret = first.claim.kind is ClaimKind.SECRET
    return Rumour(
        first.id,
        first.year,
        capitalised(words.say("rumour.denial", claim=claim) if first.denies else claim),
        first.candour,
        words.say(f"rumour.began.{_source(first)}", name=setting.name(first.speaker)),
        None if is_secret else first.matter.transaction or first.backed_by,
        len({who for said in path for who in said.believed_by}),
        tuple(_retelling(run, said) for said in path),
    )


def _source(first: Assertion) -> str:
    if first.candour is Candour.LIE:
        return "invented"
    if first.claim.kind is ClaimKind.SECRET and first.origin in (Origin.DONE, Origin.SEEN):
        return f"secret.{first.origin}"
    if first.origin is Origin.HEARD and first.claim.kind is not ClaimKind.SECRET:
        return "intervention"
    if first.origin is Origin.SHOWN and first.candour is Candour.MISTAKEN:
        return "misled"
    return first.origin or "imagined"


def _retelling(run: Run, said: Assertion) -> Retelling:
    setting = run.setting
    line = next(line for line in run.read(Line, ref=said.scene) if line.assertion == said.id)
    return Retelling(
        said.id,
        said.heard_in,
        setting.date(said.year, said.period),
        said.speaker,
        setting.name(said.speaker),
        line.text,
        said.candour,
        tuple(map(setting.name, said.believed_by)),
        evidence_in(run, line),
    )

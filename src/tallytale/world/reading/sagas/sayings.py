"""The beats that were only said or believed, each held against what had really happened by then."""

from collections.abc import Iterable, Iterator, Mapping

from tallytale.knowledge.lore import Candour
from tallytale.ledger.backing import CLAIM_KIND_OF
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import Transaction
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.reading.sagas.beats import AFTER_SCENES, BEFORE_SCENES, STATES, Beat, gist, roles_of, scene_number
from tallytale.world.reading.sagas.deeds import hearing_roles
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion, Diary, Hearing, Reckoning
from tallytale.world.setting.setting import Setting

CHECKED = (*WRONGDOING, ClaimKind.GIFT, ClaimKind.STANDING, ClaimKind.CONFINED, ClaimKind.OTHER)


class Truths:
    """When each gist first came true. A claim that was ever so is never called imagined."""

    def __init__(self, setting: Setting, entries: Iterable[Transaction]) -> None:
        self._setting = setting
        self._since: dict[str, int] = {}
        for entry in entries:
            for claim in self._borne_out(entry):
                for told in (claim, Claim(claim.kind, claim.actor, None, claim.asset)):
                    self._since.setdefault(gist(told), setting.tick(entry.year, entry.period))

    def _borne_out(self, entry: Transaction) -> Iterator[Claim]:
        if held := entry.standing:
            for holder, other in [(held.holder, held.other), *([(held.other, held.holder)] if held.mutual else [])]:
                yield from (Claim(ClaimKind.STANDING, holder, other, kind) for kind in (held.kind, None))
                yield Claim(held.counts_as or ClaimKind.STANDING, holder, other)
        elif kind := CLAIM_KIND_OF.get(entry.kind):
            yield Claim(kind, entry.actor, entry.target)

    def never_so(self, claim: Claim, tick: int) -> bool:
        is_checked = claim.kind in CHECKED and claim.actor in self._setting.cast
        return is_checked and self._since.get(gist(claim), tick + 1) > tick


def talk_of(run: Run, steps: range, hearings: Mapping[str | None, Hearing], truths: Truths) -> Iterator[Beat]:
    """`hearings` are by their assertion. A report that led to a sentence is told with the sentence."""
    setting = run.setting
    for said in run.read(Assertion, steps):
        claim, tick, hearing = said.claim, setting.tick(said.year, said.period), hearings.get(said.id)
        tags = _tags_of(setting, said, truths.never_so(claim, tick))
        if not tags or (hearing and hearing.sentence):
            continue
        matter = claim.asset if claim.kind is ClaimKind.SECRET else said.backed_by or said.matter.transaction
        roles = _of_a_claim(setting, said.speaker, claim)
        roles["hearer"], roles["matter"] = [*said.believed_by], [matter]
        if "confided" in tags:
            roles["named"] = [*said.believed_by]
        if hearing:
            tags = {"dismissed.guilty" if hearing.guilty else "dismissed.innocent"}
            roles |= hearing_roles(hearing)
        order = (tick, scene_number(said.scene), 0, int(said.id.rpartition(".")[2]))
        yield Beat(said, said.id, order, frozenset(tags), roles_of(**roles), claim, hearing)


def _tags_of(setting: Setting, said: Assertion, never_so: bool) -> set[str]:
    claim, is_true = said.claim, said.candour is Candour.TRUE
    if said.denies:
        return {"denied"} if said.candour is Candour.LIE else set()
    if claim.kind is ClaimKind.SECRET:
        if claim.asset not in setting.secrets:
            return set()
        return {"confided" if said.speaker == claim.actor else "secret.told"}
    if claim.kind not in WRONGDOING:
        is_false = not is_true and (never_so or claim.kind in STATES)
        return {"boast", *_of_a_hold(setting, claim)} if is_false else set()
    if is_true:
        return {"exposed" if said.exposes else "told"} if claim.actor else set()
    return {"slander", *(["lie"] if said.candour is Candour.LIE else [])} if never_so else set()


def beliefs_of(run: Run, steps: range, truths: Truths) -> Iterator[Beat]:
    """What diaries and year-end memories hold that the ledger does not."""
    setting = run.setting
    for page in run.read(Diary, steps):
        tick = setting.tick(page.year, page.period)
        if (claim := page.claim) and (claim.kind in STATES or truths.never_so(claim, tick)):
            tags = frozenset({"fancy", *_of_a_hold(setting, claim)})
            roles = roles_of(**_of_a_claim(setting, page.character, claim))
            yield Beat(page, f"{page.character} {tick}", (tick, BEFORE_SCENES, 0, 0), tags, roles, claim)
    clinging = {(each.year, each.character) for each in run.read(Reckoning, steps) if each.clings}
    for number, event in enumerate(run.read(LifeEvent, steps)):
        tick = setting.tick(event.year, setting.periods)
        unbacked = (each.claim for each in event.verdicts if not each.true)
        if claim := next((each for each in unbacked if each.kind in STATES or truths.never_so(each, tick)), None):
            kept = ["clung"] if (event.year, event.character) in clinging else []
            tags = frozenset({"misremembered", *kept, *_of_a_hold(setting, claim)})
            roles = roles_of(**_of_a_claim(setting, event.character, claim))
            yield Beat(event, event.id, (tick, AFTER_SCENES, 0, number), tags, roles, claim)


def _of_a_claim(setting: Setting, who: str, claim: Claim) -> dict[str, list[str | None]]:
    roles: dict[str, list[str | None]] = {"actor": [who], "about": [claim.actor], "victim": [claim.target]}
    roles |= {"claim": [gist(claim)], "named": [each for each in claim.parties if each != who]}
    if claim.kind is ClaimKind.SECRET:
        roles["owner"] = [claim.actor]
    if _of_a_hold(setting, claim) and who == claim.actor:
        roles |= {"holder": [who], "other": [claim.target]}
    return roles


def _of_a_hold(setting: Setting, claim: Claim) -> list[str]:
    declared = setting.standings.get(claim.asset or "") if claim.kind is ClaimKind.STANDING else None
    return ["hold.imagined"] if claim.target and (claim.kind is ClaimKind.OTHER or (declared and declared.hold)) else []

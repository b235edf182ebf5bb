"""What a line of talk does to knowledge: the evidence that it shows, how candid it is, and who believes it."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from tallytale.knowledge import lore, questioning
from tallytale.knowledge.beliefs import Belief, State
from tallytale.knowledge.ladders import Pressure
from tallytale.knowledge.lore import Matter
from tallytale.ledger import feelings, standings
from tallytale.ledger.backing import OF_DEEDS, bears_out
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.dice import draw
from tallytale.ledger.entries import Context, DealKind, FavourKind, Trace, Transaction, Way
from tallytale.ledger.life_events import is_so_now
from tallytale.world.minds.deeds import clue_of, ladder_of, proved_by, secret_of
from tallytale.world.pack.shape import Occasion
from tallytale.world.setting.records import Assertion, Line, Scene
from tallytale.world.state.views import View
from tallytale.world.state.world import World

TRUST = "trust"
CREDULITY = 55  # the chance of believing a stranger
PER_STEP_OF_TRUST = 5


def with_evidence(world: World, scene: Scene, speaker: View, line: Line) -> Line:
    """The line with whatever real evidence its speaker holds for it. No player can add any."""
    line, claim = replace(line, shows=(), exhibits=(), exposes=False), line.claim
    if victim := blackmailed(scene, line):
        proofs = [t for t in speaker.evidence if (proved := proved_by(t)) and proved.claim.actor == victim]
        return replace(line, shows=tuple(proofs[-1:]))
    if claim and not line.denies and (secret := world.setting.secrets.get(claim.asset or "")):
        shows = tuple(trace for trace in speaker.evidence if trace.origin == secret.id)
        is_confronted = secret.owner != line.speaker and secret.owner in scene.members
        exposes = is_confronted and _gives_way(world, secret.owner, secret.id, ladder_of(secret), shows)
        return replace(line, shows=shows, exposes=exposes) if claim == secret.claim else line
    if claim is None or line.denies or claim.kind not in WRONGDOING:
        return line
    forged = (each for each in world.things_of(line.speaker) if each.shows and each.id in speaker.at_hand)
    line = replace(line, exhibits=tuple(each.id for each in forged if each.shows and lore.agrees(each.shows, claim)))
    proving = (t.origin for t in reversed(speaker.evidence) if (p := proved_by(t)) and lore.agrees(p.claim, claim))
    grounds = lore.grounds_for(speaker.mind.lore, claim)
    deed = world.remembered.by_id.get(next(proving, None) or (grounds and grounds.matter.transaction) or "")
    if deed is None:
        return line
    shows = tuple(trace for trace in speaker.evidence if trace.origin == deed.id)
    is_confronted = claim.actor == deed.actor != line.speaker and claim.actor in scene.members
    exposes = (
        is_confronted and deed.context.hidden and _gives_way(world, deed.actor or "", deed.id, secret_of(deed), shows)
    )
    return replace(line, shows=shows, exposes=exposes)


def believes(hearer: View, line: Line, deed: str | None = None, *, is_seated: bool = False) -> bool:
    """By trust in the speaker, unless there is proof or the hearer knows better.

    No die decides for a seat: it keeps what it is told as hearsay, until evidence or its player says otherwise.
    """
    claim = line.claim
    if claim is None or claim.actor == hearer.who or lore.knows_the_doer(hearer.mind.lore, deed):
        return False
    if is_proof(line):
        return True
    if claim.target == hearer.who and not line.denies and not lore.grounds_for(hearer.mind.lore, claim):
        return False
    if line.exhibits:
        return not _forged_it(hearer, claim)
    if is_seated:
        return not line.denies
    felt, scale = hearer.feelings.get(line.speaker, {}), hearer.setting.pack.scales.get(TRUST)
    trust = 10 * felt.get(TRUST, 0) / scale.limit if scale else hearer.warmth(line.speaker)
    return draw(100, hearer.seed, line.scene, line.number, hearer.who) < CREDULITY + PER_STEP_OF_TRUST * trust


def _forged_it(hearer: View, claim: Claim) -> bool:
    made = (notice.entry.thing for notice in hearer.mind.lasting)
    return any(thing and thing.shows and lore.agrees(thing.shows, claim) for thing in made)


def is_proof(line: Line) -> bool:
    loot = (proved_by(trace) for trace in line.shows)
    return line.exposes or any(line.claim and proved and lore.agrees(proved.claim, line.claim) for proved in loot)


def assertion_in(world: World, scene: Scene, views: Mapping[str, View], line: Line) -> Assertion | None:
    claim = line.claim
    if claim is None or not claim.parties or not all(who in world.books.people for who in claim.parties):
        return None
    held, matter = views[line.speaker].mind.lore, Matter(world.year, world.period)
    if line.shows and claim.kind is not ClaimKind.EVIDENCE:
        shown = line.shows[0]
        held = [each for each in held if each.matter.transaction == shown.origin]
        matter = Matter(shown.year, shown.period, None, shown.origin)
    grounds = lore.grounds_for(held, claim)
    matter = grounds.matter if grounds else matter
    occasion = None if line.denies else matter
    backing, is_so = _backing(world, claim, occasion), is_borne_out(world, claim, occasion)
    if line.denies and is_so and (claim.actor == line.speaker if backing is None else backing.seen_by(line.speaker)):
        candour = lore.Candour.LIE
    else:
        candour = lore.candour(is_so, claim, grounds, denies=line.denies)
    repeats = grounds if grounds and not line.denies and lore.agrees(grounds.claim, claim) else None
    key, seated = line.assertion, [each.character for each in world.settings.seats]
    return Assertion(
        id=key,
        year=world.year,
        period=world.period,
        scene=scene.id,
        speaker=line.speaker,
        claim=claim,
        candour=candour,
        matter=matter,
        rumour=repeats.telling.rumour if repeats and repeats.telling else key,
        heard_in=repeats.telling.assertion if repeats and repeats.telling else None,
        origin=repeats.origin if repeats else None,
        denies=line.denies,
        backed_by=backing.id if backing else None,
        believed_by=tuple(
            who
            for who in scene.members
            if who != line.speaker and believes(views[who], line, matter.transaction, is_seated=who in seated)
        ),
        shows=line.shows,
        proven=is_proof(line),
        exposes=line.exposes,
        exhibits=line.exhibits,
    )


def is_borne_out(world: World, claim: Claim, matter: Matter | None) -> bool:
    if claim.kind is ClaimKind.SECRET:
        return bool(world.setting.secrets_of(claim.actor)) if claim.actor in world.setting.cast else False
    if claim.kind in OF_DEEDS:
        return _backing(world, claim, matter) is not None
    return is_so_now(world.books, claim)


def update_feelings(world: World, scene: Scene, lines: list[Line], assertions: list[Assertion]) -> None:
    """Only real evidence moves a relationship."""
    for who, about, occasion, deed in dict.fromkeys(_resentments(scene, lines, assertions)):
        if world.books.is_alive(who) and world.books.is_alive(about):
            steps = world.setting.pack.reactions.get(occasion, {})
            feelings.shift(world.ledger, who, about, steps, Context(scene=scene.id, cause=deed))


def break_silences(world: World, scene: Scene, assertions: list[Assertion]) -> None:
    """To tell a third party what one promised to keep quiet ends the promise, and word gets back."""
    for said in (each for each in assertions if not each.denies and each.claim.kind in (*WRONGDOING, ClaimKind.SECRET)):
        about = said.claim.actor or said.speaker
        promise = world.books.standing_of(standings.SILENCE, said.speaker, about) if about != said.speaker else None
        if promise and {*scene.members} - {*promise.parties}:
            grounds = standings.by(Way.WILL, Context(scene.place, scene.id, said.id), said.speaker)
            world.ledger.post(standings.ending(promise, replace(grounds, consent=(said.speaker,))))


def _resentments(
    scene: Scene, lines: list[Line], assertions: list[Assertion]
) -> Iterator[tuple[str, str, Occasion, str | None]]:
    for line in lines:
        if line.shows and (victim := blackmailed(scene, line)):
            yield victim, line.speaker, "cheated", line.shows[0].origin
    for said in (said for said in assertions if said.claim.kind is ClaimKind.SECRET and said.claim.asset):
        owner = said.claim.actor or said.speaker
        if owner != said.speaker and owner in scene.members and len(scene.members) > 2 and not said.denies:
            yield owner, said.speaker, "cheated", said.id
    for said in (said for said in assertions if said.proven and said.claim.kind is not ClaimKind.SECRET):
        doer, deed = said.claim.actor or "", said.matter.transaction
        for who in (*said.believed_by, *([said.speaker] if said.exposes else [])):
            if who == said.claim.target != said.speaker:
                yield who, doer, "harmed" if said.claim.kind is ClaimKind.HARM else "robbed", deed
            elif said.exposes:
                yield who, doer, "cheated", deed


def blackmailed(scene: Scene, line: Line) -> str | None:
    """A demand, or a hint of proof, made with nobody else present."""
    others = [who for who in scene.members if who != line.speaker]
    demands = line.offer and line.offer.kind is DealKind.GIFT and [line.offer.giver] == others
    if line.offer and line.offer.kind is DealKind.TRADE and len(others) == 1:
        demands = any((each.by, each.kind) == (line.speaker, FavourKind.SILENCE) for each in line.offer.favours)
    hints = line.claim and line.claim.kind is ClaimKind.EVIDENCE and [line.claim.target] == others and not line.denies
    return others[0] if demands or hints else None


def _gives_way(world: World, who: str, key: str, ladder: Belief, shown: tuple[Trace, ...]) -> bool:
    """The accusation is a question and each trace a showing, under the rules that a suspect is held to."""
    if any(each.matter.transaction == key and each.state is State.KNOWN for each in world.minds[who].lore):
        return False
    beliefs, rules = {key: ladder}, Pressure()
    memory, _ = questioning.ask(beliefs, questioning.QuestioningState(), [key], rules)
    for trace in shown:
        memory, _ = questioning.show(beliefs, memory, clue_of(trace), [key], rules)
    return memory.secret(key).step > 0


def _backing(world: World, claim: Claim, matter: Matter | None) -> Transaction | None:
    """A claim about a known occasion is judged by that occasion, and not by another like it."""
    if matter and (deed := world.remembered.by_id.get(matter.transaction or "")):
        return deed if bears_out(deed, claim) else None
    return world.remembered.bearing_out(claim, until=matter)

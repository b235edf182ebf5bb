"""What a character says of itself: who it is, what it has, what it means to do and what it has found out."""

from tallytale.knowledge.beliefs import State
from tallytale.ledger.entries import HEALTH, RANK
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.topics.draft import LONGEST_KEY, NEVER_LISTED, Draft
from tallytale.mystery.history.topics.secrets import concealed, gives_away
from tallytale.world.pack.shape import Goal
from tallytale.world.setting.wording import describe_standing
from tallytale.world.state.views import Belonging

POOR_HEALTH = 70
MOST_HOLDERS = 5


def add_basics(draft: Draft) -> None:
    setting, view, book = draft.setting, draft.view, draft.book
    goals = [goal.text for goal in view.me.goals if not _would_betray(draft, goal)]
    values = {
        "name": draft.name,
        "things": setting.things({setting.money: view.purse, **view.goods}),
        "rank": setting.rank_name(view.rank),
        "role": view.me.role,
        "goals": book.phrase("goals.and").join(goals),
    }
    health = f"{HEALTH}.poor" if view.health < POOR_HEALTH else HEALTH
    for key, wording in {"role": "role", "holds": "holds", RANK: RANK, HEALTH: health, "goals": "goals"}.items():
        if key != "goals" or goals:
            belief: Data = {"state": "known", "says": book.sentence(f"self.{wording}.says", **values)}
            belief["values"] = {"who": draft.who}
            topic, truth = book.phrase(f"self.{key}.topic", **values), book.sentence(f"self.{wording}", **values)
            draft.fact(key, topic, truth, belief, cues=book.cues(key), about=[draft.who])


def _would_betray(draft: Draft, goal: Goal) -> bool:
    thing = draft.setting.pack.things.get(goal.about or "") if goal.kind == "thing" else None
    is_proof = thing is not None and thing.proves == draft.who and bool(concealed(draft))
    return is_proof or gives_away(draft, goal.text)


def add_plan(draft: Draft) -> None:
    """A plan that touches on something hidden is passed over in the words of one who has none."""
    book, plan = draft.book, draft.view.mind.plan
    hidden = (lore.claim for lore in draft.view.mind.lore if lore.state is State.CONCEALED)
    victims = {claim.target for claim in hidden}
    is_told = plan and not gives_away(draft, plan) and victims.isdisjoint(draft.setting.names.named_in(plan))
    says = book.sentence("plan.says", plan=plan) if is_told else book.sentence("plan.none")
    belief = {"state": "known", "says": says} if is_told or not plan else _kept_back(says)
    topic = book.phrase("plan.topic", name=draft.name)
    draft.fact("plan", topic, plan or says, belief, cues=book.cues("plan"), about=[draft.who])


def add_things(draft: Draft) -> None:
    book, setting = draft.book, draft.setting
    names = [setting.label(each.id) for each in draft.view.things if _is_shown_freely(draft, each)]
    says = book.sentence("things.says", things=setting.words.listed(names)) if names else book.sentence("things.none")
    topic, belief = book.phrase("things.topic", name=draft.name), {"state": "known", "says": says}
    draft.fact("things", topic, says, belief, cues=[*book.cues("things"), *names], about=[draft.who])


def _is_shown_freely(draft: Draft, thing: Belonging) -> bool:
    """Not what it has hidden, forged or stolen unseen, nor what tells against it or breaks a promise."""
    against = thing.shows.actor if thing.shows else None
    stolen = (lore.claim.asset for lore in draft.view.mind.lore if lore.state is State.CONCEALED)
    is_telling = against == draft.who or draft.has_promised_silence(against)
    is_private = thing.hidden_at or thing.is_own_forgery or thing.id in stolen
    return not (is_telling or is_private or gives_away(draft, draft.setting.label(thing.id)))


def add_standings(draft: Draft) -> None:
    """One topic for each kind. Of a secret kind everyone says the same, and its topic is never listed."""
    book, setting, books = draft.book, draft.setting, draft.world.books
    for kind, declared in setting.standings.items():
        own = [each for each in draft.view.standings if each.kind == kind]
        held = list(dict.fromkeys((*own, *([] if declared.secret else books.holders_of(kind)))))[:MOST_HOLDERS]
        clauses = book.phrase("standing.and").join(describe_standing(setting, each) for each in held)
        truth = book.sentence("standing.says", clauses=clauses) if held else book.sentence("standing.none")
        key, belief = f"standing-{kind}"[:LONGEST_KEY], {"state": "known", "says": truth}
        if declared.secret:
            says = book.sentence("standing.secret")
            belief = _kept_back(says) if own else {"state": "known", "says": says}
            draft.fact(key, declared.name, truth, belief, needs=NEVER_LISTED)
        else:
            draft.fact(key, declared.name, truth, belief, is_offered=bool(own))


def add_findings(draft: Draft) -> None:
    book, pack = draft.book, draft.setting.pack
    for number, subject in enumerate(dict.fromkeys(each.about for each in draft.view.findings), 1):
        named = pack.places.get(subject) or pack.factions.get(subject) or pack.things.get(subject)
        topic = book.phrase("finding.topic", name=draft.name, subject=named.name if named else book.phrase("past"))
        truth = book.join(*(each.text for each in draft.view.findings if each.about == subject))
        belief = {"state": "known", "says": book.join(book.sentence("finding.says"), truth), "origin": "seen"}
        draft.fact(f"D{number}", topic, truth, belief, cues=book.cues("finding"), about=[draft.who])


def _kept_back(says: str) -> Data:
    return {"state": "concealed", "refusal": says}

"""What a seat's character wants and wonders about, from which moves are suggested."""

from tallytale.knowledge.lore import Lore, knows_the_doer
from tallytale.ledger.claims import WRONGDOING, ClaimKind
from tallytale.ledger.entries import Kind
from tallytale.world.builtin import errands
from tallytale.world.builtin.outlook import Outlook
from tallytale.world.minds.deeds import rules_out
from tallytale.world.state.views import View

MOST_SUSPECTS = 6


def things_wanted(view: View) -> list[tuple[str, str | None]]:
    """Each thing that is a goal and that it lacks, with whoever had it when it last knew."""
    keepers = dict(errands.things_wanted(Outlook(view)))
    wanted = (goal.about or "" for goal in view.me.goals if goal.kind == "thing" and not view.has_won(goal))
    things = (view.setting.asset_of(key) for key in wanted if key in view.setting.pack.things)
    return [(thing, keepers[thing] if keepers.get(thing) in view.setting.cast else None) for thing in things]


def unsolved(view: View) -> list[Lore]:
    """The wrongs of the last twelve months that it noticed, and cannot put a name to."""
    lore, since, tick = view.mind.lore, view.tick - view.setting.periods, view.setting.tick
    unnamed = (each for each in lore if each.is_certain and each.claim.actor is None and each.claim.kind in WRONGDOING)
    fresh = (each for each in unnamed if tick(each.matter.year, each.matter.period) >= since)
    return [each for each in fresh if not knows_the_doer(lore, each.matter.transaction)]


def suspects(view: View) -> list[str]:
    """Those whom the clues leave, and those said or thought to have done a wrong, unless it has just searched them."""
    doubted = (each.claim for each in reversed(view.mind.lore) if not each.is_certain)
    blamed = sorted(
        (c for c in doubted if c.kind in (*WRONGDOING, ClaimKind.SECRET)), key=lambda c: c.target != view.who
    )
    named = (*_left_by_the_clues(view), *(claim.actor for claim in blamed))
    searches = (
        each for each in view.mind.notices if each.entry.kind is Kind.INVESTIGATE and each.entry.actor == view.who
    )
    searched = [each.entry.target for each in searches if not (each.luck or "").endswith("failure")]
    return list(dict.fromkeys(who for who in named if who and who not in (view.who, *searched)))


def _left_by_the_clues(view: View) -> list[str]:
    for wrong in unsolved(view)[-1:]:
        clues = [each for each in view.evidence if each.origin == wrong.matter.transaction]
        left = [who for who in view.setting.ids if not any(rules_out(view.setting, each, who) for each in clues)]
        if clues and len(left) <= MOST_SUSPECTS:
            return left
    return []


def people_in_mind(view: View) -> list[str]:
    """A suspect and those whom its goals name, and then the rest of its circle, each in turn."""
    aims = [goal.target for goal in view.me.goals if goal.target in view.circle]
    first = (view.tick % len(view.circle)) if view.circle else 0
    turn = view.tick % len(aims) if aims else 0
    pressing = [*suspects(view)[:1], *aims[turn : turn + 1]][:1]
    return list(dict.fromkeys(who for who in (*pressing, *view.circle[first:], *view.circle[:first]) if who))

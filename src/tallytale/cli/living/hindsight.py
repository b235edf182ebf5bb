"""`truth`: the reader's answer to a player's unproven beliefs. It is no part of a seat, and is given only if asked."""

from tallytale.cli.living.words import live_words
from tallytale.cli.showing.terminal import say
from tallytale.knowledge.lore import Candour
from tallytale.language import capitalised
from tallytale.ledger.life_events import LifeEvent
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import Assertion
from tallytale.world.setting.wording import describe_claim


def show_truth(run: Run, who: str) -> None:
    """Of the latest year that has ended."""
    setting, words, year = run.setting, live_words(run.setting.pack.language), run.years_done()
    steps = run.settings.steps_of(year) if year else range(0)
    doubted = [each for event in run.read(LifeEvent, steps, actor=who) for each in event.verdicts if not each.confirmed]
    say((words.say("hindsight" if doubted else "hindsight.none", year=year, name=setting.name(who)), "dim"))
    heard = {each.claim: each for each in run.read(Assertion, steps) if who in each.believed_by and not each.denies}
    for verdict in doubted:
        told = heard.get(verdict.claim)
        is_so = told.candour is Candour.TRUE if told else verdict.true
        key = f"hindsight.told.{told.candour}" if told else f"hindsight.own.{'true' if is_so else 'false'}"
        say(capitalised(words.say("hindsight.claim", claim=describe_claim(setting, verdict.claim))), indent=2)
        say((words.say(key, name=setting.name(told.speaker if told else who)), "green" if is_so else "red"), indent=4)

"""The ledger's ids in the words that the pages use. What only a model made up is shown as it was written."""

from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Posting
from tallytale.world.setting.records import Request
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import holder_name


def posted(setting: Setting, posting: Posting) -> str:
    family = posting.account.partition(":")[0]
    holder = _page_word(setting, f"holder.{family}") or holder_name(setting, posting.account)
    return f"{posting.amount:+} {_thing(setting, posting.asset)}  {capitalised(holder)}"


def requested(setting: Setting, request: Request) -> str:
    people = (setting.name(who) if who in setting.cast else who for who in (request.actor, request.target) if who)
    things = (str(each) for each in (request.amount, request.item and _thing(setting, request.item)) if each)
    kind = _page_word(setting, f"kind.{request.kind}") or request.kind
    return " · ".join(filter(None, [kind, " → ".join(people), " ".join(things)]))


def rule_name(setting: Setting, rule: str) -> str:
    return _page_word(setting, f"rule.{rule}") or rule


def _thing(setting: Setting, key: str) -> str:
    if key in setting.charter.assets or key in setting.pack.scales:
        return setting.label(key)
    named = setting.pack.hazards.get(key) or setting.pack.actions.get(key)
    return named.name if named else key


def _page_word(setting: Setting, key: str) -> str | None:
    words = Phrasebook(setting.pack.language, "pages-world")
    return words.say(f"world.{key}") if f"world.{key}" in words else None

"""The ledger's ids in the words that the pages use. What only a model made up is shown as it was written."""

from tallytale.language import Phrasebook, capitalised
from tallytale.ledger.entries import Posting, is_thing
from tallytale.world.setting.records import Request
from tallytale.world.setting.setting import Setting
from tallytale.world.setting.wording import holder_name


def posted(setting: Setting, posting: Posting) -> str:
    family = posting.account.partition(":")[0]
    holder = page_word(setting, f"holder.{family}") or holder_name(setting, posting.account)
    return f"{posting.amount:+} {_thing(setting, posting.asset)}  {capitalised(holder)}"


def requested(setting: Setting, request: Request) -> str:
    people = (setting.name(who) if who in setting.cast else who for who in (request.actor, request.target) if who)
    things = (str(each) for each in (request.amount, request.item and _thing(setting, request.item)) if each)
    kind = page_word(setting, f"kind.{request.kind}") or request.kind
    return " · ".join(filter(None, [kind, " → ".join(people), " ".join(things), request.text]))


def _thing(setting: Setting, key: str) -> str:
    if key in setting.charter.assets or key in setting.pack.scales or is_thing(key):
        return setting.label(key)
    pack = setting.pack
    sections = (pack.hazards, pack.actions, pack.places, pack.factions, pack.things, setting.standings)
    names = (section[key].name for section in sections if key in section)
    return next(names, None) or page_word(setting, f"asset.{key}") or key


def page_word(setting: Setting, key: str) -> str | None:
    words = Phrasebook(setting.pack.language, "pages-world")
    return words.say(f"world.{key}") if f"world.{key}" in words else None

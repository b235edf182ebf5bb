"""The pack's secrets: a character's own, which it denies until shown proof, and those of others that it knows."""

from collections.abc import Iterator, Sequence

from tallytale.knowledge.beliefs import State
from tallytale.language import fill
from tallytale.mystery.history.casebook import Data
from tallytale.mystery.history.topics.draft import LONGEST_KEY, NEVER_LISTED, Draft
from tallytale.voice.words import content_words
from tallytale.world.minds.learning import secrets_held
from tallytale.world.setting.secrets import CastSecret
from tallytale.world.setting.wording import describe_secret

TELLING_WORDS = 2


def concealed(draft: Draft) -> list[CastSecret]:
    held = secrets_held(draft.view.mind.lore)
    return [each for each in draft.setting.secrets_of(draft.who) if held[each.id].state is State.CONCEALED]


def gives_away(draft: Draft, text: str) -> bool:
    """Whether a text has enough words in common with a concealed secret to hint at it."""
    language = draft.setting.pack.language
    names = " ".join(map(draft.setting.name, draft.setting.names.named_in(text)))
    said = content_words(text, language) - content_words(names, language)
    truths = (f"{each.declared.text} {each.declared.told or ''}" for each in concealed(draft))
    return any(len(said & content_words(truth, language)) >= TELLING_WORDS for truth in truths)


def key_of(secret: CastSecret) -> str:
    return "secret-" + secret.id.rpartition(".")[2]


def add_own_secrets(draft: Draft) -> None:
    """Everyone has the general topic, and gives the same answer. The first secret with no topic lies behind it."""
    book, hidden = draft.book, concealed(draft)
    general, denial = book.phrase("secret.topic", name=draft.name), book.sentence("secret.denial")
    secrets = draft.setting.secrets_of(draft.who)
    plain = next((each for each in secrets if not each.declared.topic), None)
    for secret in secrets:
        key, declared = key_of(secret), secret.declared
        exhibits = {f"{key}-proof-{n}": each for n, each in enumerate(_exhibits(draft, secret), 1)}
        draft.evidence |= exhibits
        belief = draft.own_word(declared.text)
        if secret in hidden:
            cover = (declared.cover or book.sentence("secret.no_cover")) if declared.topic else denial
            belief = draft.lie(key, cover, [[each] for each in exhibits], declared.text)
        draft.fact(
            key,
            declared.topic or (general if secret is plain else book.phrase("secret.further", name=draft.name)),
            describe_secret(draft.setting, secret.id),
            belief,
            is_offered=bool(declared.topic) or secret is plain,
            cues=book.cues("secret") if secret is plain else [],
            about=[draft.who],
            traces=list(exhibits),
        )
    if plain is None:
        draft.fact("secrets", general, denial, draft.own_word(denial), cues=book.cues("secret"), about=[draft.who])


def _exhibits(draft: Draft, secret: CastSecret) -> Iterator[Data]:
    """Its traces that lie where they always did, and the things that any have become."""
    book, setting = draft.book, draft.setting
    lying = [(trace.detail, trace.holder) for trace in secret.traces if trace not in draft.world.books.erased]
    lying += [(setting.label(thing.id), thing.holder) for thing in draft.things_that_prove(secret.id)]
    for detail, account in lying:
        name = detail or book.phrase("secret.exhibit", name=draft.name)
        text = book.join(book.sentence("secret.exhibit.text"), book.secret(secret))
        yield {"name": name, "text": text, "found_in": draft.where_to_search(account)}


def add_others_secrets(draft: Draft, people: Sequence[str]) -> None:
    """A promise of silence is kept in the words of one who knows nothing, and neither topic is ever listed."""
    book, setting = draft.book, draft.setting
    held = {key: lore for key, lore in secrets_held(draft.view.mind.lore).items() if key in setting.secrets}
    owners = [setting.secrets[key].owner for key in held]
    for other in (other for other in dict.fromkeys((*people, *owners)) if other != draft.who):
        name, known = setting.name(other), [each for each in setting.secrets_of(other) if each.id in held]
        key, topic = f"secrets-{other}"[:LONGEST_KEY], book.phrase("secret.topic", name=name)
        nothing = book.sentence("secret.nothing", name=name)
        cues = [fill(cue, {"name": name}) for cue in book.cues("secret.other")]
        if not known:
            draft.fact(key, topic, nothing, {"state": "known", "says": nothing}, needs=NEVER_LISTED, cues=cues)
            continue
        truth = book.join(*(book.secret(each) for each in known))
        if draft.has_promised_silence(other):
            draft.fact(key, topic, truth, {"state": "concealed", "refusal": nothing}, needs=NEVER_LISTED, cues=cues)
            continue
        lore = held[known[-1].id]
        source = setting.name(lore.telling.speaker) if lore.telling else None
        grounds = book.sentence(f"secret.grounds.{'told' if source else lore.origin}", source=source)
        belief = {"state": "known", "says": truth, "details": {book.phrase("ask.source"): grounds}}
        draft.fact(key, topic, truth, belief, cues=[*cues, *filter(None, (each.declared.topic for each in known))])

"""What a character thinks of others, and the deaths that it may have seen."""

from tallytale.ledger.entries import Kind, Transaction
from tallytale.mystery.history import talk
from tallytale.mystery.history.topics.draft import Draft

MOST_PEOPLE = 30
MOST_DEATHS = 5


def add_people(draft: Draft) -> list[str]:
    setting, book, view = draft.setting, draft.book, draft.view
    closest = sorted(view.feelings, key=lambda other: -abs(view.warmth(other)))
    strangers = [other for other in setting.ids[:MOST_PEOPLE] if other != draft.who]
    people = list(dict.fromkeys((*closest[:MOST_PEOPLE], *view.circle, *strangers)))
    dealings = list(draft.run.read(Transaction, draft.steps, target=draft.who))
    for place, other in enumerate(people):
        felt = view.feelings.get(other, {})
        belief = {
            "state": "known",
            "says": book.feeling(draft.who, other, felt, own_words=True),
            "values": {"who": draft.who},
            "details": talk.grounds(book, draft.who, view.warmth(other), (e for e in dealings if e.actor == other)),
        }
        topic = book.phrase("thinks.topic", name=draft.name, other=setting.name(other))
        truth = book.feeling(draft.who, other, felt, own_words=False)
        draft.fact(
            f"P{place + 1}", topic, truth, belief, is_offered=place < 3, cues=book.cues("terms"), about=[draft.who]
        )
    for death in list(draft.run.read(Transaction, draft.steps, kinds=[Kind.DEATH]))[-MOST_DEATHS:]:
        told = book.told(death)
        values = {"where": book.place_name(death.context.place), "when": book.date(death.year, death.period)}
        heard = {"state": "known", "says": told, "values": values} if death.seen_by(draft.who) else None
        draft.fact(death.id, book.of_deed("topic", death), told, heard, cues=book.cues("death"), cites=[death.id])
    return people

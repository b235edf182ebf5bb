"""Things that a seat might say, made from what its character knows. Each is a whole move."""

from collections.abc import Iterator
from typing import Any

from tallytale.errors import BadInput
from tallytale.ledger.claims import WRONGDOING, Claim, ClaimKind
from tallytale.ledger.entries import ContractState
from tallytale.world.builtin.phrasing import cast_words
from tallytale.world.builtin.ties import Attachments
from tallytale.world.builtin.topics import SMALL_TALK
from tallytale.world.modelled import speaking
from tallytale.world.period.intents import has_leverage
from tallytale.world.period.talk import is_a_charge
from tallytale.world.seats import wishes
from tallytale.world.seats.forms import SpeakForm
from tallytale.world.seats.naming import Naming
from tallytale.world.seats.shape import ReadyMove
from tallytale.world.seats.talking import speak
from tallytale.world.seats.topics import asked_of, others_in, partner
from tallytale.world.setting.records import Penalty
from tallytale.world.setting.wording import describe_claim, describe_terms
from tallytale.world.state.views import Conversation

MOST_TOLD = 3
MOST_ASKED_ABOUT = 2
MOST_LOTS = 2

Move = dict[str, Any]
Drafts = Iterator[tuple[str, Move]]


def ready_lines(naming: Naming, talk: Conversation) -> Iterator[ReadyMove]:
    """Only those that would be accepted, and not one that it has just said."""
    lines = _Lines(naming, talk)
    groups = {
        "answer": (lines.answers, lines.rulings),
        "business": (lines.errand, lines.wishes),
        "ask": (lines.questions,),
        "chat": (lines.small_talk,),
        "deal": (lines.bargains,),
        "tell": (lines.tellings,),
        "scheme": (lines.schemes,),
        "leave": (lines.partings,),
    }
    for group, sources in groups.items():
        drafts = (each for source in sources for each in source())
        heading = naming.words.say(f"group.{group}")
        yield from (ReadyMove(label, move, heading) for label, move in drafts if _is_worth_saying(naming, talk, move))


def _is_worth_saying(naming: Naming, talk: Conversation, move: Move) -> bool:
    if move.keys() <= {"say", "tone"}:
        return True
    try:
        line = speak(naming, talk, SpeakForm.model_validate(move)).line
    except BadInput:
        return False
    said = [(each.offer, each.claim) for each in talk.lines if each.speaker == naming.view.who]
    return line is not None and not ((line.offer or line.claim) and (line.offer, line.claim) in said)


class _Lines:
    def __init__(self, naming: Naming, talk: Conversation) -> None:
        self.naming, self.talk, self.view, self.setting = naming, talk, naming.view, naming.setting
        self.other, self.present = partner(naming.view, talk), others_in(naming.view, talk)
        self.keep = self.setting.pack.rules.upkeep or 10

    def label(self, key: str, **values: object) -> str:
        return self.naming.words.say(f"ready.{key}", name=self.setting.name(self.other), **values)

    def saying(self, key: str, **values: object) -> Move:
        """In the cast's words, if it has any for this. The wording goes by the date, and never by the seed."""
        words = cast_words(self.setting) if key in cast_words(self.setting) else self.naming.words
        name = next(iter(self.setting.cast[self.other].aliases), self.setting.name(self.other))
        return {"say": words.vary(key, (self.view.tick, self.talk.number), name=name, **values)}

    def offering(self, kind: str, **fields: object) -> Move:
        return {"offer": {"kind": kind, "to": self.other, **fields}}

    def money(self, amount: int) -> dict[str, object]:
        return {"item": self.setting.money, "amount": amount}

    def sum(self, amount: int) -> str:
        return self.setting.things({self.setting.money: amount})

    def told(self, claim: Claim) -> str:
        return self.naming.to_you(describe_claim(self.setting, claim))

    def answers(self) -> Drafts:
        for number, terms in self.talk.offers.items():
            yield (
                self.label("accept", terms=self.naming.to_you(describe_terms(self.setting, terms))),
                {"accept": number},
            )
            offerer = self.setting.name(terms.other_than(self.view.who))
            yield self.label("decline", offerer=offerer), {"decline": number}
        heard = (
            line.claim for line in self.talk.lines if line.claim and line.speaker != self.view.who and not line.denies
        )
        for claim in dict.fromkeys(each for each in heard if each.actor == self.view.who):
            gist = self.naming.sayable(Claim(claim.kind, claim.actor, claim.target))
            if claim.kind in (*WRONGDOING, ClaimKind.SECRET):
                secret = self.setting.secrets.get(claim.asset or "")
                cover = secret.declared.cover if secret else None
                yield self.label("deny"), ({"say": cover} if cover else self.saying("say.innocent")) | {"deny": gist}
                yield self.label("admit"), self.saying("say.guilty") | {"claim": gist}
        topic, words = asked_of(self.view, self.talk), cast_words(self.setting)
        for key in (f"answer.{topic}{ending}" for ending in ("", ".yes", ".no") if topic):
            if key in words:
                move = self.saying(key) | ({"tone": "warm"} if key.endswith(".yes") else {})
                yield self.label("reply", text=move["say"]), move

    def rulings(self) -> Drafts:
        allowed = speaking.penalties_allowed(self.view) if self.view.powers else {}
        charges = [line.claim for line in self.talk.charges if line.claim]
        known = (each.claim for each in self.view.mind.lore if each.claim.actor == self.other) if allowed else ()
        charges = charges or [each for each in known if is_a_charge(self.setting, each)][-1:]
        for charge in {each.actor: each for each in charges}.values():
            values = {"accused": self.setting.name(charge.actor)}
            judge = {"accused": charge.actor}
            if self.talk.charges:
                yield self.label("judge.none", **values), {"judge": judge | {"penalty": Penalty.NONE.value}}
            for penalty, limit in allowed.items():
                key, ruling = f"judge.{penalty}", judge | {"penalty": penalty.value}
                if isinstance(limit, int):
                    amount = min(limit, self.keep * 2)
                    yield self.label(key, things=self.sum(amount), **values), {"judge": ruling | {"amount": amount}}
                    continue
                for kind in dict.fromkeys(limit):
                    name = self.setting.label(kind)
                    yield self.label(key, standing=name, **values), {"judge": ruling | {"standing": kind}}

    def errand(self) -> Drafts:
        """What goes with the action that brought it here. The action is done whatever is said."""
        intent = self.talk.intent
        if not intent or intent.target != self.other or any(line.speaker == self.view.who for line in self.talk.lines):
            return
        rules = self.setting.rules_of(intent.action)
        if rules.gives and intent.item:
            lot = {"item": self.naming.alias(intent.item), "amount": intent.amount}
            yield self.label("hand_over"), self.offering("gift", give=lot) | {"tone": "warm"}
        elif rules.is_fight or rules.searches:
            move = self.saying("ask.challenge" if rules.is_fight else "ask.question")
            yield self.label("reply", text=move["say"]), move

    def wishes(self) -> Drafts:
        for thing, keeper in wishes.things_wanted(self.view):
            name, price = self.setting.label(thing), self.setting.price(thing)
            if keeper == self.other and price:
                offer = self.offering("trade", give=self.money(price), get={"item": self.naming.alias(thing)})
                yield self.label("buy", thing=name, things=self.sum(price)), offer
            if keeper in (self.other, None):
                yield self.label("price", thing=name), self.saying("say.price", thing=name)

    def questions(self) -> Drafts:
        yield self.label("news"), self.saying("ask.news")
        for wrong in wishes.unsolved(self.view)[-1:]:
            if wrong.claim.target == self.view.who:
                key = "robbed" if wrong.claim.kind is ClaimKind.SEIZE else "hurt"
                yield self.label(key), self.saying(f"say.{key}")
        absent = [who for who in wishes.people_in_mind(self.view) if who not in self.present]
        for who in absent[:MOST_ASKED_ABOUT]:
            name = self.setting.name(who)
            yield self.label("person", other=name), self.saying("say.person", other=name)
        yield self.label("self"), self.saying("say.self")
        yield self.label("opinion"), self.saying("say.opinion")

    def small_talk(self) -> Drafts:
        topics = [each for each in SMALL_TALK if each != "news"]
        yield self.label("small_talk"), self.saying(f"ask.{topics[(self.view.tick + self.talk.number) % len(topics)]}")
        is_courting = any(goal.kind == "friendship" and goal.target == self.other for goal in self.view.me.goals)
        kindness = "court" if is_courting else "peace" if self.view.warmth(self.other) < -1 else "praise"
        for topic in (kindness, "taunt"):
            yield self.label(topic), self.saying(f"ask.{topic}")

    def bargains(self) -> Drafts:
        view, setting, keep = self.view, self.setting, self.keep
        debts = [c.terms for c in view.contracts if c.state is ContractState.ACCEPTED and c.terms.giver == self.other]
        if owed := sum(each.returns.get(setting.money, 0) for each in debts):
            offer = self.offering("trade", give=self.money(owed), ask={"kind": "forgiveness"})
            yield self.label("repay", things=self.sum(owed)), offer | self.saying("ask.repay", things=self.sum(owed))
        elif not debts:
            lent, owed, periods = keep * 3, -(-keep * 15 // 4), max(1, setting.periods // 6)
            offer = self.offering("borrow", get=self.money(lent), give=self.money(owed), periods=periods)
            yield self.label("borrow", gets=self.sum(lent), things=self.sum(owed), periods=periods), offer
        lots = sorted(({key: n} for key, n in view.goods.items() if setting.price(key)), key=setting.worth)
        for lot in lots[: -MOST_LOTS - 1 : -1]:
            ((item, amount),), price = lot.items(), setting.worth(lot)
            offer = self.offering("trade", give={"item": item, "amount": amount}, get=self.money(price))
            yield self.label("sell", lot=setting.things(lot), things=self.sum(price)), offer
        present = max(1, keep // 2)
        yield self.label("give", things=self.sum(present)), self.offering("gift", give=self.money(present))
        for key, declared in setting.pack.standings.items():
            if declared.mutual and "consent" in declared.begins and view.warmth(self.other) > 0:
                offer = self.offering("gift", grant={"kind": "standing", "about": key, "holder": view.who})
                yield (
                    self.label("join", standing=declared.name),
                    offer | self.saying("offer.join", standing=declared.name),
                )

    def tellings(self) -> Drafts:
        view, said = self.view, [line.claim for line in self.talk.lines]
        officers = speaking.officers_among(view, self.present)
        held = (each for each in reversed(view.mind.lore) if each.claim.actor not in (None, view.who))
        claims = [each.claim for each in held if not (each.telling and each.telling.speaker == self.other)]
        claims += [each.shows for each in view.things if each.shows and each.shows.actor != view.who]
        wrongs = [each for each in dict.fromkeys(claims) if each.kind in (*WRONGDOING, ClaimKind.SECRET)]
        wrongs = sorted(
            (each for each in wrongs if each not in said), key=lambda each: {*each.parties}.isdisjoint(self.present)
        )
        for claim in wrongs[:MOST_TOLD]:
            is_for_a_judge = {*officers} - {claim.actor} and is_a_charge(self.setting, claim)
            if claim.target == self.other and claim.actor not in self.present and not is_for_a_judge:
                asking = self.saying("say.check", claim=describe_claim(self.setting, claim))
                yield self.label("check", claim=self.told(claim)), asking | {"claim": self.naming.sayable(claim)}
                continue
            key = "report" if is_for_a_judge else "accuse" if claim.actor in self.present else "claim"
            move = {"report" if is_for_a_judge else "claim": self.naming.sayable(claim)}
            yield self.label(key, claim=self.told(claim)), move | ({"tone": "sharp"} if key == "accuse" else {})

    def schemes(self) -> Drafts:
        view, setting, hush = self.view, self.setting, self.keep * 2
        if len(self.present) == 1 and has_leverage(view, self.other) and self.other not in Attachments(view).promised:
            offer = self.offering("demand", get=self.money(hush), grant={"kind": "silence"})
            yield (
                self.label("blackmail", things=self.sum(hush)),
                offer | self.saying("offer.silence", things=self.sum(hush)),
            )
        fortune = (view.purse // self.keep + 10) * self.keep * 2
        boast = self.naming.sayable(Claim(ClaimKind.HOLDS, view.who, None, setting.money, fortune))
        yield (
            self.label("boast", things=self.sum(fortune)),
            self.saying("assert.holds", things=self.sum(fortune)) | {"claim": boast},
        )
        disliked = [who for who in view.circle if view.warmth(who) < 0 and who not in self.present]
        enemy = min(disliked, key=view.warmth, default=None)
        if enemy and any(action.rules.is_theft for action in setting.pack.actions.values()):
            slander = self.naming.sayable(Claim(ClaimKind.SEIZE, enemy, view.who))
            name = setting.name(enemy)
            yield self.label("slander", other=name), self.saying("say.slander", other=name) | {"claim": slander}

    def partings(self) -> Drafts:
        yield self.label("silent"), {}
        yield self.label("leave"), self.saying("say.leave")

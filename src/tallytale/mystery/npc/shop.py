"""An NPC's trade. Every word about goods and prices is made here, from the ledger and the game's prices."""

from collections.abc import Iterable, Mapping
from hashlib import sha256

from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.language import capitalised
from tallytale.ledger.dice import pick
from tallytale.ledger.entries import Reason
from tallytale.library.ledger import Clerk, Ledger
from tallytale.mystery.npc.casting import as_words, npc_phrases
from tallytale.mystery.npc.records import MOST_OFFERS, NpcEvent, NpcOffer, NpcReply, Visitor
from tallytale.mystery.npc.shape import MOST_STOCK, Coinage, Definition
from tallytale.mystery.npc.wishes import ALL, Wish, WishReader

MOST_LISTED = 12

Prices = Mapping[str, int]

_WANTING = frozenset(["order", "buy", "want"])
_ASKING = frozenset(["price", "ask"])


def coinage_of(definition: Definition, ledger: Ledger | None) -> Coinage:
    if isinstance(definition.money, Coinage):
        return definition.money
    usual = Clerk(ledger).money if ledger else npc_phrases(definition.language).say("money")
    return Coinage.model_construct(id=definition.money or usual)


class Shop:
    def __init__(self, definition: Definition, ledger: Ledger) -> None:
        self._wares, self._person, self._purse = definition.wares, definition.person, definition.purse
        self._ledger, self._clerk, self._money = ledger, Clerk(ledger), coinage_of(definition, ledger)
        self._words, self._keeper = npc_phrases(definition.language), definition.person.name
        spellings = {
            key: (as_words(key), self.name_of(key), self._plural(key), *ware.aliases)
            for key, ware in self._wares.items()
        }
        coins = [as_words(self._money.id), *filter(None, (self._money.name, self._money.one))]
        self.reader = WishReader(definition.language, spellings, coins, (self._keeper, *self._person.aliases))
        if self._money.id in self._wares:
            raise BadInput(f"{self._keeper} cannot sell {self._money.id}, which is the money.")
        if self._wares and not self._clerk.knows(self._keeper):
            self._bring_in(self._keeper, {key: ware.stock for key, ware in self._wares.items()}, "opening stock")

    def name_of(self, ware: str) -> str:
        return self._wares[ware].name or as_words(ware)

    def stock(self) -> dict[str, int]:
        return {key: held for key in self._wares if (held := self._clerk.held(self._keeper, key))}

    def holdings(self, player: str) -> dict[str, int]:
        if self._clerk.knows(player):
            return self._ledger.holdings(player)
        return {self._money.id: self._purse} if self._purse else {}

    def is_for_the_shop(self, wish: Wish, visitor: Visitor) -> bool:
        """Beyond doubt, so that the story need not be searched for an answer."""
        if not self._wares or wish.is_thanks or wish.cues & {"story", "haggle"}:
            return False
        if not wish.is_plain:
            return bool(wish.wares and (wish.cues & {"order", "price"} or (wish.has_count and wish.cues & _WANTING)))
        if wish.wares or wish.cues & {"browse", "price", "order", "buy", "sell"}:
            return True
        is_curt = visitor.is_trading and (wish.has_count or wish.bid or wish.cues & {"yes", "no", "another"})
        return bool(visitor.wares and (is_curt or wish.cues & {"want", "ask", "decline"}))

    def may_be_for_the_shop(self, wish: Wish) -> bool:
        """When the story has no answer."""
        is_trade = wish.cues & {"browse", "price", "buy", "sell"} and "story" not in wish.cues
        is_of_wares = wish.wares and not wish.is_thanks
        return bool(self._wares and (is_of_wares or is_trade or "haggle" in wish.cues or wish.bid))

    def serve(self, wish: Wish, player: str, visitor: Visitor, prices: Prices) -> tuple[Visitor, NpcReply]:
        cues, seed, stock = wish.cues, visitor.progress.turn, self.stock()
        if "sell" in cues:
            return visitor, self._said(self._line("not_buying", seed))
        if "decline" in cues or ("no" in cues and not (wish.wares or wish.has_count or cues & _WANTING)):
            return replace(visitor, offers=self._open(visitor)[:-1]), self._said(self._line("declined", seed))
        is_haggling = "haggle" in cues or (wish.bid is not None and not cues & _WANTING)
        refusal = self._line("haggled", seed) if is_haggling else ""
        mentions = wish.wares or ((visitor.wares,) if visitor.wares and (wish.is_plain or is_haggling) else ())
        if not mentions or ("browse" in cues and not wish.wares):
            is_unsold = not (wish.is_plain or is_haggling or "browse" in cues)
            opening = self._line("not_sold", seed) if is_unsold else refusal
            return replace(visitor, wares=tuple(stock)), self._said(opening, self._listing(stock, prices, seed))
        meant = [tuple(key for key in keys if key in stock) or keys[:1] for keys in mentions]
        named = tuple(dict.fromkeys(key for keys in meant for key in keys))
        is_answer = visitor.is_trading and wish.is_plain and not is_haggling and (bool(wish.wares) or "yes" in cues)
        wants = bool(cues & {*_WANTING, "another"} or wish.has_count or is_answer) and "story" not in cues
        wants = wants and not (is_haggling and not (wish.wares or wish.has_count))
        before, visitor = visitor, replace(visitor, wares=named)
        if any(len(keys) > 1 for keys in meant):
            which = self._words.vary("which", seed) if wants else ""
            return visitor, self._said(refusal, self._listing(named, prices, seed), which)
        if not wants or (cues & _ASKING and not wish.has_count and not cues & _WANTING):
            quotes = (self._quote(key, stock, prices, seed, pitch=not is_haggling) for key in named[:MOST_LISTED])
            return visitor, self._said(refusal, *quotes)
        wanted: dict[str, int] = {}
        latest = next((offer.goods for offer in self._open(before)[-1:] if not wish.wares), {})
        for (key,), count in zip(meant, wish.counts or (None,), strict=False):
            asked = stock.get(key, 1) if count == ALL else latest.get(key, 1) if count is None else count
            wanted[key] = wanted.get(key, 0) + asked
        if not all(wanted.values()):
            return visitor, self._said(self._words.vary("how_many", seed))
        return self._offer(wanted, wish, player, visitor, prices)

    def settle(self, id: str, player: str, visitor: Visitor | None, prices: Prices) -> NpcReply:
        """The NPC's consent is its own offer, while its price stands."""
        offer = next((each for each in (visitor.offers if visitor else ()) if each.id == id), None)
        seed, say = self._clerk.entries, self._words.say
        if self._clerk.has_settled(id):
            return NpcReply(say("settled"), refused=Reason.ALREADY_SETTLED.value)
        if offer is None or offer.price != self._cost(offer.goods, prices):
            return NpcReply(say("no_offer"), refused=Reason.UNKNOWN_OFFER.value)
        stock = self.stock()
        if short := [self._shortfall(key, stock, seed) for key, n in offer.goods.items() if stock.get(key, 0) < n]:
            return replace(self._said(*short), refused=Reason.NOT_IN_STOCK.value)
        if self.holdings(player).get(self._money.id, 0) < offer.price[self._money.id]:
            return NpcReply(self._line("cannot_pay", seed), refused=Reason.INSUFFICIENT_HOLDINGS.value)
        self.admit(player)
        result = self._ledger.deal(
            self._keeper, player, offer.goods, offer.price, agreed_by=[self._keeper, player], id=id
        )
        if result.refused:
            return NpcReply(say("no_offer"), refused=result.refused)
        return NpcReply(self._line("sold", seed), events=tuple(NpcEvent("sold", key) for key in offer.goods))

    def admit(self, player: str) -> None:
        if not self._clerk.knows(player):
            self._bring_in(player, {} if player == self._keeper else {self._money.id: self._purse}, "purse")

    def _bring_in(self, who: str, holdings: Mapping[str, int], source: str) -> None:
        self._ledger.add_person(who)
        for asset, amount in holdings.items():
            # A named thing that the ledger already has is refused, and stays where it is.
            if amount:
                self._ledger.supply(who, {asset: amount}, source=source)

    def _offer(
        self, wanted: Mapping[str, int], wish: Wish, player: str, visitor: Visitor, prices: Prices
    ) -> tuple[Visitor, NpcReply]:
        seed, stock = visitor.progress.turn, self.stock()
        short = [self._shortfall(key, stock, seed) for key, count in wanted.items() if stock.get(key, 0) < count]
        goods = {key: min(count, stock[key], MOST_STOCK) for key, count in wanted.items() if key in stock}
        if not goods:
            return visitor, self._said(*short)
        price = self._cost(goods, prices)
        total = price[self._money.id]
        is_haggling = "haggle" in wish.cues or wish.bid not in (None, str(total))
        # The ledger's length keeps an NPC that was loaded from an older save from making the same id again.
        occasion = ascii((self._keeper, player, visitor.seen, self._clerk.entries, goods, price))
        offer = NpcOffer(f"offer-{sha256(occasion.encode()).hexdigest()[:16]}", goods, price)
        lots = self._words.say("between_lots").join(self._lot(key, count) for key, count in goods.items())
        terms = self._words.vary("offer", seed, goods=lots, price=self._sum(total))
        said = self._said(self._line("haggled", seed) if is_haggling else "", *short, terms)
        events = tuple(NpcEvent("offered", key) for key in goods)
        # The caller's copy is its own to change.
        given = NpcOffer(offer.id, dict(goods), dict(price))
        offers = (*self._open(visitor), offer)[-MOST_OFFERS:]
        return replace(visitor, offers=offers), replace(said, events=events, offer=given)

    def _open(self, visitor: Visitor) -> tuple[NpcOffer, ...]:
        return tuple(offer for offer in visitor.offers if not self._clerk.has_settled(offer.id))

    def _cost(self, goods: Mapping[str, int], prices: Prices) -> dict[str, int]:
        return {self._money.id: sum(count * prices[key] for key, count in goods.items())}

    def _listing(self, wares: Iterable[str], prices: Prices, seed: int) -> str:
        stock, say = self.stock(), self._words.say
        held = [key for key in wares if key in stock]
        items = [
            say(
                "listed.one" if stock[key] == 1 else "listed",
                lot=self._lot(key, stock[key]),
                price=self._sum(prices[key]),
            )
            for key in held[:MOST_LISTED]
        ]
        items += [say("listed.more")] if len(held) > MOST_LISTED else []
        return self._words.vary("listing" if items else "bare", seed, wares=self._words.listed(items))

    def _quote(self, ware: str, stock: Mapping[str, int], prices: Prices, seed: int, *, pitch: bool) -> str:
        if ware not in stock:
            return self._shortfall(ware, stock, seed)
        values = {"name": self.name_of(ware), "price": self._sum(prices[ware]), "count": self._count(ware, stock[ware])}
        quote = self._words.vary("quote.last" if stock[ware] == 1 else "quote", seed, **values, unit=self._unit(ware))
        return self._words.sentences([(pitch and self._wares[ware].text) or "", quote])

    def _shortfall(self, ware: str, stock: Mapping[str, int], seed: int) -> str:
        if ware in stock:
            return self._words.vary("only", seed, lot=self._lot(ware, stock[ware]))
        return self._words.vary("sold_out", seed, name=self._plural(ware))

    def _plural(self, ware: str) -> str:
        name, ending = self.name_of(ware), self._words.say("plural")
        head, of, tail = name.partition(" of ")
        if ending and not head.endswith("s"):
            is_hissed, is_y = head.endswith(("x", "ch", "sh")), head.endswith("y") and head[-2:-1] not in "aeiou"
            head = f"{head[:-1]}ies" if is_y else f"{head}e{ending}" if is_hissed else head + ending
        return self._wares[ware].plural or f"{head}{of}{tail}"

    def _unit(self, ware: str) -> str:
        return self._wares[ware].unit or self._words.say("unit")

    def _count(self, ware: str, count: int) -> str:
        small = self._words.variants("numbers")
        return self._words.say("count", count=small[count - 1] if count <= len(small) else count, unit=self._unit(ware))

    def _lot(self, ware: str, count: int) -> str:
        name = self.name_of(ware) if count == 1 else self._plural(ware)
        return self._words.say("lot", count=self._count(ware, count), name=name)

    def _sum(self, amount: int) -> str:
        money = self._money
        return self._words.say(
            "sum", amount=amount, money=(amount == 1 and money.one) or money.name or as_words(money.id)
        )

    def _line(self, kind: str, seed: int) -> str:
        return str(pick(getattr(self._person.lines, kind) or self._words.variants(f"line.{kind}"), kind, seed))

    def _said(self, *sentences: str) -> NpcReply:
        return NpcReply(self._words.sentences(map(capitalised, sentences)))

"""A seat's turn in a talk: the scene as it finds it, and the line that it speaks."""

from tallytale.ledger.claims import WRONGDOING, Claim
from tallytale.ledger.entries import Amounts, DealKind, Favour, FavourKind, Terms
from tallytale.models.replies import one_line
from tallytale.world.minds.learning import secrets_held
from tallytale.world.modelled import bargaining, speaking
from tallytale.world.period.talk import is_a_charge
from tallytale.world.runs.seating import Decided
from tallytale.world.seats import journal
from tallytale.world.seats.claiming import claim_from
from tallytale.world.seats.forms import LONGEST_TEXT, FavourForm, JudgementForm, OfferForm, SpeakForm
from tallytale.world.seats.naming import Naming, addressed
from tallytale.world.seats.shape import Company, Named, OpenOffer
from tallytale.world.seats.topics import TONES, cue_of, others_in
from tallytale.world.setting.records import Judgement, Line, Penalty, Tone
from tallytale.world.setting.wording import describe_claim, describe_terms
from tallytale.world.state.views import Conversation, View

# What each kind of offer may hold. It needs one field from each of the groups, and may have the rest.
_OFFERS = {
    "gift": ((("give", "grant"),), ()),
    "trade": ((("give", "grant"), ("get", "ask")), ()),
    "beg": ((("get", "ask"),), ("grant",)),
    "demand": ((("get", "ask"),), ("grant",)),
    "lend": ((("give",), ("get",), ("periods",)), ("pledge",)),
    "borrow": ((("get",), ("give",), ("periods",)), ("pledge",)),
    "order": ((("give",), ("get",), ("periods",)), ("pledge",)),
    "hire": ((("give",), ("periods",)), ("task", "pledge")),
}


def company(naming: Naming, talk: Conversation, *, has_model: bool) -> Company:
    view, setting, others = naming.view, naming.setting, others_in(naming.view, talk)
    charges = (line.claim for line in talk.charges if line.claim)
    lines = (
        line
        for number, line in enumerate(talk.lines)
        if has_model or journal.is_worth_hearing(setting, view.who, talk.scene, talk.lines[:number], line)
    )
    return Company(
        journal.where(setting, view.who, talk.scene),
        others,
        [journal.heard(setting, view.who, line) for line in lines],
        talk.lines_left,
        [OpenOffer(number, naming.to_you(describe_terms(setting, terms))) for number, terms in talk.offers.items()],
        speaking.officers_among(view, others),
        [Named(each.actor or "", setting.name(each.actor), describe_claim(setting, each)) for each in charges],
        {penalty.value: limit for penalty, limit in speaking.penalties_allowed(view).items()} if view.powers else {},
    )


def due_now(view: View, terms: Terms) -> Amounts:
    """What the character must have to hand, to agree."""
    if view.who == terms.giver:
        return terms.gives
    return terms.returns if terms.kind is DealKind.TRADE else terms.pledge


def can_keep(view: View, terms: Terms) -> bool:
    secrets = (each.about for each in terms.favours if each.by == view.who and each.kind is FavourKind.SECRET)
    return view.has(due_now(view, terms)) and all(key in secrets_held(view.mind.lore) for key in secrets)


def speak(naming: Naming, talk: Conversation, form: SpeakForm) -> Decided:
    """With no words and no move, the character keeps silent."""
    view = naming.view
    for number in filter(None, (form.accept, form.decline)):
        if number not in talk.offers or form.accept == form.decline:
            raise naming.refusal("offer_number", number=number)
    if form.accept:
        _require_means(naming, talk.offers[form.accept])
    terms = _terms(naming, talk, form.offer) if form.offer else None
    claim = _claim(naming, talk, form)
    judgement = _judgement(naming, talk, form.judge, claim) if form.judge else None
    typed = one_line(form.say, LONGEST_TEXT)
    text = typed or _plain_words(naming, talk, form, claim, terms)
    if not text:
        return Decided()
    answered = talk.offers.get(form.accept or form.decline or 0)
    parties = [each.other_than(view.who) for each in (terms, answered) if each]
    parties += [who for who in _officers(naming, talk) if claim and form.report and who != claim.actor]
    is_only_words = not (terms or answered or judgement)
    cue = cue_of(naming, talk, typed if is_only_words else "", claim, next(iter(parties), None))
    tone = TONES.get(cue.topic or "", form.tone) if form.tone is Tone.PLAIN else form.tone
    tone = bargaining.tone_of(form.offer.kind, tone) if form.offer else tone
    return Decided(
        line=Line(
            *(talk.scene.id, view.who, text, tone, terms, form.accept, form.decline, claim),
            denies=bool(form.deny),
            reports=bool(form.report),
            judgement=judgement,
            cue=cue,
        )
    )


def _officers(naming: Naming, talk: Conversation) -> list[str]:
    return speaking.officers_among(naming.view, others_in(naming.view, talk))


def _plain_words(naming: Naming, talk: Conversation, form: SpeakForm, claim: Claim | None, terms: Terms | None) -> str:
    made = [field for field in ("accept", "decline", "claim", "deny", "report", "judge") if getattr(form, field)]
    is_a_proposal = terms and terms.kind is DealKind.GIFT and terms.favours and terms.giver == naming.view.who
    made += ["propose" if is_a_proposal else form.offer.kind] if form.offer else []
    said = _as_spoken(naming, talk, claim) if claim else ""
    return naming.setting.words.sentences(naming.words.say(f"say.{each}", claim=said) for each in made)


def _as_spoken(naming: Naming, talk: Conversation, claim: Claim) -> str:
    """A wrong is told with "me" for its victim, and with "you" for a doer who is the only one listening."""
    setting, who, said = naming.setting, naming.view.who, describe_claim(naming.setting, claim)
    if claim.kind not in WRONGDOING:
        return said
    if claim.target == who:
        said = naming.words.say("me").join(said.rsplit(setting.name(who), 1))
    return addressed(setting, claim.actor or "", said) if [claim.actor] == others_in(naming.view, talk) else said


def _require_means(naming: Naming, terms: Terms) -> None:
    if not naming.view.has(due := due_now(naming.view, terms)):
        raise naming.refusal("short", things=naming.setting.things(due))
    if not can_keep(naming.view, terms):
        raise naming.refusal("no_such_secret")


def _claim(naming: Naming, talk: Conversation, form: SpeakForm) -> Claim | None:
    given = [each for each in (form.claim, form.deny, form.report) if each]
    if len(given) > 1:
        raise naming.refusal("one_claim")
    claim = claim_from(naming, given[0]) if given else None
    if claim and form.report and not {*_officers(naming, talk)} - {claim.actor}:
        raise naming.refusal("no_officer")
    if form.report and not is_a_charge(naming.setting, claim):
        raise naming.refusal("no_offence")
    return claim


def _terms(naming: Naming, talk: Conversation, form: OfferForm) -> Terms:
    others, (groups, optional) = others_in(naming.view, talk), _OFFERS[form.kind]
    given = {field for field, value in form if value and field not in ("kind", "to")}
    for group in (group for group in groups if given.isdisjoint(group)):
        raise naming.refusal("offer_needs", kind=form.kind, fields=" / ".join(group))
    for field in sorted(given - {*optional, *(field for group in groups for field in group)}):
        raise naming.refusal("offer_needless", kind=form.kind, field=field)
    if form.to is None and len(others) > 1:
        raise naming.refusal("offer_needs", kind=form.kind, fields="to")
    lots = {"give": form.give, "get": form.get, "pledge": form.pledge}
    spoken = form.model_dump() | {"to": naming.person(form.to, others) if form.to else others[0]}
    spoken |= {"grant": _favour(naming, form.grant, is_asked=False), "ask": _favour(naming, form.ask, is_asked=True)}
    amounts = {field: {naming.item(lot.item): lot.amount} if lot else {} for field, lot in lots.items()}
    offer = bargaining.SpokenOffer.model_validate(spoken | dict.fromkeys(lots))
    terms = bargaining.terms_for(naming.view, offer, amounts["give"], amounts["get"], amounts["pledge"])
    _require_means(naming, terms)
    for favour in terms.favours:
        _require_grounds(naming, favour, terms.other_than(favour.by))
    return terms


def _require_grounds(naming: Naming, favour: Favour, to: str) -> None:
    """A favour that the character can tell would come to nothing."""
    view, parties = naming.view, {favour.by, to}
    shared = any(each.kind == favour.about and {*each.parties} <= parties for each in view.standings)
    if favour.kind is FavourKind.FORGIVENESS:
        if not any((each.terms.giver, each.terms.taker) == (favour.by, to) for each in view.contracts):
            raise naming.refusal("no_debt")
    elif favour.kind in (FavourKind.STANDING, FavourKind.RELEASE):
        declared = naming.setting.standings[favour.about or ""]
        if declared.joins == 2 and shared == (favour.kind is FavourKind.STANDING):
            raise naming.refusal("joined" if shared else "not_joined", standing=declared.name)


def _favour(naming: Naming, form: FavourForm | None, *, is_asked: bool) -> dict[str, object] | None:
    if form is None:
        return None
    about, setting = None, naming.setting
    if form.kind in (FavourKind.SECRET, FavourKind.STANDING, FavourKind.RELEASE) and not form.about:
        raise naming.refusal("offer_needs", kind=form.kind.value, fields="about")
    if form.kind is FavourKind.SECRET:
        about = (naming.person if is_asked else naming.secret)(form.about or "")
    elif form.kind in (FavourKind.STANDING, FavourKind.RELEASE):
        agreeable = {key: setting.label(key) for key in bargaining.agreeable(setting, form.kind)}
        about = naming.one("standing", form.about or "", agreeable)
    return {"kind": form.kind, "about": about, "holder": naming.person(form.holder) if form.holder else None}


def _judgement(naming: Naming, talk: Conversation, form: JudgementForm, own: Claim | None) -> Judgement:
    if not naming.view.powers:
        raise naming.refusal("no_office")
    allowed = speaking.penalties_allowed(naming.view)
    if form.penalty is not Penalty.NONE and form.penalty not in allowed:
        raise naming.unknown("penalty", form.penalty.value, [Penalty.NONE, *allowed])
    limit, standing = allowed.get(form.penalty), None
    if isinstance(limit, list):
        standing = naming.one("standing", form.standing or "", {key: naming.setting.label(key) for key in limit})
    view, accused = naming.view, naming.person(form.accused, naming.about)
    said = (line.claim for line in talk.lines if not line.denies)
    claims = (own, *said, *(each.claim for each in view.mind.lore))
    if not any(each and each.actor == accused and is_a_charge(naming.setting, each) for each in claims):
        raise naming.refusal("no_charge", name=naming.setting.name(accused))
    is_held = any((each.kind, each.holder) == (standing, accused) for each in view.others_standings)
    is_known = accused in view.circle and not naming.setting.standings[standing].secret if standing else False
    if form.penalty is Penalty.STRIP and is_known and not is_held:
        raise naming.refusal(
            "not_held", name=naming.setting.name(accused), standing=naming.setting.label(standing or "")
        )
    return Judgement(accused, form.penalty, standing, form.amount or 0)

# What models are told. JSON keys and ids are the same in every language.
# Each task ends with a bare form. A small model writes gibberish without one, and copies an example or a <hint>.
repair: "That reply could not be used: {problem}. Answer again, more briefly, with one JSON object and nothing else."
tagged: "{id} ({name})"
place: "{id}"
limit: "{item} up to {most}"
goods: "Item ids and prices:"
goods.money: "{item}"
goods.priced: "{item} {price}"

claims: >-
  A claim is {"kind", "actor", "target", "item", "amount"}, with ids or null.
  Kinds: harm, seize, gift, trade, transfer (paid), relationship, gain (gathered, made), investigate,
  holds, rank, evidence, confined, other.

me: "You are {name} ({id}), {role}."
me.traits: "You are {traits}."
me.faction: "You belong to {faction}."
me.goal: "You want to {goal}."
me.secret: "Your secret: {secret}"
me.saying: "You once said: {saying}"
trait.ambitious: ambitious
trait.curious: curious
trait.diligent: diligent
trait.fearful: fearful
trait.generous: generous
trait.greedy: greedy
trait.honest: honest
trait.sly: sly
trait.sociable: sociable
trait.vain: vain
trait.violent: violent

knows.facts: "Facts of your past:"
knows.beliefs: "Your own beliefs, which no record confirms:"
knows.secrets: "What you hide:"
knows.lore: "What you have learned:"
lore.concealed: "({date}) {claim}."
lore.known: "({date}) You have seen proof that {claim}."
lore.believes: "({date}) You take {source}'s word that {claim}."
knows.people: "People, and your feelings:"
knows.state: "You now:"
knows.contracts: "Your contracts:"
knows.evidence: "Evidence that you hold:"
knows.earlier: "What happened earlier:"
knows.news: "What has just happened:"
knows.heard: "What you were told, true or not:"
knows.impression: "Your impression of it, which may be wrong:"
belief.held: "You are sure of this: {text}"
belief.doubted: "You have come to doubt this: {text}"
person: "{who}, {role}"
person.felt: "{who}, {role}: {feelings}"
state.body: "{rank}; {health} of 100; {skills}"
state.holdings: "You have {things}."
injury.fresh: You have a fresh injury.
injury.healing: You have an injury that is healing.
injury.worsening: You have an injury that is getting worse. Without rest it may kill you.
injury.lasting: You have an old injury that will never mend.
contract: "{terms}; due in {due}"
spoken: "{name}: “{text}”"
spoken.claim: " (asserts that {claim})"
spoken.denial: " (denies that {claim})"
spoken.shows: " (shows {traces})"
spoken.exposes: " (the evidence leaves no room for denial)"
spoken.offer: " (offers: {terms})"
spoken.open_offer: " (offer {number})"
spoken.accepts: " (accepts)"
spoken.declines: " (declines)"

intent.system: >-
  You play one person here. Each period, write in your private diary and choose one action.
  Use their own turn of phrase, vanities and fears. You may boast or fool yourself,
  but only the action changes anything, and you do not yet know how it will turn out.

  Reply with one JSON object. "diary" is two short sentences in the first person, opening as you please.
  "intent" is an object with "action", an id from this list, and any fields shown in brackets. A target is a person's id.
intent.actions: "Actions:"
intent.upkeep: "Living costs {things} every {every} periods."
intent.last_diary: "Your last entry, which you must not repeat:"
intent.next_rank: "The next rank:"
intent.closed: "Not open to you now: {actions}."
intent.task: |-
  It is {date}, and you are {at}.
  You are {name}. Reply in this form: {"diary": "I want ... Today I will ...", "intent": {"action": "..."}}
next_rank: "To reach the rank of {rank}, you need {things}."
action: "{id}: {name}{cost}{fields}"
action.cost: ", using {things}"
action.aimed: " [target]"
action.market: " [item, amount]"
action.gift: " [target, item, amount]"
action.search: " [target, or place: {places}]"

line.system: |-
  You play one person here. Speak your next line in their voice: answer what was said, and press for what you want. You may lie. Guard your secret. Only a move changes anything.
  Reply in JSON with "say" (one or two short sentences), "tone" (warm, plain or sharp) and "move", an object with a "kind" and its [fields]:
  none; accept, decline [offer: its number]; gift [to, give]; demand [to, get]; trade [to, give, get]; hire [to, give, periods]; lend, order, borrow [to, give, get, periods, pledge: the debtor's, or null]; claim, deny [claim].
  "to" is an id. give, get and pledge are {"item", "amount"}. A claim or demand shows your evidence.
line.scene: "It is {date}. You are {at} with {others}."
line.purpose: "You set out to {action}."
line.purpose.detailed: "You set out to {action} ({details})."
line.so_far: "Said so far:"
line.offers: "You may accept or decline:"
line.offer: "offer {number}: {terms}"
line.no_greeting: No more greetings.
line.last: This is the last line, too late for a new bargain.
line.task: |-
  You are {name}. Answer {others} with something new, in this form: {"say": "...", "tone": "...", "move": {"kind": "..."}}

ruling.system: >-
  You are the arbiter, who tells how a scene unfolds. Keep to the outcomes given. What people say may be false.
  Invent no person, object, discovery or bargain.

  Reply in JSON with "narration" (two plain, vivid sentences in the past tense) and "requests": the changes that
  follow, from those allowed, each with a "kind" and its [fields]. Use ids. Ask for all that was within reach, even
  after a failure.
ruling.scene: "{date}, {at}. {about}"
ruling.present: "Present:"
ruling.person: "{who}, {role}; {rank}; {health}"
ruling.said: "They said:"
ruling.agreed: "They agreed, and it needs no request:"
ruling.attempts: "They attempted:"
ruling.attempt: "{actor} set out to {action}."
ruling.attempt.aimed: "{actor} set out to {action}, the target being {target}."
ruling.finds: "The search turned up {trace}."
ruling.finds.nothing: The search turned up nothing.
ruling.hazard: "Danger comes: {hazard}. Say whom it threatens, but not whether they escape."
ruling.options: "Requests allowed:"
ruling.no_options: No requests are allowed, so leave the list empty.
ruling.task: |-
  Tell what {people} did, in this form: {"narration": "...", "requests": [...]}
outcome.critical_success: It went wonderfully well.
outcome.success: It succeeded.
outcome.failure: It failed.
outcome.critical_failure: It went disastrously wrong.
option.gather_items: "gather_items [actor, item, amount]: {limits}"
option.harm: "harm [actor {actor}, target {target}, amount up to {most}]"
option.seize: "seize [actor {actor}, target {target}, item, amount]: {limits}"
option.hazard: "hazard [target, amount of harm up to {most}]"
option.relationship: "relationship [actor, target, item, amount]: the actor's feeling rises, or falls if negative; {limits}"

distil.system: >-
  You distil a year of one person's diary into the events that they will remember. Tell each as they believe it,
  in their voice. Keep their boasts and suspicions, and correct nothing.

  Reply with one JSON object. "events" is a list of objects, each with "text" (one sentence in the first person and the past tense),
  "involved" (ids of the other people in it) and "claims" (what the text asserts). For something on record,
  copy the claim beside it.
distil.ranks: "Ranks, by their amount in a claim:"
distil.author: "The diarist is {name} ({id}), {role}."
distil.people: "Other people:"
distil.diaries: "The diary:"
distil.notices: "On record:"
distil.task: |-
  List the events of {name}'s year, at most {most}, in this form: {"events": [{"text": "That year I ...", "involved": [...], "claims": [...]}]}

face.system: >-
  You play one person here. The year is over, and their account of it has been held against the ledger.

  Reply with one JSON object. "reply" is one or two sentences in their own voice. "clings" is true if they still
  believe what has no record, and false if they accept the verdict. Let their nature decide.
face.told: "You told it like this:"
face.verdicts: "The ledger says:"
face.facts: "What really happened:"
face.unclaimed: "No record of what you tell of {people}."
face.task: |-
  You are {name}. Some of your story has no record. Answer in this form: {"reply": "I ...", "clings": true or false}

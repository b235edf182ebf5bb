# What the pages for runs say.
world.home: Watch a world
world.home.about: People trade, steal and gossip for years, and then tell it their own way. The ledger keeps the other version.
world.home.none: No world has been started yet.
world.home.yours: "Your worlds"
world.home.another: "New world"
world.home.earlier: "{count} earlier"
world.built_in: Built-in cast, no model
world.new: Start a new one
world.new.pack: World
world.new.years: Years
world.new.seed: Seed
world.new.cast: Characters
world.new.periods: Periods a year
world.new.name: Name
world.new.players: Played by
world.new.default: Default
world.new.start: Start
world.no_page: A run has no such page.
world.not_begun: Nothing has happened here yet.
world.views: Views of this world
world.year: "Year {year}"
world.comma: ", "
world.semicolon: "; "
world.everyone: Everyone
world.more: "And {count} more."
world.dead: dead
world.hidden: in secret
world.upset: against the odds
world.offer: "Offers: "
world.mystery: Play a mystery from this world
world.mystery.none: "No fair mystery has come about here yet. "
world.mystery.wait: "Try again when the run has gone further."
world.mystery.extend: "Extend the run by a few years, and try again."
world.mystery.another: "A world with more people in it may have one."
world.status.unbegun: Not yet begun
world.status.running: "Running: year {year} of {years}"
world.status.stopped: "Stopped in year {year} of {years}"
world.status.finished: "Finished after year {years}"
world.progress: Progress
world.stop: Stop
world.resume: Resume
world.extend: Extend
world.extend.years: Go on to year
world.lost: The server does not answer. Trying again…
world.tab.chronicle: Chronicle
world.tab.people: Lives
world.tab.days: Talk and diaries
world.tab.ties: Ties
world.tab.rumours: Rumours
world.tab.fortunes: Fortunes
world.tab.accounts: Audit
world.tab.sagas: "Sagas"
world.chronicle: "The chronicle of year {year}"
world.chronicle.so_far: "Year {year}, so far"
world.chronicle.about: What really happened. Choose any line to see why.
world.chronicle.quiet: Nothing of note happened.
world.chronicle.some: "These are the weightiest {shown} of {all} happenings of note."
world.chronicle.tellers: Who tells it differently
world.chronicle.richest: The richest
world.people: "The people of year {year}"
world.people.about: "Each stroke is a story told of this year: upright and green if the ledger bears out its claims, leaning and red if it does not."
world.people.told: "{objective} borne out, {subjective} not"
world.people.figures: "worth {wealth} · health {health}"
world.people.find: Find
world.people.age: "aged {age}"
world.people.gone: "Those who have gone"
world.life.of: Life of
world.life.told: "Year {year}, in their own words"
world.life.recorded: What the ledger says
world.life.untold: What the story leaves out
world.life.no_claim: It makes no claim that a ledger could check.
world.life.clings: "Told what has no record, {name} clings to it"
world.bonds.feud: "Feuds"
world.bonds.feud.about: "ill will on both sides"
world.felt.devoted: "devoted"
world.sagas.more: "More sagas"
world.sagas.none: "No saga has taken shape yet. One thing must first lead to another."
world.sagas.gone: "The run has moved on, and that saga is told another way or not at all."
world.sagas.told: "As they tell it"
world.sagas.not_so: "not so"
world.sagas.in.days: "diary"
world.sagas.in.rumours: "as it was said"
world.sagas.in.life: "as remembered"
world.felt.fond: "fond"
world.felt.warm: "friendly"
world.felt.indifferent: "indifferent"
world.felt.cool: "cool"
world.felt.resents: "bitter"
world.felt.hates: "hatred"
world.bonds.friendship: "Friendships"
world.bonds.friendship.about: "goodwill on both sides"
world.bonds.grudge: "Grudges"
world.bonds.grudge.about: "ill will that is not returned"
world.bonds.standing: "Standings"
world.bonds.standing.about: "offices, alliances, holds and sentences"
world.bonds.none: "There is no feud, friendship or standing to tell of."
world.bonds.and: " and "
world.bonds.against: " against "
world.bonds.some: "Of {all} reasons, these are the first and the weightiest."
world.life.left: "left in year {year}"
world.life.arrived: "came in year {year}"
world.life.to_come: "{name} does not arrive until year {arrived}."
world.life.silent_left: "{name} had left before this year could be told."
world.life.interview_before: "Interview, just before leaving"
world.life.friends: "Friends"
world.life.enemies: "Enemies"
world.left: "left"
world.cast.left: "{name} (left)"
world.cast.dead: "{name} (dead)"
world.opening: "At first"
world.newcomer: "new this year"
world.life.accepts: "Told what has no record, {name} lets it go"
world.life.silent: "{name} told no story of this year."
world.life.silent_dead: "{name} did not live to tell of this year."
world.life.not_yet: "{name} will tell of this year when it ends."
world.life.turn_to: "Turn to year {year}"
world.life.died: "died in year {year}"
world.life.goals: "Aims: "
world.life.holds: "Holds: "
world.life.diary: "The diary of year {year}"
world.life.so_far: The life so far, on the ledger
world.life.whole: The whole life, on the ledger
world.life.sorts: Every blow, theft, gift, mishap, sentence, standing and try for rank. Work and trade are left out.
world.life.interview: Interview
world.life.interview_then: Interview, just before the end
world.life.ties: Their ties
world.why: Why this is so
world.why.close: Close
world.why.transaction: Transaction
world.why.account: Account
world.why.amount: Posting
world.why.no_postings: Nothing changed hands.
world.why.rule: "By rule: "
world.why.follows: "It follows from "
world.why.roll: Roll
world.why.no_roll: No die was rolled for this.
world.why.rolled: "Rolled {value}, needing {chance} or less"
world.why.ruling: Ruling
world.why.fight: The fight in which this was struck back
world.why.ruled_first: The arbiter told this before the die was rolled for the answering blow.
world.why.asked: "The arbiter asked for: "
world.why.talk: Talk
world.why.intent: Intent
world.why.chose: " chose to "
world.why.left: Left behind
world.why.witnesses: "Seen by "
world.why.hash: "Sealed in the chain as "
world.asset.health: health
world.asset.rank: rank
world.holder.source: Came into the world
world.holder.sink: Left the world
world.holder.escrow: Held in pledge
world.kind.gather_items: a find
world.kind.gain_items: goods from nothing
world.kind.hazard: a hazard
world.kind.honour: honouring a contract
world.kind.loan: a loan
world.kind.delivery: a delivery
world.kind.service: a service
world.kind.harm: harm
world.kind.seize: a seizure
world.kind.gift: a gift
world.kind.trade: a trade
world.kind.transfer: a payment
world.kind.relationship: a change of feeling
world.kind.opening: opening holdings
world.kind.gather: gathering
world.kind.craft: crafting
world.kind.consume: living costs
world.kind.heal: healing
world.kind.train: practice
world.kind.breakthrough: a try for rank
world.kind.move: a move
world.kind.investigate: a search
world.kind.contract: a contract
world.kind.market: a market deal
world.kind.supply: new stock
world.kind.attempt: an attempt
world.kind.mishap: a mishap
world.kind.injury: an injury
world.kind.death: a death
world.kind.arrive: "an arrival"
world.kind.leave: "a leaving"
world.tab.whatif: "What if"
world.whatif.about: "Fork this history, change one thing in the copy, and see what comes of it. Both throw the same dice."
world.whatif.fork: "Fork it"
world.whatif.fork.about: "The copy shares everything up to the end of a year. Year 0 is the very beginning."
world.whatif.fork.send: "Fork"
world.whatif.intervene: "Intervene"
world.whatif.intervene.about: "It happens in {name} itself, in {date}, and cannot be taken back. Nobody there learns that it was you."
world.whatif.intervene.send: "Make it so"
world.whatif.waiting: "About to happen"
world.whatif.go: "Play it out"
world.whatif.compare: "Compare with"
world.whatif.choose: "Choose a run"
world.whatif.alone: "There is no other run of this world to compare it with yet."
world.whatif.same: "{here} and {there} are the same, entry for entry, as far as both have come: {until}."
world.whatif.parted: "One history until {date}"
world.whatif.seeds: "Their seeds differ, so chance parts them too."
world.whatif.only: "Only in {name}"
world.whatif.nothing: "Nothing of note."
world.whatif.counts: "Happenings of note: {shared} in both, {ours} only in {here}, {theirs} only in {there}. The weightiest are shown."
world.whatif.wealth: "Worth in {money}, year by year"
world.whatif.end: "Where it leaves them, in {until}"
world.whatif.end.about: "Of {all} people, {changed} stand differently. Figures are their worth in {money}."
world.whatif.never_came: "never came"
world.whatif.everyone: "Everyone"
world.whatif.any: "left to chance"
world.whatif.field.year: "Keep to the end of year"
world.whatif.field.fork: "Name of the copy"
world.whatif.field.kind: "What"
world.whatif.field.character: "Who"
world.whatif.field.other: "And who else"
world.whatif.field.item: "Of what"
world.whatif.field.amount: "How much"
world.whatif.field.hazard: "With what"
world.whatif.field.standing: "Standing"
world.whatif.field.deed: "Is said to have"
world.whatif.field.to: "Who hears"
world.whatif.field.name: "Name"
world.whatif.field.role: "Trade"
world.whatif.kind.give: "Give"
world.whatif.kind.take: "Take away"
world.whatif.kind.strike: "Strike with a hazard"
world.whatif.kind.rumour: "Start a rumour"
world.whatif.kind.reveal: "Reveal a secret"
world.whatif.kind.begin: "Begin a standing"
world.whatif.kind.end: "End a standing"
world.whatif.kind.newcomer: "Bring in a newcomer"
world.whatif.deed.seize: "stolen from"
world.whatif.deed.harm: "hurt"
world.whatif.deed.extort: "blackmailed"
world.kind.windfall: a windfall
world.kind.loss: a loss
world.kind.rumour: a rumour
world.kind.revelation: a secret let out
world.rule.intervention: an intervention
world.way.intervention: by an intervention
world.rule.dues: dues
world.rule.upkeep: upkeep
world.rule.estate: the estate of the dead
world.rule.nature: nature
world.outcome.critical_success: critical success
world.outcome.success: success
world.outcome.failure: failure
world.outcome.critical_failure: critical failure
world.candour.true: "true"
world.candour.mistaken: mistaken
world.candour.lie: a lie
world.days.when: When
world.days.who: Who
world.days.earlier: "← Earlier"
world.days.later: Later →
world.days.talk: What was said and done
world.days.diaries: What was written
world.days.no_talk: Nothing was said.
world.days.no_diaries: Nothing was written.
world.ties: "The ties of {name}"
world.ties.about: "What people really feel, from −10 to +10. Choose a reason to see its entry in the ledger."
world.ties.key.true: believed, and true
world.ties.key.false: believed, but untrue
world.ties.key.feud: "feud"
world.ties.key.friendship: "friendship"
world.ties.key.grudge: "grudge"
world.ties.some: "Only those with the strongest ties are drawn."
world.ties.beliefs: "What {name} believes"
world.ties.none: Nothing yet about what anyone has done to anyone.
world.ties.true: "true"
world.ties.false: untrue
world.ties.from: "Heard from "
world.ties.path: its path
world.ties.felt: "What {who} really feels for {whom}: {felt}"
world.ties.all: "Feuds and friendships in year {year}"
world.ties.whose: "Whose ties"
world.ties.choose: "The thicker the line, the stronger the feeling. Choose a name to pick out their ties."
world.ties.arrows: "Arrows are deeds that {name} believes in, from doer to done-to."
world.origin.seen: Saw it
world.origin.done: Did it
world.origin.heard: Heard it
world.origin.shown: Saw proof
world.origin.imagined: Has nothing to go on
world.rumours.none: Nothing was passed on from one teller to the next this year.
world.rumours.widest: "Most retold in year {year}"
world.rumours.spread: "Told {tellings}×, believed by {reached}"
world.rumours.behind: "The deed behind it: "
world.rumours.believed: "Believed by "
world.rumours.unbelieved: Nobody took it up
world.rumours.shows: "showing "
world.fortunes: Fortunes over the years
world.fortunes.none: There will be something to draw when the first year has ended.
world.fortunes.follow: Pick out
world.fortunes.wealth: Wealth
world.fortunes.wealth.about: "In {money}, at each year's end. The heavy line is {name}."
world.fortunes.supply: Money supply
world.fortunes.supply.about: "All the money in use: {supply} {money} after year {year}."
world.fortunes.ranks: Rank
world.fortunes.span: "From the beginning to year {year}"
world.accounts: The books of the whole run
world.accounts.audits: Audits
world.accounts.audits.about: The books are audited at each year's end. The figure is the number of entries up to then.
world.accounts.audits.none: No year has ended yet.
world.accounts.balanced: passed
world.accounts.audit: Audit the whole ledger now
world.accounts.auditing: Recomputing every transaction…
world.accounts.sound: "All {count} transactions were recomputed, and no fault was found."
world.accounts.faulty: The ledger has faults. These are the first that were found.
world.accounts.calls: Calls and tokens
world.accounts.calls.about: What was asked of a model.
world.accounts.calls.none: No model has been called.
world.accounts.refusals: Refused requests
world.accounts.refusals.about: What was asked of the ledger and broke its rules. None of it took place.
world.accounts.refusals.none: Nothing has been refused.
world.accounts.latest: "The latest {shown} of {all}"
world.accounts.field: Field
world.accounts.value: As it was asked
world.field.kind: Kind
world.field.action: Action
world.field.actor: By
world.field.character: By
world.field.target: To
world.field.giver: Giver
world.field.taker: Taker
world.field.item: Thing
world.field.amount: Amount
world.field.place: Place
world.field.periods: Periods
world.field.asked: Asked for
world.field.gives: Gives
world.field.returns: Returns
world.field.pledge: Pledge
world.field.shifts: Changes
world.calls.calls: Calls
world.calls.valid_at_once: Valid at once
world.calls.repairs: Further calls to repair a reply
world.calls.repaired: Repaired
world.calls.failed: Never valid
world.calls.retries: Retries
world.calls.prompt_tokens: Prompt tokens
world.calls.completion_tokens: Completion tokens
world.reason.bad_amount: an impossible amount
world.reason.unbalanced: does not balance
world.reason.unknown_asset: no such thing
world.reason.unknown_account: no such account
world.reason.unknown_character: no such character
world.reason.unknown_scale: no such feeling
world.reason.unknown_request: no such request
world.reason.unknown_offer: no such offer
world.reason.not_transferable: cannot change hands
world.reason.insufficient_holdings: not enough held
world.reason.no_consent: no consent
world.reason.already_settled: already settled
world.reason.dead: the character is dead
world.reason.self_dealing: dealing with oneself
world.reason.illegal_step: a step out of order
world.reason.not_in_scene: not in the scene
world.reason.not_attempted: nobody attempted it
world.reason.not_in_stock: not in stock
world.reason.not_eligible: not eligible
world.reason.no_target: no target
world.reason.arbiter_cannot_create: the arbiter cannot create things
world.reason.unknown_standing: "no such standing"
world.reason.unknown_secret: "no such secret is known"
world.reason.already_held: "already held"
world.reason.no_grounds: "no grounds for it"
world.reason.no_power: "beyond the powers of any office held"
world.reason.no_charge: "nobody was charged"
world.reason.place_closed: "the place is closed to them"
world.reason.out_of_reach: "out of reach"
world.reason.one_gain: "more than one gain from one attempt"
world.reason.no_gain_by_failure: "a failure gains nothing"
world.reason.touches_the_record: "a finding may not speak of people or sums"
world.reason.too_many: "too many"
world.rule.sentence: "a sentence"
world.rule.tribute: "tribute"
world.rule.decay: "wear and age"
world.way.consent: "by consent"
world.way.roll: "by an attempt that succeeded"
world.way.failure: "by an attempt that failed"
world.way.power: "by the power of an office"
world.way.will: "by one side's choice"
world.way.succession: "by succession to a vacancy"
world.way.term: "its term ran out"
world.way.decree: "so from the beginning"
world.way.departure: "by a death or a departure"
world.penalty.none: "no penalty"
world.penalty.fine: "a fine"
world.penalty.restitution: "restitution"
world.penalty.impose: "imposing a standing"
world.penalty.strip: "ending a standing"
world.kind.success: "a successful attempt"
world.kind.extort: "extortion"
world.kind.standing: "a standing"
world.kind.sentence: "a sentence"
world.kind.make: "making a thing"
world.kind.take: "taking a thing"
world.kind.hide: "hiding a thing"
world.kind.plant: "planting a thing"
world.kind.destroy: "destroying a thing"
world.kind.find: "a finding"
world.kind.earn: "a wage"
world.kind.give: "a gift"
world.kind.feel: "a change of feeling"
world.kind.begin: "beginning a standing"
world.kind.end: "ending a standing"
world.kind.forge: "a forgery"
world.kind.erase: "getting rid of traces"
world.kind.learn: "finding something out"
world.kind.secret: "a secret"
world.kind.silence: "silence"
world.kind.release: "a release"
world.kind.forgiveness: "forgiving a debt"
world.asset.past: "the past"
world.asset.new: "the thing just made or taken"
world.field.effect: "Effect"
world.field.who: "Who"
world.field.about: "About"
world.field.speaker: "By"
world.field.accused: "Accused"
world.field.penalty: "Penalty"
world.field.standing: "Standing"
world.field.claim: "Claim"
world.field.favours: "Favours"
world.field.text: "Words"
world.field.aim: "Aim"
world.field.task: "Task"
world.life.sorts.unhurt: Every theft, gift, sentence, standing and try for rank. Work and trade are left out.
world.plan: "Plan: "
world.story: "story"
world.story.about: "Told by way of story. Only the ledger's entries are fact."
world.impossible: "why not"
world.people.worth: "worth {wealth}"
world.life.standings: "Standings"
world.life.things: "Things"
world.life.plan: "Plan"
world.life.secrets: "Secrets"
world.life.known_by: "Known to "
world.life.unknown: "Nobody else knows."
world.life.unread: "Only these claims were checked, and not the rest of the text."
world.why.way: "Grounds: "
world.why.hearing: "Hearing"
world.why.attempt: "Attempt"
world.why.only_said: "This was only said. Nothing in the ledger changed."
world.why.rolled_before: "The die was rolled for the attempt that led to this."

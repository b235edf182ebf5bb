# The engine's own words. A pack may replace any of them under `phrases`.
list.empty: nothing
list.comma: ", "
list.last: "{others} and {last}"
list.between_sentences: " "
someone: someone
somewhere: somewhere
something: something
nobody: nobody
some: "some {name}"
at: "at {place}"
health: health
rank: rank
points: "{amount} {name}"
quantity: "{amount} {name}"
date: "{period}, year {year}"
date.opening: the beginning
date.period: "period {period}"
date.part: ["{part} {month}", "{part}-{month}", "{part} in {month}"]
date.year: "Year {year}"
# How a story's dates are read: a stretch from one, a stretch up to one, and what only looks like one.
date.since: ["since {date}", "from {date} on"]
date.after: ["after {date}"]
date.until: ["by {date}", "before {date}", "until {date}"]
date.none: ["{date} God ", "{date} heaven ", "{date} it be ", "due {date}", "due in {date}"]
# Spellings of one month, and the words for 1, 2, 3 and so on.
date.months:
  - January / january / Jan
  - February / february / Feb
  - March / Mar
  - April / april / Apr
  - June / june / Jun
  - July / july / Jul
  - August / Aug
  - September / september / Sept / Sep
  - October / october / Oct
  - November / november / Nov
  - December / december / Dec
date.numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
date.this_year: [this year, that year, this last year, the last year, every year, each year]
date.earlier_year: [last year, a year ago, years ago]
date.later_year: [next year]
date.joins: [" ", ", ", " of ", " in ", " of the "]
dated: "({date}) {text}"
shift: "{scale} {step}"

luck.critical_success: Everything fell your way.
luck.success: Luck was with you.
luck.narrow_success: You only just managed it.
luck.narrow_failure: Luck missed you by a hair.
luck.failure: Luck was against you.
luck.critical_failure: It went as badly as it could.

terms.gift: "{giver} gives {taker} {gives}"
terms.trade: "{giver} trades {gives} to {taker} for {returns}"
terms.loan: "{giver} lends {taker} {gives}, for {returns} within {periods} {unit}{pledge}"
terms.delivery: "{giver} pays {taker} {gives}, for {returns} within {periods} {unit}{pledge}"
terms.service: "{giver} hires {taker} for {gives}, the work{task} to be done within {periods} {unit}{pledge}"
terms.period: period
terms.periods: periods
terms.pledge: ", on a pledge of {things}"

trace.mark: "{mark}, left in {date}"
trace.log: "{log} for {date}, which lists {people}"
trace.wound: "a wound taken in {date}"
trace.loot: "{item} taken from {victim} in {date}"
trace.stain: "the marks of an attack on {victim} in {date}"

claim.harm: "{actor} hurt {target}"
claim.harm.sized: "{actor} cost {target} {amount} health"
claim.harm.unknown: "{target} was hurt"
claim.harm.unknown.sized: "{target} was hurt and lost {amount} health"
claim.seize: "{actor} took {things} from {target}"
claim.seize.alone: "{actor} took {things} without leave"
claim.gift: "{actor} gave {target} {things}"
claim.trade: "{actor} traded {things} to {target}"
claim.transfer: "{actor} paid {target} {things}"
claim.transfer.alone: "{actor} paid out {things}"
claim.relationship: "what {actor} feels about {target} changed"
claim.relationship.up: "{actor} warmed to {target} ({scale} up {amount})"
claim.relationship.down: "{actor} cooled towards {target} ({scale} {amount})"
claim.gain: "{actor} gained {things}"
claim.investigate: "{actor} investigated {target}"
claim.investigate.alone: "{actor} made inquiries"
claim.holds: "{actor} held {things}"
claim.rank: "{actor} holds the rank of {rank}"
claim.evidence: "{actor} holds proof against {target}"
claim.evidence.alone: "{actor} holds evidence"
claim.confined: "{actor} is confined"
claim.other: "{actor} has some hold over {target}"
claim.other.alone: "{actor} did what no ledger records"

verdict.confirmed: "Confirmed: {claim}."
verdict.lucky: "A lucky guess: {claim}, though the author could not know it."
verdict.no_record: "No record that {claim}."
verdict.wrong.count: "Told once too often: {claim} in {date}, but that entry already backs another claim."
verdict.wrong.date: "The date is wrong: {claim}, but the ledger dates it to {date}."
verdict.wrong.year: "Dated to another year: {claim}. A story is borne out only by the year in which it is told."
verdict.wrong.amount: "The amount is wrong: the ledger has it that {instead}."
verdict.wrong.asset: "The thing is wrong: the ledger has it that {instead}."
verdict.wrong.direction: "It was the other way round: {instead}, in {date}."
verdict.wrong.actor: "The doer is wrong: {instead}, in {date}."
verdict.wrong.target: "The other party is wrong: {instead}, in {date}."
verdict.unvouched: "True of the author: {claim}. What that says of another, only a dealing between them could bear out."
verdict.unclaimed: "No claim covers what it tells of {people}."

entry.opening: "{holder} began with {things}."
entry.opening.feeling: "{actor} began with feelings about {target}: {shifts}."
entry.move: "{actor} was {at}."
entry.supply: "{holder} gained {things}."
entry.consume: "{actor} spent {paid} on living."
entry.relationship: "What {actor} feels about {target} changed: {shifts}."
entry.gift: "{actor} gave {target} {paid}."
entry.trade: "{actor} traded {paid} to {target} for {things}."
entry.blow: "{actor} struck {target} {at}, for {health} health."
entry.ambush: "{actor} waylaid {target} {at}, for {health} health."
entry.theft: "{actor} stole {things} from {target} {at}."
entry.robbery: "{actor} robbed {target} of {things} {at}."
entry.embezzlement: "{actor} embezzled {things} from {holder}."
entry.failed.attack: "{actor} went for {target} {at} and landed no blow."
entry.failed.ambush: "{actor} lay in wait for {target} {at}, and failed."
entry.failed.steal: "{actor} tried to steal from {target} {at}, and got nothing."
entry.failed.embezzle: "{actor} tried to embezzle {at}, and got nothing."
entry.failed.robbery: "{actor} tried to rob {target} {at}, and got nothing."
entry.failed.absent: "{actor} looked for {target} in vain."
entry.hazard: "{target} was caught by {hazard} {at}, and lost {health} health."
entry.hunger: "{target} went hungry, and lost {health} health."
entry.fumble: "{target} blundered {at}, and lost {health} health."
entry.dues: "{actor} paid {paid} in dues to {holder}."
entry.estate: "The estate of {actor}, {paid}, passed to {target}."
entry.wage: "{target} earned {things} from {holder}."
entry.stipend: "{target} drew a stipend of {things} from {holder}."
entry.failed.work: "{actor} worked {at}, and there was nothing to pay the wage with."
entry.gather: "{actor} got {things} {at}."
entry.gather.nothing: "{actor} got nothing {at}."
entry.craft: "{actor} made {things} from {paid}."
entry.craft.nothing: "{actor} spoiled {paid}."
entry.train: "{actor} gained {things} by practice."
entry.train.nothing: "{actor} practised and gained nothing."
entry.breakthrough: "{actor} rose to {rank}."
entry.breakthrough.nothing: "{actor} tried for the rank of {rank}, and failed."
entry.heal: "{actor} rested and regained {things}."
entry.sale: "{actor} sold {paid} for {things}."
entry.purchase: "{actor} bought {things} for {paid}."
entry.search.person.found: "{actor} looked into {target} and found {trace}."
entry.search.person.nothing: "{actor} looked into {target} and found nothing."
entry.search.place.found: "{actor} searched {at} and found {trace}."
entry.search.place.nothing: "{actor} searched {at} and found nothing."
entry.injury.healing: "{actor}'s injury began to heal."
entry.injury.worsening: "{actor}'s injury grew worse."
entry.injury.healed: "{actor}'s injury healed."
entry.injury.lasting: "{actor}'s injury will never fully mend."
entry.injury.fatal: "{actor}'s injury proved fatal."
entry.death: "{actor} died {at}."
entry.death.cause: "The cause: {cause}"
entry.death.wound: "The cause was a wound of {date}: {cause}"
entry.contract.offered: "An offer was made: {terms}."
entry.contract.declined: "An offer was declined: {terms}."
entry.contract.lapsed: "An offer lapsed: {terms}."
entry.contract.cancelled: "A death ended the contract between {giver} and {taker}."
entry.loan.accepted: "{giver} lent {taker} {gives}, for {returns} by {due}{pledge}."
entry.loan.fulfilled: "{taker} repaid {giver} {returns}."
entry.loan.breached: "{taker} failed to repay {giver} {returns}."
entry.delivery.accepted: "{giver} paid {taker} {gives}, for {returns} by {due}{pledge}."
entry.delivery.fulfilled: "{taker} delivered {returns} to {giver}."
entry.delivery.breached: "{taker} failed to deliver {returns} to {giver}."
entry.service.accepted: "{giver} hired {taker} for {gives}, the work{task} to be done by {due}{pledge}."
entry.service.fulfilled: "{taker} did the work{task} for {giver}, and was paid {gives}."
entry.service.breached: "{taker} never did the work{task} for which {giver} had offered {gives}."

action.free: try something of their own devising
silence.name: a promise of silence
silence.says: "{holder} has promised {other} silence"
silence.began: "{holder} promised to keep quiet about {other}"
silence.ended: "{holder}'s promise of silence to {other} ran out"
standing.began: "from this day {says}"
standing.ended: "it ceased to be so that {says}"
secret.quoted: "{owner} hides this: “{text}”"
thing.proof: "proof against {name}"
terms.task: " (“{task}”)"
favour.secret: "a secret of {owner}'s"
favour.silence: a promise of silence
favour.standing: "an understanding that {name}"
favour.release: "an end to {name}"
favour.forgiveness: the cancelling of a debt
trace.secret: "proof that {secret}"
trace.secret.named: "{name}, which shows that {secret}"
claim.extort: "{actor} got {things} out of {target} by threats"
claim.standing: "{actor} has some standing"
claim.demand: "{actor} made a demand of {target}"
claim.sentence: "{actor} passed sentence on {target}"
claim.oust: "{actor} cost {target} a standing"
claim.secret: "{actor} has something to hide"
verdict.uncovered: "The text also tells that {claim}, and no claim with a record covers that."
entry.success: "{actor} set out to {action} {at}, and succeeded."
entry.success.aimed: "{actor} set out to {action}, with {target} in mind, and succeeded."
entry.failed.attempt: "{actor} set out to {action} {at}, and failed."
entry.failed.attempt.aimed: "{actor} set out to {action}, with {target} in mind, and failed."
entry.failed.demand: "{actor} made a demand of {target}, and got nothing."
entry.extort: "{actor} got {things} out of {target} by threats."
entry.tribute: "{actor} paid {paid} to {target}, as the price of being left alone."
entry.standing: "{change}."
entry.standing.by: "By the doing of {actor}, {change}."
entry.standing.sentence: "{actor} passed sentence on the charge that {claim}, and {change}."
entry.silence.broken: "{actor} broke a promise of silence to {target}."
entry.fine: "{actor} fined {target} {things}, on the charge that {claim}."
entry.restitution: "{actor} made {target} pay {victim} {things}, on the charge that {claim}."
entry.make: "{actor} made {things}."
entry.proof: "{actor} kept {things}."
entry.forgery: "{actor} forged {things}, to make it seem that {claim}."
entry.take: "{actor} came away with {things} {at}."
entry.take.person: "{actor} searched {target} and found {things}."
entry.hide: "{actor} hid {paid} {at}."
entry.plant: "{actor} planted {paid} on {target}."
entry.destroy: "{actor} destroyed {paid}."
entry.erase: "{actor} got rid of {trace}."
entry.decay: "Time made an end of {things}."
entry.find: "{actor} made a discovery {at}: “{finding}”"
entry.contract.forgiven: "{giver} forgave {taker}'s debt."
entry.arrive: "A newcomer arrived: {actor}, {role}."
entry.leave: "{actor} left for good, at {age}."
entry.death.age: "{actor} died of old age {at}, at {age}."
entry.consume.faction: "{holder} spent {things}."
entry.windfall: "{target} came into {things}, by a stroke of luck."
entry.loss: "{target} lost {things}, by a stroke of ill luck."
entry.rumour: "Word went round that {claim}."
entry.revelation: "It came out that {claim}."

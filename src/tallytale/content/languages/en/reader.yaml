# Headings and labels round a run, as readers see it.
no_model: "No model is speaking: this is the built-in, rule-driven cast."
some_model: "{model} plays the first {leads} characters. The rest are the built-in, rule-driven cast."
a_recording: "A recording: a large model wrote every reply through a relay, and one writer played every part."
model_for_seats: "The built-in cast plays, and {model} speaks for whoever talks with a player."
seated: "{casting} Played from a seat, for some or all of the time: {names}."
all_model: "{model} plays the characters."
mixed_models: "The casting changed during this run. Wherever {models} did not play, the built-in, rule-driven cast did."
chronicle: "A chronicle of {title}"
year: "Year {year}"
quiet_year: Nothing of note happened.
weightiest: "These are the weightiest {shown} of {all} happenings of note."
unseen: in secret
upset: against the odds
standings: How things stand
highest: "{name} stands highest, as {rank}."
richest: "{name} is the richest, worth {worth}."
feud: "{one} and {other} have a feud."
deaths: "Death has taken {count} of the {cast}."
claims: What they claimed, and what the ledger says
claims.count: "Of {total} life events, the ledger bears out {objective}. The other {subjective} are kept as their authors' beliefs."
claims.some: "Here are {shown} of them."
story.by: "{name}, year {year}"
quote: "“{text}”"
objective: objective
subjective: subjective
no_claim: It makes no claim that a ledger could check.
standing: "{role}, {rank}. Health {health}. Holds {holdings}."
standing.left: "{role}, {rank}. Left for good."
bond.opening.warm: "{name} thought well of {other} from the start."
bond.opening.cold: "{name} had no love for {other} from the start."
bond.meeting.warm: "{name} came away from a meeting fonder of {other}."
bond.meeting.cold: "{name} came away from a meeting thinking less of {other}."
bond.secret: "{name} turned against {other} when it came out that {secret}."
bond.decree: "It was so from the beginning."
arrivals: "Newcomers over the years: {count}."
leavers: "Of the {cast}, {count} left for good."
standing.dead: "{role}, {rank}. Dead."
recorded: On the ledger
told: As told
diary: Diary
diary.some: From the diary (`--year` gives it whole)
clings: "Told what has no record, {name} clings to it:"
accepts: "Told what has no record, {name} lets it go:"
why.postings: Postings
why.witnesses: Seen by
why.traces: Left behind
why.rule: Rule
why.roll: Roll
why.rolled: "{value} against a chance of {chance}: {outcome}"
why.ruling: Ruling
why.fight: The fight in which this was struck back
why.asked: Asked for
why.talk: Talk
why.intent: Intent
why.intended: "{name} chose to {action}"
why.aimed: "{name} chose to {action} ({target})"
why.follows: This follows from
outcome.critical_success: critical success
outcome.success: success
outcome.failure: failure
outcome.critical_failure: critical failure
rumours: Rumours
rumours.none: Nothing was passed on from one teller to the next.
rumours.some: "Only {shown} of the most retold are followed here."
rumour.denial: "It is not so that {claim}"
rumour.began.seen: "It began with {name}, who saw it."
rumour.began.done: "It began with {name}, who did it."
rumour.began.shown: "It began with {name}, who had seen proof."
rumour.began.imagined: "It began with {name}, who had nothing to go on."
rumour.began.invented: "It began with {name}, who made it up."
rumour.reached: "Believed by {count} at some time."
rumour.believed: "believed by {names}"
rumour.unbelieved: nobody took it up
rumour.shows: "showing {traces}"
candour.true: "true"
candour.mistaken: mistaken
candour.lie: a lie
why.way: "Grounds"
why.hearing: "Hearing"
why.story: "As the story goes (no part of the record)"
why.plan: "Plan"
why.devised: "{name} had this in mind: “{aim}”"
standing.unhurt: "{role}, {rank}. Holds {holdings}."
life.standings: "Standings"
life.things: "Things"
life.plan: "Plan"
life.secrets: "Secrets"
life.age: "Aged {age}."
life.arrived: "Came in year {year}."
life.friends: "Friends"
life.enemies: "Enemies"
plan: "Plan: {plan}"
held: "{says}."
held.until: "{says}, until {date}"
held.secret: "{says} (in secret)"
thing.forged: "{thing} (forged by {name})"
thing.planted: "{thing} (planted by {name})"
thing.unawares: "{thing} (planted by {name}, and not yet noticed)"
thing.hidden: "{thing}, hidden {at}"
secret.kept: "“{text}” Nobody else knows."
secret.known: "“{text}” Known to {names}."
secret.told: "{name} let {hearers} know that {secret}."
secret.confided: "{name} owned up to {hearers} that {secret}."
secret.sold: "The secret was that {secret}."
secrets.out: "Secrets known to someone besides their owner: {out} of {all}."
sentences: "Sentences passed: {all}. On the innocent: {wrongful}."
hearing.reported: "{accuser} reported to {judge} that {claim}."
hearing.reported.dismissed: "{accuser} reported to {judge} that {claim}, and no sentence was passed."
hearing.raised: "{judge} took up the charge that {claim}."
hearing.raised.dismissed: "{judge} took up the charge that {claim}, and passed no sentence."
hearing.true: "The charge was true."
hearing.false: "The charge was false."
hearing.innocent: "{name} was innocent."
hearing.doer: "The real doer was {name}."
hearing.shown.forged: "The evidence, {thing}, was forged by {name}."
hearing.shown.planted: "The evidence, {thing}, was planted by {name}."
hearing.unshown.forged: "{name} had forged {thing} to make it seem otherwise."
hearing.unshown.planted: "{name} had planted {thing} to make it seem otherwise."
move.reports: "Reports that {claim}"
move.shows: "Shows {things}"
move.none: "Judgement: no penalty for {name}"
move.fine: "Judgement: a fine for {name}"
move.restitution: "Judgement: {name} is to make restitution"
move.impose: "Judgement: {standing} for {name}"
move.strip: "Judgement: an end to {standing} for {name}"
venture.free.succeeded: "{name} tried this, and won the roll: “{aim}”"
venture.free.failed: "{name} tried this, and lost the roll: “{aim}”"
venture.free.untried: "{name} had something in mind, and it could not be done: “{aim}”"
venture.pack.succeeded: "{name} set out to {action}, and succeeded."
venture.pack.failed: "{name} set out to {action}, and failed."
venture.pack.untried: "{name} meant to {action}, and it could not be done."
objective.claims: "claims borne out"
claims.unread: "In {count} of those borne out, the label is on the claims alone: nobody checked the text for other deeds."
story.unread: "Only these claims were checked, and not the rest of the text."
verdict.standing: "Confirmed, as things then stood: {claim}."
verdict.secret.known: "True, and the author knows it: {claim}."
verdict.secret.hearsay: "True, though the author has only another's word for it: {claim}."
verdict.secret.unknown: "Only a suspicion: the author has learnt nothing to show that {claim}."
verdict.secret.unvouched: "A secret is no dealing between people, so it cannot bear out a story about another."
rumour.began.heard: "It began with {name}, who had been let in on it."
rumour.began.misled: "It began with {name}, who was taken in by what passed for proof."
rumour.began.secret.done: "It began with {name}, whose secret it is."
rumour.began.secret.seen: "It began with {name}, who knew it at first hand."
intervention.owner: "This was an intervention by the run's owner."
intervention.pack: "This was an event set down in the pack."
word.reached: "It reached {names}."
word.reached.many: "It reached {count} people."
rumour.began.intervention: "An intervention put it about, and {name} passed it on."

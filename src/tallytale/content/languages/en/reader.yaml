# Headings and labels round a run, as readers see it.
no_model: "No model is speaking: this is the built-in, rule-driven cast."
some_model: "{model} plays the first {leads} characters. The rest are the built-in, rule-driven cast."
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
feud: "{one} and {other} have a feud: {wrongs} blows and thefts between them."
deaths: "Death has taken {dead} of the {cast}."
claims: What they claimed, and what the ledger says
claims.count: "Of {total} life events, the ledger bears out {objective}. The other {subjective} are kept as their authors' beliefs."
claims.some: "Here are {shown} of them."
story.by: "{name}, year {year}"
quote: "“{text}”"
objective: objective
subjective: subjective
no_claim: It makes no claim that a ledger could check.
standing: "{role}, {rank}. Health {health}. Holds {holdings}."
standing.dead: "{role}, {rank}. Dead."
recorded: On the ledger
told: As told
diary: Diary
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

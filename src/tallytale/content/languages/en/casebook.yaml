# The words of interviews, and of cases made from a run. Where a key has several wordings, the seed chooses one.
date: "{season} of year {year}"
dated: "in {date}, {clause}."
of_date: "{name} ({date})"
me.actor: I
me.target: me
with: " with {people}"
harm.grave: did grave harm
harm.slight: drew blood
intro: "{role}, living {at}."
intro.and: ", and "
intro.signs: "{signs}."

theft.clause: "{actor} stole {things} from {target} {at}"
theft.title: ["What {victim} Lost", "A Light Hand {at}", "The Robbing of {victim}"]
theft.topic: "the theft from {victim}"
theft.topic.dated: "the theft from {victim} in {date}"
theft.who: "who robbed {victim}"
theft.who.dated: "who robbed {victim} in {date}"
theft.hearsay: "I know that {victim} was robbed in {date}, though I was not there."
ambush.clause: "{actor} waylaid {target} {at}, and {how}"
ambush.title: ["A Blow in the Dark", "Who Struck {victim}?", "The Waylaying of {victim}"]
ambush.topic: "the attack on {victim}"
ambush.topic.dated: "the attack on {victim} in {date}"
ambush.who: "who attacked {victim}"
ambush.who.dated: "who attacked {victim} in {date}"
ambush.hearsay: "I know that {victim} was set upon in {date}, though I was not there."
embezzlement.clause: "{actor} took {things} out of the funds of {victim}"
embezzlement.title: ["A Hole in the Accounts", "Short by {things}", "The Books Do Not Balance"]
embezzlement.topic: "the money missing from {victim}"
embezzlement.topic.dated: "the money missing from {victim} in {date}"
embezzlement.who: "who embezzled from {victim}"
embezzlement.who.dated: "who embezzled from {victim} in {date}"
embezzlement.hearsay: "I know that the funds of {victim} came up short in {date}."
blow.clause: "{actor} struck {target} {at}"
blow.topic.dated: "the fight between {actor_name} and {victim} in {date}"
blow.hearsay: "They say that {actor} struck {target} in {date}. I was not there."
robbery.clause: "{actor} robbed {target} of {things} {at}"
robbery.topic.dated: "the robbery of {victim} in {date}"
robbery.hearsay: "They say that {actor} robbed {target} in {date}. I was not there."
gift.clause: "{actor} gave {target} {paid}"
trade.clause: "{actor} traded {paid} to {target} for {things}"
loan.accepted.clause: "{actor} lent {target} {gives}"
loan.fulfilled.clause: "{target_as_subject} paid {actor_as_object} back {returns}"
loan.breached.clause: "{target_as_subject} failed to pay {actor_as_object} back {returns}"
service.breached.clause: "{actor} hired {target}, and the work was never done"
death.clause: "{actor} died {at}"
death.topic: "the death of {actor}"

log.name: "{log}"
log.text: "The page for {date} has these names on it, and no others: {people}."
mark.name: "{mark}"
mark.text: ["{trace}, just where it happened.", "{trace}, at the very spot."]
loot.name: "{victim}'s {item}"
loot.text:
  - "Well hidden among {actor}'s things: {item}, taken from {victim} in {date}."
  - "At the bottom of a box that belongs to {actor}: some of the {item} that {victim} lost in {date}."
stain.name: "{actor}'s stained clothes"
stain.text: "Rolled up among {actor}'s things: clothes with the marks of the attack on {victim} in {date}."

sent_for: ["{name} has not let the matter drop, and has sent for you.", "It is {name} who has asked you to look into it."]
fate.killed: "{name} died of it."
fate.died: "{name} has died since, with the matter unsettled."
briefing:
  - One of the people below did it. More than one may have something to hide, and an honest witness may be wrong.
  - The culprit is among the people below. Not every liar is guilty, and not every honest witness is right.
briefing.proof: >-
  To make an accusation hold, get the culprit to own to being there. You may then search more closely where the
  culprit lives. Offer that admission, and what you find.
saw_nobody: [I never saw who., "Who it was, I did not see."]
blame.guess: ["It was {name}. I feel it in my bones.", "{name} did it. Who else would?"]
blame.heard: ["It was {name}. I had it from {source}.", "{name} did it, or so {source} told me, and I believe it."]
blame.shown: "It was {name}. I have seen the proof."
blame.seen: "It was {name}. I saw it."
blame.done: It was me.
blame.corrected: ["Then it cannot have been {name}, and I have been unjust.", "So it was not {name}. I was so sure."]

where.topic: "where {name} was"
where.truth: "{name} was {at}{company} in {date}."
where.company: ["I was {at}{company}.", "At the time I was {at}{company}."]
where.alone: ["I was {at}, on my own.", "I was {at}. Nobody was with me.", "{at}, by myself."]
where.apart: ["I was {at}, and did not stop to talk with anyone.", "I was {at}, but I joined no company there."]
where.seen: ["{name} was {at}. We were there together.", "{name} was with me, {at}."]
where.admission:
  - "Very well. I was {at}, and close by when it happened. That does not mean that I did it."
  - "All right: I was {at}, at the very spot. Search my things, if you must."
errand.gather: [I had a living to get., I was after whatever there was to be had.]
errand.craft: [I had work on my hands.]
errand.work: [I was earning my wage., I was at my work.]
errand.train: [I was trying to better myself.]
errand.breakthrough: [I was trying for the next rank.]
errand.rest: [I was resting., I needed the rest.]
errand.sell: [I had goods to sell.]
errand.buy: [I had things to buy.]
errand.visit: [I had gone out to pay a call.]
errand.give: [I had a present to deliver.]
errand.honour: [I had an obligation to meet.]
errand.attack: [I had a quarrel to settle.]
errand.investigate: [I was making some inquiries of my own.]

lie.shift: ["I must have had the days mixed up.", "Now that I think of it, that was another time.", "I spoke too quickly."]
lie.with: ["I was with {detail} the whole time.", "I was with {detail}, and never out of sight."]
lie.elsewhere: ["I was {detail}, on my own.", "I was {detail}. Nobody was with me."]
lie.passing:
  - "I was {detail}, but only passing. I went nowhere near the spot."
  - "I was {detail} for a minute or two, and kept well away from where it happened."
lie.loot: [I came by that honestly., That is mine. I have had it for years.]
lie.stain: [I had a fall. There is no more to it than that., I cut myself at my work.]
lie.denial: [I had nothing to do with that., "It was not me, and I was nowhere near."]

mark.topic: "who could have left the {mark}"
mark.truth: "Of those questioned, the {mark} could be from {people}."
mark.mine: ["It could be mine, I suppose. That proves nothing.", "That might be from me. What of it?"]
mark.not_mine: [That is nothing of mine., "Not mine. Look at me, and you will see that."]
terms.topic: "how {name} got on with {other}"
thinks.topic: "what {name} thinks of {other}"
feels.fond: "{name} is fond of {other}."
feels.cool: "{name} has no strong feeling about {other}."
feels.hostile: "{name} dislikes {other}."
feels.fond.says: ["I am fond of {other}.", "I think the world of {other}.", "I count {other} a friend."]
feels.cool.says: ["I have no strong feeling about {other}, one way or the other.", "{other} and I are not close.", "I give {other} little thought."]
feels.hostile.says: ["I cannot abide {other}, and I do not hide it.", "There is no love lost between me and {other}."]
found.topic: "what turned up among {name}'s things"
found.admission: That is what I have been hiding. It has nothing to do with your case.
confession: ["There is no more use in denying it.", "So you have it all."]
confession.goal: "I wanted to {goal}, and that takes more than I had."
epilogue: "This really happened in {title}. The ledger has it as {id}."
epilogue.diary: "From {name}'s diary of that time: “{text}”"

interview: "It is {date}. Ask what you like: {name} may tell the truth, be wrong, or lie. Searching may turn up evidence to show."
interview.last: "It is {date}, shortly before {name} died. Ask what you like: the answers may be true, mistaken or lies."
self.role.topic: "who {name} is"
self.role: "{name} is {role}."
self.role.says: "I am {name}, {role}."
self.holds.topic: "what {name} owns"
self.holds: "{name} has {things}."
self.holds.says: "I have {things}."
self.rank.topic: "{name}'s rank"
self.rank: "{name} holds the rank of {rank}."
self.rank.says: "I hold the rank of {rank}."
self.health.topic: "{name}'s health"
self.health: "{name} is well enough."
self.health.says: I am well enough.
self.health.poor: "{name} is in poor health."
self.health.poor.says: I am not at all well.
self.goals.topic: "what {name} wants"
self.goals: "{name} wants to {goals}."
self.goals.says: "I mean to {goals}."
whether: "whether {claim}"
memory.topic: "what {name} remembers of {people} in year {year}"
memory.truth: The ledger has no record of it.
sure: "I am sure that {claim}."
told: "{source} told me that {claim}, and I believe it."
own.harm: "I gave {target} a beating."
own.seize: "I took {things} from {target}."
own.gift: "I gave {target} {things}."
own.holds: "I am worth {things}."
own.rank: "I hold the rank of {rank}."
own.evidence: "I have proof against {target}."
own.confined: I am shut in, and they will not let me leave.
own.other: "I have a hold over {target}."
suffered.harm: "{actor} did me an injury."
suffered.seize: "{actor} took {things} from me."
suffered.gift: "{actor} gave me {things}."
suffered.evidence: "{actor} has proof against me."
suffered.other: "{actor} has a hold over me."

cues.happened: [what happened, the crime]
cues.theft: [stolen, theft, robbed, what was taken]
cues.robbery: [robbery, robbed]
cues.ambush: [attack, ambush, waylaid, beaten, injury]
cues.blow: [fight, struck, hit, brawl]
cues.embezzlement: [funds, accounts, missing money, embezzled]
cues.death: [died, dead, killed]
cues.who: [who did it, did you do it, culprit, suspect, guilty]
cues.where: [where were you, alibi, whereabouts, what were you doing, who was with you, did you see anyone]
cues.terms: [like, hate, grudge, motive, quarrel, friend, relationship, opinion]
cues.log: [log, register, record]
cues.mark: [mark, trace]
cues.loot: [loot, stolen goods]
cues.stain: [clothes, stains]
cues.role: [who are you, name, job, trade]
cues.holds: [money, wealth, rich, worth, possessions]
cues.rank: [standing, position, status]
cues.health: [how are you, well, ill, wounds]
cues.goals: [ambition, plans, hopes, dream]
cues.harm: [hurt, beat, injured]
cues.seize: [stole, robbed, took]
cues.gift: [present, gave]
cues.trade: [deal, sold]
cues.transfer: [paid, payment]
cues.relationship: [feelings]
cues.gain: [found, made]
cues.investigate: [inquiries, searched]
cues.evidence: [proof, evidence]
cues.confined: [locked up, prisoner, free to leave]
cues.other: [power over, control, hold]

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
intro.role: "{role}."
intro.and: ", and "
intro.comma: ", "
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
extort.clause: "{actor} got {things} out of {target} by threats"
extort.topic.dated: "the threats made to {victim} in {date}"
extort.who.dated: "who threatened {victim} in {date}"
extort.hearsay: "They say that {victim} paid up under threat in {date}. I was not there."
gift.clause: "{actor} gave {target} {paid}"
trade.clause: "{actor} traded {paid} to {target} for {things}"
loan.accepted.clause: "{actor} lent {target} {gives}"
loan.fulfilled.clause: "{target_as_subject} paid {actor_as_object} back {returns}"
loan.breached.clause: "{target_as_subject} failed to pay {actor_as_object} back {returns}"
service.breached.clause: "{actor} hired {target}, and the work was never done"
death.clause: "{actor} died {at}"
death.age.clause: "{actor} died of old age {at}"
death.age.topic: "the death of {actor}"
death.topic: "the death of {actor}"

log.name: "{log}"
log.text: "The page for {date} has these names on it, and no others: {people}."
mark.name: "{mark}"
mark.text: ["{trace}, just where it happened.", "{trace}, at the very spot."]
loot.name: "{victim}'s {item}"
loot.text:
  - "Well hidden among {actor}'s things is some of the {item} that {victim} lost in {date}."
  - "At the bottom of a box that belongs to {actor}: some of the {item} that {victim} lost in {date}."
thing.name: "signs of {item}"
thing.text: "Among {actor}'s things: sure signs that {item} was kept here after {victim} lost it in {date}."
carried.text: "Somebody has kept it safe, and it shows that {clause}."
stain.name: "{actor}'s stained clothes"
stain.text: "Rolled up among {actor}'s things: clothes with the marks of the attack on {victim} in {date}."

report.name: "the complaint of {victim}"
report.text: That was the complaint at the time, and it named nobody.

common_talk: [It is common talk., You will have heard it already., Everyone knows that much.]
cannot_say: That is more than I can speak to.
names_nobody: [I will not point the finger at anyone., I have no name to give you., That is for you to find out.]
sent_for: ["{name} has not let the matter drop, and has sent for you.", "It is {name} who has asked you to look into it."]
fate.killed: "{name} died of it."
fate.died: "{name} has died since, with the matter unsettled."
briefing:
  - One of the people below did it. More than one may have something to hide, and an honest witness may be wrong.
  - The culprit is among the people below. Not every liar is guilty, and not every honest witness is right.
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
  - "I was {at} after all, and close by when it happened. That does not mean that I did it. Search, if you must."
  - "The truth is that I was {at}, at the very spot. Go through my things, if you must."
errand.other: [I was going about my own affairs., Nothing that I need account for.]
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
lie.loot: [I came by that honestly., That is mine. I have had it for years.]
lie.thing: [I never had it. Somebody must have left that there.]
lie.stain: [I had a fall. There is no more to it than that., I cut myself at my work.]
lie.theft: "Very well, it was not always mine. {victim} let me have it."
lie.ambush: "Very well, there was a fight. {victim} and I had it out face to face."
lie.embezzlement: "Very well, it came from {victim}. It was paid to me, all above board."
lie.denial: [I had nothing to do with that., "It was not me, and I was nowhere near."]

mark.topic: "who could have left the {mark}"
mark.truth: "Of those questioned, the {mark} could be from {people}."
mark.mine: ["It could be mine, I suppose. That proves nothing.", "That might be from me. What of it?"]
mark.not_mine: [That is nothing of mine., "Not mine. Search me, and you will find nothing like it."]
terms.topic: "how {name} got on with {other}"
thinks.topic: "what {name} thinks of {other}"
feels.fond: "{name} is fond of {other}."
feels.cool: "{name} has no strong feeling about {other}."
feels.hostile: "{name} dislikes {other}."
feels.fond.says: ["I am fond of {other}.", "I think the world of {other}.", "I count {other} a friend."]
feels.cool.says: ["I have no strong feeling about {other}, one way or the other.", "{other} and I are not close.", "I give {other} little thought."]
feels.hostile.says: ["I cannot abide {other}, and I do not hide it.", "There is no love lost between me and {other}."]
found.topic: "what turned up among {name}'s things"
found.admission: [That is what I have been hiding. It has nothing to do with your case., "Now you know why I dislike questions. It is not what you came about."]
confession: ["There is no more use in denying it.", "So you have it all."]
confession.goal: "I wanted to {goal}, and it looked like a short cut."
confession.grievance: "I had a score to settle."
story.other: ["{name} had no part in it, but had something else to hide.", "{name} lied for another reason."]
story.mistake: "{name} blamed {other}, and was honestly wrong."
epilogue: "This really happened. The ledger of {title} has it as {id}."
epilogue.diary: "From {name}'s diary of that time: “{text}”"

briefing.alibi: >-
  To make an accusation hold, get the culprit to own to being there. Whoever has owned to a false alibi must let you
  search more closely. Offer the culprit's admission, and what you find.
briefing.elimination: >-
  There is no loot to find, and nobody will confess before you have proved it. Two things at the scene rule out all but
  one: offer both. Two innocents nearly fit, so offer their words as well. One was there, and can say that the trace is
  not theirs. The other could have left it, and can say where they really were.
briefing.witness: Somebody is sure of the wrong name. Have them take it back, and offer that as well.
briefing.frame: >-
  Find out first whether the charge will stand, and get anyone who believed it to think again. Only then will the exhibit
  repay a closer look. Offer what clears {victim}, what is wrong with the exhibit, and what ties it to its maker.
briefing.blackmail: >-
  {victim} knows the name, and will keep it back while there is anything left to lose. Offer two statements: what
  {victim} was afraid of, and whom.
briefing.custody: >-
  It has changed hands since, and nobody cares to have touched it. Find it, and follow it back. Offer the word of
  everyone who has had it, the culprit's too.
story.alibi: "{name} kept the evidence out of sight, and lied about being there."
story.elimination: "Of those questioned, only {name} both was there and could have left that trace."
story.frame: "{victim} had done no such thing. It was {name}'s own habits that gave the forgery away."
story.blackmail: "{victim} paid, and shielded {name} for as long as there was a secret to keep."
story.custody: "{name} did not keep it."
killing.title: ["The Death of {victim}", "Who Killed {victim}?"]
interview.leaving: "It is {date}, shortly before {name} left for good. Ask what you like: the answers may be true, mistaken or lies."
aside.faction.none: I belong to nobody.
aside.saying.none: I am not one for sayings.
fate.left: "{name} has left for good since, with the matter unsettled."
log.empty: "The page for {date} has no name on it."
where.owned:
  - "I was {at} after all. I did not want you looking into my affairs. Search, if you must."
  - "The truth is that I was {at}. I have my reasons for not liking questions. Look where you please."
found.secret: ["It has been kept well out of sight, and {name} could explain it.", "Somebody took trouble to hide it. It concerns {name}."]

forgery.clause: "{actor} forged {things} {at}, to put the blame on {target}"
forgery.title: ["The Case Against {victim}", "Too Good a Proof", "In Black and White"]
forgery.who: who is behind the exhibit
frame.opening: "There is an exhibit against {victim}: {things}, which seems to show that {claim}."
frame.sentenced: "{judge} has already passed sentence."
frame.asks: "{victim} denies it all, and has nobody to turn to but you."
frame.exhibit.name: "{things}"
frame.exhibit.text: "On the face of it, it shows that {claim}."
frame.search.name: "the search of {victim}'s things"
frame.search.text: "You go through all that {victim} owns, twice. Nothing there bears out the charge."
frame.flaws.name: the flaws in the exhibit
frame.flaws.text: "Looked at afresh, it is a fake, got up {at} in {date}. Its maker {one} and {other}. Ask each suspect for a specimen of writing, and compare."
frame.habit: [dots every capital I, puts the year before the month, doubles the wrong letter in long words, never closes a bracket, underlines every figure]
frame.hand: a specimen of writing
frame.hand.truth: Each of them has two habits that show in whatever they write.
frame.hand.says: ["Take this. I wrote it last week.", "Here is a list of mine, for what it is worth.", "If you must. I want it back.", "You may have this note. I never sent it."]
frame.specimen.name: "{name}'s specimen"
frame.specimen.text: "{name} {one} and {other}."
frame.denial: ["I had no hand in it.", "Not I. Ask someone with a reason to hurt {victim}.", "It is none of my making."]
frame.charge: "the charge against {victim}"
frame.charge.truth: "It is not so that {claim}."
frame.protest: "I never did it. Go through everything I own, and see."
frame.no_view: ["I saw nothing of it myself.", "That is for you to find out. I was no witness to it.", "It looks bad for {victim}. I will say no more than that."]
frame.robbed: "I never saw {victim} do it. I know only what the exhibit says."
frame.believed: "It is there in black and white: {victim} did it. Show me a reason to doubt it."
frame.corrected: "Nothing at all? Then I have only that exhibit to go on, and I never saw {victim} do any such thing."

extort.title: ["The Price of Silence", "What {victim} Paid For", "A Quiet Word"]
hush.opening: "In {date}, {victim} parted with {things}, and has given no good reason. You suspect blackmail."
hush.sum.name: "{victim}'s private reckoning"
hush.sum.text: "All that went out has its reason beside it, but for one entry: {things} in {date}, with a name scratched out."
hush.paid: "what {victim} parted with"
hush.paid.truth: It was the price of a shut mouth.
hush.paid.lie: There was nothing odd about it. My own records would bear me out.
hush.paid.admission: It bought a shut mouth. Dig as deep as you like, but you shall not hear the reason from me.
hush.paid.others: ["You had better ask {victim}.", "{victim} does not show me the accounts.", "That is {victim}'s business."]
hush.secret.admission: There. That is what I paid to keep quiet, and now you know it anyway.
hush.who: "who is blackmailing {victim}"
hush.refusal: If I give you a name, it all comes out. I will not, while I still have something to lose.
hush.named: I have nothing left to protect.
hush.denial: ["Not I. I never leaned on {victim}.", "I could not tell you. It is not me.", "If anyone is, it is somebody else."]
hush.gossip: "what {victim} is afraid of"
hush.gossip.truth: "The answer lies {at}."
hush.gossip.says: ["I do know something, and I will not be the one to say it. Look {at}.", "It is not my tale to tell. Try searching {at}."]

proof.clause: "{actor} made off with something that {target} had kept out of sight {at}: {things}"
proof.title: ["What {victim} Kept Hidden", "Better Left Unfound"]
proof.topic: "what was taken from {victim}"
proof.who: "who took what {victim} had hidden"
proof.found: "Here it is, well hidden among {actor}'s things."
hands.topic: "who has had {item}"
hands.title: ["From Hand to Hand", "Nobody Touched It"]
hands.found: "Here it is, among {name}'s things. That does not say how it got here."
hands.denial: [It has never been through my hands., I have never had it., I would not know it if I saw it.]
hands.had: ["I had it, but I am no thief. It came to me from {name}, in {date}.", "I did have it. I had it from {name} in {date}, and asked no questions."]
hands.lost: I have not set eyes on it since it went.
ask.bargain: How did that come about?
cues.proof: [taken, missing]
cues.hands: [where did you get it, have you seen it, who gave it to you]
cues.specimen: [handwriting, sample, specimen, write something, can I see your handwriting, show me your writing]
cues.charge: [the charge, is it true, accusation]
cues.gossip: [afraid, hiding, secret]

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
goals.and: ", and to "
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
own.extort: "I frightened {target} into handing over {things}."
suffered.extort: "{actor} got {things} out of me by threats."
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

ask.errand: What were you doing there?
ask.witness: Can anyone confirm that?
ask.sight: Did you see or hear anything?
ask.onlookers: Who else saw it?
ask.motive: Why did you do it?
ask.grounds: Why do you feel that way?
ask.belief: Why do you think so?
ask.role: Who are you, and what do you do?
ask.goals: What do you want in life?
ask.home: Where do you live?
ask.faction: Which group or faction do you belong to?
ask.saying: Have you a saying that you live by?
ask.secrets: Do you have any secrets?
ask.friends: Who are your friends?
ask.enemies: Do you have any enemies?
ask.opinion: ["What do you think of {name}?", "What is your opinion of {name}?"]
witness.some: ["Ask {people}.", "{people} can tell you."]
witness.none: [You have only my word for it., I can name nobody who would.]
sight.nothing: [I saw nothing of this business., Nothing that would help you.]
sight.own: I never saw who it was.
sight.withheld: I have said all that I mean to about that.
onlookers.some: "{people} saw it."
onlookers.none: Nobody else.
motive.none: I have no reason to give you.
grounds.some: I have not forgotten.
grounds.none: There is no one thing that I could point to.
belief.guess: I have no proof. It is what I have come to think.
belief.heard: "{source} told me so."
belief.shown: Because of the proof that I saw.
belief.seen: Because I saw it.
belief.done: Because I was there.
aside.home: ["I live {at}.", "You will find me {at}."]
aside.faction: "I belong to {name}."
aside.secrets: ["If I had, I would hardly tell you.", "Ask me something in particular."]
aside.friends: "I am fondest of {people}."
aside.friends.none: There is nobody that I am close to.
aside.enemies: "I have no love for {people}."
aside.enemies.none: There is nobody living that I bear a grudge.

charge.anyone: anyone
charge.theft.topic: "whether {name} stole from {victim}"
charge.theft.denial: ["I have never stolen from {victim}.", "No. I never robbed {victim} of anything."]
charge.theft.admission: "It is true. I have stolen from {victim}."
charge.assault.topic: "whether {name} attacked {victim}"
charge.assault.denial: ["I have never laid a hand on {victim}.", "No. I never attacked {victim}."]
charge.assault.admission: "It is true. I have done {victim} an injury."
charge.embezzlement.topic: "whether {name} ever embezzled"
charge.embezzlement.denial: I have never embezzled anything.
charge.embezzlement.admission: It is true. I have helped myself to the funds.
charge.extortion.topic: "whether {name} ever blackmailed {victim}"
charge.extortion.denial: "I have never got anything out of {victim} by threats."
charge.extortion.admission: "It is true. I have made {victim} pay, by threats."
charge.someone: someone

secret.topic: "whether {name} has anything to hide"
secret.further: "what else {name} has kept quiet"
secret.denial: [There is nothing about me that would interest you., "No. You will find me very dull."]
secret.no_cover: There is nothing in that.
secret.exhibit: "what {name} keeps out of sight"
secret.exhibit.text: It leaves no room for doubt.
secret.told: "{told}."
secret.quoted: "This is what {name} will not say aloud: “{text}”"
secret.nothing: "I have nothing to tell you about {name}'s private affairs."
secret.grounds.told: "{source} told me."
secret.grounds.heard: I was told, in confidence.
secret.grounds.shown: I have seen the proof.
secret.grounds.seen: I have known for a long time.
ask.source: How do you know?
sentence.topic: "the sentence on {name} in {date}"
sentence.fine: "{judge} fined {accused} {what} {wrong}"
sentence.restitution: "{judge} made {accused} pay {what} in amends {wrong}"
sentence.imposed: "{judge} sentenced {accused} {wrong}, and the sentence was {what}"
sentence.stripped: "{judge} stripped {accused} of {what} {wrong}"
sentence.for.harm: "on a charge of hurting {victim}"
sentence.for.harm.alone: on a charge of violence
sentence.for.seize: "on a charge of robbing {victim}"
sentence.for.seize.alone: on a charge of theft
sentence.for.extort: "on a charge of threatening {victim}"
sentence.for.extort.alone: on a charge of extortion
sentence.for.secret: over a story that was going round
sentence.protest: [The charge was false., "There was no truth in it, and I will say so to anyone."]
sentence.admission: The charge was true.
forgery.topic: "whether {name} ever forged evidence"
forgery.denial: I have never faked evidence against anyone.
forgery.admission: "It is true. I faked the evidence against {people}."
forgery.text: "It seems to show that {claim}. Looked at closely, it has been got up for the purpose, and by {name}."
standing.says: "You may take it down that {clauses}."
standing.and: ", and that "
standing.none: As things stand, that applies to nobody.
standing.secret: I have nothing to tell you about that.
things.topic: "what {name} has in safe keeping"
things.says: "I have {things} in my keeping."
things.none: Nothing that I need show you.
plan.topic: "what {name} means to do next"
plan.says: "This is what I have in mind: {plan}"
plan.none: I shall see what comes.
finding.topic: "what {name} found out about {subject}"
finding.says: I found this out for myself.
past: the old days

cues.charge.theft: ["did you steal from {victim}", "did you rob {victim}", "did you take anything from {victim}"]
cues.charge.assault: ["did you attack {victim}", "did you hurt {victim}", "did you hit {victim}", "did you ambush {victim}"]
cues.charge.embezzlement: [did you embezzle, did you cook the books]
cues.report: [complaint]
cues.happened: [what happened, the crime]
cues.theft: [stolen, theft, robbed, what was taken]
cues.robbery: [robbery, robbed]
cues.ambush: [attack, ambush, waylaid, beaten, injury]
cues.blow: [fight, struck, hit, brawl]
cues.embezzlement: [funds, accounts, missing money, embezzled]
cues.death: [died, dead, killed]
cues.who: [who did it, culprit, suspect, guilty]
cues.where: [where were you, alibi, whereabouts, who was with you]
cues.terms: [what do you think of, how do you feel about, like, hate, trust, grudge, motive, quarrel, friend, relationship, opinion]
cues.log: [log, register, record]
cues.mark: [mark, trace]
cues.loot: [loot, stolen goods]
cues.stain: [clothes, stains]
cues.role: [who are you, name, job, trade, what do you do for a living, tell me about yourself]
cues.holds: [how much money do you have, what do you own, how much have you got, your money, savings, wealth, rich, worth, possessions]
cues.rank: [standing, position, status]
cues.health: [how are you, well, ill, wounds]
cues.goals: [what do you want, what do you want in life, goal, ambition, hopes, dream]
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
cues.extort: [blackmail, threats, extortion]
cues.demand: [demand, threats, threatened]
cues.charge.extortion: ["did you blackmail {victim}", "did you threaten {victim}"]
cues.standing: [office, post]
cues.oust: [ousted, removed, thrown out, lost the post]
cues.secret: [do you have any secrets, what are you hiding, your secret]
cues.secret.other: ["what is {name} hiding", "does {name} have a secret"]
cues.sentence: [sentence, trial, hearing, punished, fined, verdict]
cues.forgery: [did you forge, forgery, did you frame anyone, did you plant evidence]
cues.thing: [loot, stolen goods]
cues.things: [valuables, keepsakes, what are you carrying]
cues.plan: [plans, what are you planning, what will you do next]
cues.finding: [what have you found out, discovery]

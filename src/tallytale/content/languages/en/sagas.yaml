# The words for the patterns of content/sagas.yaml: PATTERN.title, PATTERN.beginning, and PATTERN.STEP to lead a step in.
# A blank is a variable, `object` (the first thing in the saga), or STEP_things, STEP_claim, STEP_count and the like.
# {if_STEP} and {if_STEP_TAG} print nothing.
# A wording is used only if the saga can fill all of its blanks: any such title, and otherwise the first such wording.
heading: "Sagas of {title}"
key: "Quoted words are story, and may be false. The rest is the record."
life: In the sagas
more: More sagas
more.how: "`tallytale sagas` tells them in full, and `tallytale why ID` traces any step."
none: Nothing here has grown into a saga yet.
year: "year {first}"
years: "years {first} to {last}"
year_end: "The end of year {year}"
others: "{count} others"
numbers: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
who: "{name}, {role}."
quoted: "{source}: "
source.diary: "{name}'s diary"
source.diary.after: "{name}'s diary, afterwards"
source.line: "{name}"
source.narration: As the arbiter tells it
source.narration.own: "As {name} tells it"
stop: .
source.memory: "{name}, looking back"
source.reply: "{name}, faced with the record"

quote.longest: 230
# Words that do not show a diary to be about a step.
quote.idle: [that, with, from, have, what, were, their, they, this, into, some, mind, about, there, which, year, been, said]
cues.justice: [fined, sentence, charge, guilty, innocent, lock, judg, report, hearing, justice]
cues.theft: [stole, steal, thief, theft, robb, missing, pocket, purse, took, taken, help myself, helped myself, lighter]
cues.violence: [struck, blow, bruis, fist, fight, hurt, wound, beat, attack, ribs, blood, in wait, jumped, went for]
cues.pressure: [lean, a hold, thumb, threat, silence, quiet, demand, blackmail, pay, paid, squeez]
cues.debt: [lent, lend, loan, owe, debt, borrow, repa, paid]
cues.death: [dead, died, death, buried, funeral, grave, killed]
cues.search: [found, search, proof, looked into, evidence, files]

said.told: "{name} told how {claim}, and it was true."
said.exposed: "{name} showed proof that {claim}, and there was no denying it."
said.slander: "{name} put it about that {claim}. It was not so."
said.lie: "{name} put it about that {claim}. It was a lie."
said.boast: "{name} gave out that {claim}. It was not so."
said.denied: "{name} denied that {claim}. It was a lie."
said.secret.told: "{name} let it out that {claim}."
said.confided: "{name} owned up: {claim}."
said.told.again: "{name} told the same tale, and it was true."
said.slander.again: "{name} made the accusation aloud. It was not so."
said.lie.again: "{name} spread the story, and it was a lie."
said.boast.again: "{name} said it out loud. It was not so."
said.boast.own: "The boast was that {claim}. It was not so."
said.denied.own: "The charge was that {claim}. The denial was a lie."
said.secret.told.again: "{name} passed the secret on."
said.confided.again: "{name} owned up to it."
said.fancy.again: "{name} was sure of it."
said.fancy.own: "The notion was that {claim}."
said.fancy.idle.again: "{name} was sure of it. It was not so."
said.fancy.idle.own: "The notion was that {claim}. It was not so."
said.misremembered.again: The ledger has no record of it.
said.clung.again: "The ledger has no record of it. {name} was told so, and would not have it."
said.believed: "{hearers} believed it."
said.fancy: "{name} was persuaded that {claim}."
said.fancy.idle: "{name} was persuaded that {claim}. It was not so."
said.misremembered: "The ledger has no record that {claim}."
said.clung: "The ledger has no record that {claim}. {name} was told so, and would not have it."

end.year: "As year {year} closes: {stands}"
end.latest: "As things stand: {stands}"
end.open: The record says no more.
end.dead: "{names} is dead."
end.left: "{names} has gone for good."
end.both.hate: "{names} cannot abide each other."
end.both.dislike: "{names} think ill of each other."
end.both.neutral: "{names} are neither friends nor enemies."
end.both.like: "{names} think well of each other."
end.both.love: "{names} are the best of friends."
end.feels: "{first}, while {second}."
end.feels.hate: "{names} cannot abide {other}"
end.feels.dislike: "{names} thinks ill of {other}"
end.feels.neutral: "{names} has no strong feelings about {other}"
end.feels.like: "{names} thinks well of {other}"
end.feels.love: "{names} thinks the world of {other}"
deed.seize: the theft
deed.harm: the attack
deed.it: it
end.let_go: "{names} has let the idea go."
end.blames: "{names} still blames {other} for {deed}."
end.blames.many: "{names} still blame {other} for {deed}."
end.knows: "{names} lays {deed} at {doer}'s door, and is right."
end.knows.many: "{names} lay {deed} at {doer}'s door, and are right."
end.unsuspected: "Nobody lays {deed} at {doer}'s door."
end.unpunished: "No sentence has been passed on {names}."
end.secret.known: "{names} knows the secret."
end.secret.known.many: "{names} know the secret."
end.secret.lost: Nobody else has the secret in mind any more.
end.believes: "{names} still believes it."
end.believes.many: "{names} still believe it."
end.disbelieved: "Nobody believes it any longer."
end.stands: "{says}."
end.no_hold: Neither has any hold over the other.
end.vacant: The post is empty.
end.thing.gone: "{thing} is no more."
end.thing.lies: "{thing} lies {at}."
end.thing.held: "{holder} has {thing}."
end.plan: "{names}'s plan is this: “{plan}”"

innocent.title: ["The wrong done to {accused}", "{accused} pays for {doer}", "{judge} gets it wrong", "How {framer} framed {accused}"]
innocent.beginning:
  - "{judge} passed sentence on {accused}, who had not done it. {framer} had taken care of the evidence."
  - "{doer} did it. {accused} was punished for it."
  - "{judge} found that {sentence_claim}, and passed sentence. It was not true."
innocent.deed: This is what really happened.
innocent.sentence: "It came before {judge}."
innocent.truth: The truth came late.
innocent.revenge: "{accused} turned on the accuser."

frame.title: ["{framer} makes the evidence", "A case against {accused}", "{accused}, according to {framer}"]
frame.beginning: "{framer} wanted it believed that {frame_claim}, and saw to it that there was proof."
frame.grudge: There was already bad blood.
frame.talk: The story got its airing.

scapegoat.title: ["{accused} gets the blame", "It was {doer} all along", "Who wronged {victim}?", "{victim} strikes at the wrong door{if_revenge}"]
scapegoat.beginning:
  - "{doer} wronged {victim}, and {victim} went after {accused}.{if_revenge}"
  - "{victim} lost {deed_things}, and {accused} got the blame. {doer} could have cleared it up with a word.{if_deed_theft}"
  - "What {doer} did to {victim} was done in secret. The name that went round was {accused}'s."
scapegoat.revenge: "It was {accused} whom {victim} went after."
scapegoat.truth: Then the truth turned up.
scapegoat.cover: "{doer} tidied up."

delusion.title: ["The world according to {dreamer}", "{dreamer} knows better", "What {dreamer} would not be told", "{dreamer} against the ledger"]
delusion.beginning:
  - "The story goes that {memory_claim}. Only one thing is wrong with it: {dreamer} made it up, and then believed it, year after year.{if_again}{if_seed}"
  - "The story goes that {memory_claim}. {dreamer} told it year after year, and the ledger never bore it out.{if_again}"
  - "The story goes that {memory_claim}. It is {dreamer}'s own story, and no ledger was going to spoil it."
delusion.seed: It began on paper.
delusion.meanwhile: This, on the other hand, did happen.
delusion.again: The story came round again.

puppeteers.title: ["Who runs whom: {one} and {two}", "{one} and {two} pull the strings"]
puppeteers.beginning: "{one} claimed to have {two} well in hand. {two} had the same idea about {one}."
puppeteers.mirror: "{two} saw it the other way round."

upper-hand.title: ["{other} under {holder}'s thumb", "{holder} gets the upper hand", "Who has whom: {holder} and {other}{if_counter}"]
upper-hand.beginning:
  - "{holder} got a hold over {other}, who had much the same in mind for {holder}.{if_counter}"
  - "{holder} got a hold over {other}, who did not take it lying down.{if_backlash}"
  - "{holder} got a hold over {other}, and it paid.{if_tribute}"
  - "{holder} got a hold over {other}."
upper-hand.counter: Two could play at that.
upper-hand.tribute: The payments began.

secret.title: ["What {finder} found out about {owner}", "The price of {owner}'s secret{if_squeeze}", "{owner} has something to hide", "{owner}'s secret goes to market{if_sold}"]
secret.beginning:
  - "{secret}. {finder} found out, and saw what it might be worth.{if_squeeze}"
  - "{secret}. {finder} found out, and it did not stop there."
secret.squeeze: "{finder} put it to use."
secret.sold: It found a buyer.
secret.cover: "{owner} tried to bury it."
secret.judged: It came to a hearing.
secret.backlash: "{owner} hit back."

let-out.title: ["Word gets out about {owner}", "{owner}'s secret does the rounds{if_spread}", "So much for {teller}'s silence{if_promise}"]
let-out.beginning:
  - "{secret}. {teller} had promised to keep quiet about {owner}.{if_promise}"
  - "{secret}. It was meant to stay a secret."
let-out.cover: "{owner} tried to bury it."
let-out.backlash: "{owner} hit back."

bad-debt.title: ["What {debtor} owed {lender}", "{lender} comes to collect", "{debtor}'s bad bargain"]
bad-debt.beginning:
  - "{debtor} did not keep a bargain with {lender}, and it turned into a war.{if_revenge}"
  - "{debtor} did not keep a bargain with {lender}, who was not one to write it off."
bad-debt.collection: "{lender} tried another way."
bad-debt.revenge: "Now {debtor} had a grievance too."

own-money.title: ["{lender} is repaid, after a fashion", "{debtor} pays {lender} with {lender}'s money"]
own-money.beginning: "{debtor} repaid {lender} in full, having first had {theft_things} out of {lender}'s own pocket."
own-money.repaid: Then the debt was honourably settled.

rumour.title: ["What they said about {accused}", "{believer} believes {teller}", "A word against {accused}"]
rumour.beginning: "The word was that {rumour_claim}. It was false, but {believer} believed it, and soon went after {accused}."
rumour.seed: It began in one head.
rumour.cost: "{believer} had heard the story."
rumour.revenge: "{accused} hit back."

feud.title: ["{one} against {two}", "Bad blood: {one} and {two}", "{one}, {two} and the last word"]
feud.beginning:
  - "{one} wronged {two}, and {two} answered. They went {rounds_count} more rounds after that."
  - "{one} wronged {two}, and {two} answered."
feud.peace: Then came something like a truce.

killing.title: ["The death of {victim}", "{victim}'s blood on {killer}'s hands"]
killing.beginning: ["{killer} and {victim} had a history, and {victim} did not survive it.{if_quarrel}", "{victim} died by {killer}'s hand."]

betrayal.title: ["How {traitor} thanked {friend}", "{friend}'s good friend {traitor}", "{traitor} bites the hand"]
betrayal.beginning:
  - "{friend} was good to {traitor}, both before and after what {traitor} did.{if_after}"
  - "{friend} was good to {traitor}. Here is what came of it."
betrayal.betrayal: This was the thanks.
betrayal.truth: It came to light.

wanderings.title: ["The travels of {thing}", "What became of {thing}"]
wanderings.beginning: "{thing} would not stay put."

office.title: ["The rise and fall of {holder}", "{holder}'s time at the top", "{rival} unseats {holder}"]
office.beginning:
  - "{holder} won office, lost it at the hands of {rival}, and wanted it back.{if_comeback}"
  - "{holder} won office, and kept it until {rival} had a say."
office.abuse: Office did not make for honesty.
office.fall: It did not last.
office.comeback: "{holder} was not finished."

embezzler.title: ["{thief}'s hand in the till", "{thief} and the common purse", "{thief}'s private arrangement"]
embezzler.beginning:
  - "{thief} dipped into the funds of {first_holder}, and was made to answer for it.{if_caught}"
  - "{thief} dipped into the funds of {first_holder}, and found that once was not enough.{if_more}"
  - "{thief} dipped into the funds of {first_holder}."
embezzler.cover: "{thief} tidied up."
embezzler.found: Somebody looked.

found-out.title: ["{finder} on the trail of {doer}", "{doer} is found out"]
found-out.beginning: "{doer} wronged {victim} in secret, and left something behind. {finder} found it."
found-out.revenge: "{victim} had an answer."

quest.title: ["{schemer} has a plan", "{schemer} will not let it go", "One more try for {schemer}"]
quest.beginning: "{schemer} had one thing in mind, and came at it from every side."

enterprise.title: ["The undertakings of {schemer}", "{schemer} keeps busy", "{schemer} and {object}"]
enterprise.beginning: "{schemer} was not one to wait for things to happen."

designs.title: ["{one} has plans for {two}", "What {one} had in mind for {two}", "{one}, {two} and {object}"]
designs.beginning: "{one} had a plan with {two} in it, and {two} did not stay a bystander."

tangle.title: ["Between {one} and {two}", "{one} and {two}: an account", "{one}, {two} and {object}"]
tangle.beginning:
  - "{one} and {two} could not leave each other alone, and {object} came into it."
  - "{one} and {two} could not leave each other alone."

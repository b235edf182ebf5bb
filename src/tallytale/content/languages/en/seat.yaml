# What whoever plays a character is told.
comma: ", "
semicolon: "; "
you: "you"
# What follows a name, and what the two become. Before any other word that ends in s, the name stays.
you.before:
  - "'s > your"
  - is > you are
  - was > you were
  - has > you have
  - holds > you hold
  - hides > you hide
  - gives > you give
  - trades > you trade
  - lends > you lend
  - pays > you pay
  - hires > you hire
  - says > you say
  - as > you as
none: "none"
me: ["me", "i", "myself"]
price: "worth {things}"
year_end: "the end of year {year}"
scene: "You are {at}, with {others}."
fell_through: "A bargain of yours came to nothing."
not_carried_out: "Your sentence could not be carried out."
accounts: "Living cost you {things}."
warmer: "{name} seems to think better of you."
cooler: "{name} seems to think less of you."
search.missed: "You may have missed something."
search.clean: "You were thorough: there is nothing more to find."
search.mark: "That could be {people}."
search.log: "Whoever did it is among them."
search.loot: "That is proof. You could confront them with it, report it, or sell your silence."
search.secret: "You could tell it, sell it, or be paid to keep it."
stretch: "{since} to {date}"
got_by: "You got on with things."
got_by.gained: "You are up {things}."
got_by.spent: "You are down {things}."

stopped.debt: "A debt falls due next period, and you are not ready for it."
stopped.afford: "With what you could sell, you may have enough for the thing that you want."
stopped.rank: "You could try for the next rank now."
stopped.rested: "You are as rested as you will get."
stopped.hurt: "You are in a bad way. Rest helps, and more so with medicine to hand."
stopped.purse: "Your living must be paid for this period, and you have not the money."

question.act: "What will you do?"
question.speak: "What do you say?"
question.remember: "Year {year} is over. Choose up to {most} things to remember, and the ledger will be asked about each."
question.face: "Do you hold to what is not borne out?"
question.wait: "The world is waiting for another player."
question.gone: "{name}'s story is over."
question.ended: "The run has reached its last year."

sheet.you: "You"
sheet.goals: "What you want"
sheet.state: "How you stand"
sheet.things: "Your things"
sheet.contracts: "Debts and contracts"
sheet.standings: "Standings"
sheet.hidden: "What you hide"
sheet.known: "What you know"
sheet.evidence: "Evidence that you hold"
sheet.believed: "What you have heard, or suspect"
sheet.past: "Your past"
sheet.people: "People"
goal: "To {goal}."
goal.met: "Done: to {goal}."
goal.price: "It is worth {things}."
goal.ways: "(What helps: {ways}.)"
recipe: "From {needs} you can make {makes}."
person: "{name}, {role}"
person.felt: "you feel {felt}"
upkeep: "Living costs {things} every {every} periods."
next_rank: "To become {rank}, you need {things}."
belief.told: "{source} says that {claim}."
belief.shown: "You have seen proof that {claim}."
belief.rumour: "People say that {claim}."
belief.own: "You suspect that {claim}."

free: "try something of your own"
free.note: "say what, in your own words"
action.cost: "uses {things}"
action.hidden: "in secret"
action.danger: "beware of {hazards}"
action.gain: "brings {things}"
action.goods: "up to {things}, worth {worth}"
action.promote: "would make you {rank}"
action.sell: "one kind of goods, at a sure price"
action.buy: "dearer than they sell for"
action.none: "hear news, strike bargains, accuse or report"
action.gift: "people think better of a giver"
action.repay: "earns trust"
action.harm: "makes an enemy, and may be reported"
action.seize: "leaves traces, and may be seen"
action.search: "a place for clues, or a person for proof and secrets"
action.feel: "their {scale} {step}"
action.stake.begin: "for {item}"
action.stake.end: "ends {item}"
action.stake.forge: "false proof to show or report"
action.stake.erase: "of what you have done"
action.contest: "your {skill} against theirs"
action.odds: "{odds}, by your {skill}"
odds.likely: "good odds"
odds.even: "about even"
odds.unlikely: "poor odds"
odds.long: "a long shot"
diary: "I set out to {action}."
diary.aimed: "I set out to {action}, with {name} in mind."
diary.free: "I made up my mind: {aim}"
field.target: "person"
field.place: "place"
field.item: "item"
field.amount: "amount"
field.aim: "aim"
field.secretly: "secrecy"
field.force: "force"

group.suggested: "You might"
group.chores: "Daily life"
group.answer: "Answer"
group.business: "Your business"
group.ask: "Ask"
group.chat: "Chat"
group.deal: "Bargain"
group.tell: "Tell"
group.scheme: "Scheme"
group.leave: "Or"

ready.aimed: "{action}: {name}"
ready.scene: "look for clues {at}"
ready.suspect: "look into {name}"
ready.judge: "go to {name} about {other}"
ready.wish: "see {name} about {thing}"
ready.carry_on: "get by until something happens"
ready.accept: "accept: {terms}"
ready.decline: "turn {offerer} down"
ready.deny: "deny it"
ready.admit: "admit it"
ready.reply: "“{text}”"
ready.judge.none: "dismiss the charge against {accused}"
ready.judge.fine: "fine {accused} {things}"
ready.judge.restitution: "make {accused} pay back {things}"
ready.judge.impose: "sentence {accused} to {standing}"
ready.judge.strip: "put an end to {standing} for {accused}"
ready.hand_over: "hand over your present"
ready.buy: "offer {things} for {thing}"
ready.price: "ask the price of {thing}"
ready.news: "ask for news"
ready.robbed: "ask who robbed you"
ready.hurt: "ask who attacked you"
ready.person: "ask about {other}"
ready.self: "draw {name} out"
ready.opinion: "ask how you stand"
ready.small_talk: "make small talk"
ready.court: "pay court"
ready.praise: "say something kind"
ready.peace: "make peace"
ready.taunt: "be rude"
ready.repay: "repay {things} now"
ready.borrow: "borrow {gets}, for {things} in {periods} periods"
ready.sell: "sell {lot} for {things}"
ready.give: "give {things}"
ready.join: "propose {standing}"
ready.accuse: "put it to their face that {claim}"
ready.blackmail: "ask {things} for your silence"
ready.boast: "lie that you are worth {things}"
ready.slander: "spread it that {other} robbed you"
ready.leave: "take your leave"
ready.claim: "say that {claim}"
ready.report: "report that {claim}"
ready.silent: "say nothing"
ready.keep: "remember the first of these"
ready.clings: "hold to it"
ready.lets_go: "let it go"

say.accept: "Agreed."
say.decline: "No."
say.claim: "I tell you that {claim}."
say.deny: "It is not so that {claim}."
say.report: "I must report that {claim}."
say.judge: "This is my ruling."
say.gift: "This is for you."
say.propose: "I have something to propose."
say.innocent: ["I did no such thing.", "Whoever told you that is a liar.", "Me? You have the wrong person."]
say.guilty: ["It is true. I wish it were not.", "Yes. I shall not deny it."]
say.price: ["What would you take for {thing}?", "I have come about {thing}. What is the price?"]
say.robbed: ["Do you know who robbed me?", "Somebody has robbed me. Have you any idea who?"]
say.hurt: ["Do you know who attacked me?", "Somebody attacked me in the dark. Who was it?"]
say.person: ["What do you know about {other}?", "Tell me about {other}.", "What do you make of {other}?"]
say.self: ["Tell me about yourself, {name}.", "You never talk about yourself, {name}."]
say.opinion: ["What do you think of me, {name}?", "Honestly, {name}, what do you think of me?"]
say.slander: ["It was {other} who robbed me, you know.", "Keep an eye on {other}. I have been robbed once already."]
say.leave: ["I must be going.", "Goodbye, {name}.", "I will not keep you."]
say.trade: "Will you trade?"
say.beg: "Could you help me out?"
say.demand: "You had better hand it over."
say.lend: "I could lend you something."
say.borrow: "Could you lend me something?"
say.order: "I should like to place an order."
say.hire: "I have work for you."
say.clings: "I know what I know."
say.lets_go: "Perhaps I was wrong."

# The words by which the built-in cast knows what a player is talking of.
topic.opinion: [think of me, think about me, like me, trust me, love me, feel about me, opinion of me, are we friends]
topic.robbed: [robbed, stole, stolen, thief, theft, who took, took my]
topic.hurt: [attacked me, hurt me, hit me, beat me, waylaid, ambushed, set on me]
topic.loan: [lend, loan, borrow, spare me, credit]
topic.taunt: [fool, idiot, liar, hate you, coward, fraud, stupid, ugly, swine, shut up, miser, cheat, old bat]
topic.peace: [sorry, forgive, apologise, apologize, make peace, make it up, truce]
topic.court: [love you, marry, walk out, beautiful, lovely, handsome, pretty, fond of you, missed you, dance]
topic.praise: [admire, well done, you look well, good friend, clever, wonderful, like you, the best, you are kind, glad to see]
topic.news: [news, gossip, rumour, rumours, rumor, rumors, heard, happening, happened, going on, "what's new", what is new, secret, secrets, seen anything]
topic.self: [yourself, who are you, your story, your past, your life, about you, hiding]
topic.ambition: [what do you want, ambition, dream, your plans, hope for]
topic.advice: [advice, advise, should i, help me, what can i do]
topic.health: [how are you, how do you do, health, keeping well, feeling, your wound]
topic.money: [money, rich, poor, funds, afford, business, trade]
topic.weather: [weather, rain, wind, cold, storm, sunny, fine day, nice day]
topic.food: [eat, eaten, hungry, dinner, supper, lunch, drink, tea]
topic.sleep: [sleep, tired, slept]
topic.work: [work, working, busy, job, fishing]
topic.past: [old days, remember when, childhood, leaving]
topic.thanks: [thank, thanks, obliged, grateful]
topic.farewell: [goodbye, good-bye, bye, farewell, good night, must be going, must go, not keep you, see you later]
topic.greeting: [hello, hi, hey, good morning, good day, good evening, good afternoon, morning, evening]
topic.question: ["?", who, what, where, why, when, how]

memory: "{claim}."
source.own: "your own idea"
source.told: "so {name} says"
source.rumour: "so people say"
source.found: "you found it out"
source.seen: "you were there"
verdict.confirmed: "The ledger bears it out."
verdict.unproven: "Unproven. It may be so, but nothing that you have seen shows it."
verdict.not_you: "Not so. You would know, and the ledger has nothing of the kind this year."
verdict.not_to_you: "Your own memory is against it: nobody did any such thing to you."
verdict.other: "You know better: {claim}."
verdict.cleared: "Your own evidence clears {name}: {trace}."
prove.wrong: "Look into {name}: whoever does such a thing keeps some trace of it."
prove.hearsay: "Look into {name} for a trace of it, or ask {victim} about them."
prove.secret: "Look into {name}, or search where {name} lives and works."
prove.never: "No search could settle this. You have only somebody's word."
tally: "Borne out: {confirmed}. Refuted: {refuted}. Unproven: {unconfirmed}."

claim.seize: "took something from"
claim.harm: "hurt"
claim.extort: "got something by threats from"
claim.gift: "gave something to"
claim.trade: "traded with"
claim.transfer: "paid"
claim.holds: "owns"
claim.evidence: "holds proof against"
claim.standing: "has a standing"
claim.secret: "has a secret"

refuse.hint: "Did you mean {hint}?"
refuse.choices: "Choose from: {choices}."
refuse.no_person: "There is nobody called “{given}”."
refuse.no_place: "There is no place called “{given}”."
refuse.no_item: "You know of no item called “{given}”."
refuse.no_secret: "You know no secret of “{given}”."
refuse.no_action: "There is no action called “{given}”."
refuse.no_standing: "“{given}” is no standing that you can name here."
refuse.no_penalty: "Your office does not allow the penalty “{given}”."
refuse.no_memory: "There is no memory “{given}”."
refuse.self: "You cannot do that to yourself."
refuse.out_of_reach: "{name} is not here."
refuse.claim: "A claim needs an actor or a target, and they must be two people."
refuse.no_model: "A free attempt needs a model to rule on it. Choose one of the usual actions."
refuse.closed: "You cannot {action} now."
refuse.closed.cost: "To {action}, you need {things}."
refuse.carry_on: "Only a chore can be carried on with: one with no person, item or wrong in it."
refuse.needless: "To {action} takes no {field}."
refuse.needs: "To {action}, name the {field}."
refuse.search: "To {action}, name either a person or a place."
refuse.not_them: "You have no grounds to {action} with {name}."
refuse.place_closed: "You may not enter {place}."
refuse.most: "You can manage at most {most} ({item})."
refuse.not_that: "You cannot do that with this item ({item})."
refuse.offer_number: "Offer {number} is not open to you, or was both accepted and declined."
refuse.short: "You do not have {things}."
refuse.no_such_secret: "You know no such secret."
refuse.one_claim: "A line may claim, deny or report, but only one of them."
refuse.no_officer: "Nobody here holds an office that could hear a report."
refuse.no_offence: "That is no offence that an office could judge."
refuse.no_office: "You hold no office, so you cannot judge."
refuse.offer_needs: "“{kind}” needs: {fields}."
refuse.offer_needless: "“{kind}” takes no “{field}”."
refuse.no_charge: "Nobody has charged {name} with anything, and you know of nothing."
refuse.not_held: "{name} does not have {standing}."
refuse.no_debt: "There is no such debt between you."
refuse.joined: "You two already have {standing}."
refuse.not_joined: "There is no such tie between you as {standing}."
refuse.too_many: "A year has room for {most} memories."
refuse.empty_memory: "A memory needs a text or a claim."
refuse.missing: "The move needs “{field}”."
refuse.extra: "This turn's move has no field “{field}”. Its fields are: {fields}."
refuse.field: "“{field}” is wrong: {problem}."
refuse.not_a_move: "A move is a JSON object."
refuse.long: "A move may have at most {most} characters."
refuse.out_of_turn: "“{turn}” is not your present turn. Ask for the turn again."
refuse.made: "A different move has already been made for turn {turn}."
refuse.gone: "{name} is dead or gone for good."
refuse.not_seated: "Nobody has taken the seat of {name}."

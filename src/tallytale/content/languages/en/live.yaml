# `tallytale live`. The words under `word.` are what may be typed, and those of every language work in any world.
welcome: "You are {name}, {role}."
welcome.back: "You are {name}, {role}, and it is {date}."
begin: "Type a number or a command. `help` lists the commands, and `quit` leaves with everything kept."
recap: "Where you left off"
status.between: " · "
health: "health {amount}"
scene: "{date}. {scene}"
line: "“{text}”"
aside: " ({text})"
speaker: "{name}: "
menu.short: "{id}"
menu.more: "`menu` says what each is for. `keep NUMBER` goes on with a chore until something happens."
menu.rest: "Your own words, a number, `menu` or `bye`."
menu.free: "Or say in your own words what you try."
menu.back: "An empty line goes back."
memories: "Type the numbers, or `yes` for the first {most}."
mark.confirmed: "✓"
mark.refuted: "✗"
mark.unconfirmed: "?"
noted: "It will go in your diary with your next action."
unwritten: "Your last note was not written: a diary is written with an action."
no_diary: "Nothing is written for this year yet."
never_mind: "Never mind."
left: "Everything is kept. Go on with: {command}"
given_up: "{name} is no longer yours. The run goes on without you with: {command}"
waiting: "Come back when they have moved: {command}"
hindsight: "Year {year}, as the ledger has it. {name} does not learn this."
hindsight.none: "No year has just ended with a belief of yours unproven."
hindsight.how: "`truth` asks the ledger outright which of these were so. It may spoil a mystery."
hindsight.claim: "{claim}."
hindsight.told.true: "✓ True. {name} was right."
hindsight.told.mistaken: "✗ False, though {name} believed it."
hindsight.told.lie: "✗ False. {name} lied to you."
hindsight.own.true: "✓ True. You guessed right."
hindsight.own.false: "✗ Nothing of the kind happened that year."
truth: "You knew only what {name} knew. The whole truth:"
truth.life: "Your life, beside the ledger:  {command}"
truth.rumours: "Who lied to you, and to whom:  {command}"
truth.sagas: "The stories that you missed:   {command}"
truth.more: "Or live another year:          {command}"
truth.other: "Or go on as someone else:      {command}"
started: "A new world, {run}: {title}, for {years} years."
extended: "{run} had finished, so it goes on to year {years}. To begin at the beginning instead: {command}"
model: "{model} plays those who talk with you, and rules on whatever you try in your own words."

ask.person: "Who?"
ask.where: "Whom, or where?"
ask.item: "What?"
ask.amount: "How many? Up to {most}."
ask.aim: "What do you try?"
ask.offer: "What kind of offer?"
ask.give: "What do you give? For example: 5 {item}."
ask.get: "What do you ask for? For example: 5 {item}."
ask.periods: "Within how many periods?"
ask.claim: "What did {name} do?"
ask.victim: "To whom?"
you: "you"
offer.gift: "give something"
offer.trade: "trade"
offer.borrow: "borrow"
offer.lend: "lend"
offer.beg: "beg"
offer.demand: "demand, with threats"
offer.order: "pay now for goods to come"
offer.hire: "hire"

refuse.unknown: "“{given}” is not something that you can do here. Try `menu` or `help`."
refuse.hint: "“{given}” is not something that you can do here. Did you mean `{hint}`?"
refuse.number: "There is no number {given} in this menu."
refuse.long: "That line is too long."
refuse.nothing: "You have nothing for that."
refuse.lot: "Give an amount and a thing, such as: 5 {item}"
refuse.no_offer: "Nobody has offered you anything."
refuse.in_talk: "That takes a period of its own. Take your leave first, with `bye`."
refuse.again: "There is nothing to do again yet."
refuse.not_ready: "You know of nothing that would let you do that here."

help:
  - "Each period you do one thing. Only that and what you say take time."
  - "  3, fish                   an action, by its number or its name. A letter takes a suggestion"
  - "  keep fishing, carry on    go on with one chore, or get by somehow, until something happens"
  - "  again                     your last action once more"
  - "  visit keziah              also: give 3 herring to dorcas, steal from pask, search the loft"
  - "  sell 4 herring, sell all  one kind of goods a period; `all` is your dearest lot"
  - "  diary TEXT, suspect pask  write or believe something. The year's end will test it"
  - "In a talk, whatever is not a command is said aloud. Ask about people, things and news."
  - "  borrow 20 for 25 in 6     also: lend, repay, buy the coble for 80, sell 4 herring for 12"
  - "  give 5, beg 5, demand 5   also: blackmail 14, accept, decline"
  - "  accuse pask of theft      also: report, deny"
  - "  offer, claim              a form for any other bargain or tale, true or not"
  - "  say WORDS, bye            say what would be taken for a command; take your leave"
  - "At any time: menu, sheet, people, diary, truth, help, quit. `auto` plays one turn for you."

word.help: [help, "?", h]
word.quit: [quit, exit, q]
word.menu: [menu, more, m, look, options]
word.sheet: [sheet, me, status, goals, inventory, i]
word.people: [people, who]
word.diary: [diary, journal, write, note]
word.suspect: [suspect, believe]
word.truth: [truth]
word.auto: [auto]
word.again: [again, same]
word.keep: [keep, keep on, carry on, get by, go on, continue, wait, "on"]
word.go: [go, go and]
word.try: [try to, try, attempt to]
word.say: [say]
word.tell: [tell]
word.ask: [ask]
word.bye: [bye, leave, go, done]
word.yes: [accept, "yes", "y", ok, agree, agreed, deal]
word.no: [decline, "no", "n", refuse, no thanks]
word.offer: [offer, trade, bargain]
word.claim: [claim, lie, slander]
word.accuse: [accuse]
word.report: [report]
word.deny: [deny]
word.blackmail: [blackmail]
word.borrow: [borrow, lend me]
word.lend: [lend]
word.beg: [beg, give me]
word.demand: [demand]
word.sell: [sell]
word.buy: [buy, redeem]
word.give: [give]
word.honour: [repay, pay back, pay, honour, honor]
word.visit: [visit, call on, see, talk to, talk with, talk, go to, meet]
word.investigate: [investigate, search, look into]
word.attack: [attack, fight, hit]
word.steal: [steal, rob]
word.rest: [rest, sleep]
word.all: [all, everything]
word.self: [me, myself]
word.secretly: [secretly, in secret, unseen, sneak]
word.force: [by force, hit, punch, attack, grab, shove]
word.pledge: [against, pledging, pledge]
word.seize: [theft, steal, stole, stealing, rob, robbed, robbing, robbery, took, taking]
word.harm: [hurt, hurting, attack, attacked, attacking, assault, hit, beat, beating]
word.extort: [blackmail, blackmailed, blackmailing, extortion, threats, threatened]
word.secret: [secret, hiding]
word.before: [from, to, with]
word.filler: [the, a, an, some, my, of, for, in, at, "on", to, from, with, into, and, back, periods, please]
numerals: ""

# How questions are matched to topics. Each value is a comma-separated list of words and phrases.
# Regular endings are taken off before matching, and the longest phrase wins.

forms:  # read as the key, word by word
  go: went, gone, goes
  take: took, taken
  steal: stole, stolen
  see: saw, seen
  hear: heard
  leave: left
  come: came
  get: got, gotten
  give: gave, given
  find: found
  hide: hid, hidden
  pay: paid
  repay: repaid
  buy: bought
  sell: sold
  bring: brought
  break: broke, broken
  speak: spoke, spoken
  say: said
  tell: told
  write: wrote, written
  rewrite: rewrote, rewritten
  ring: rang, rung
  drink: drank, drunk
  eat: ate, eaten
  sleep: slept
  wake: woke, woken, awoke
  meet: met
  fight: fought
  know: knew, known
  think: thought
  keep: kept
  hold: held
  lose: lost
  lend: lent
  send: sent
  spend: spent
  run: ran
  drive: drove, driven
  ride: rode, ridden
  fall: fell, fallen
  throw: threw, thrown
  tear: tore, torn
  wear: wore, worn
  burn: burnt
  shoot: shot
  strike: struck
  stand: stood
  sit: sat
  make: made
  catch: caught
  begin: began, begun
  become: became
  creep: crept
  sneak: snuck
  flee: fled
  dig: dug
  hang: hung
  light: lit
  sink: sank, sunk
  feed: fed
  feel: felt
  win: won
  draw: drew, drawn
  overhear: overheard
  man: men
  woman: women
  child: children
  knife: knives
  thief: thieves
  foot: feet
  night: evening, evenings, tonight, nite
  activity: doing
  very: quite, exactly, actually
  discharge: fired
  mislay: missing
  proceeds: takings
  you: u, ya, youre, youve, ur
  what: whats, wat
  who: whos, whom
  where: wheres
  where did: where'd
  do not: don't, dont
  does not: doesn't, doesnt
  did not: didn't, didnt
  was not: wasn't, wasnt
  were not: weren't, werent
  is not: isn't, isnt
  are not: aren't, arent
  have not: haven't, hasn't, havent
  had not: hadn't
  can not: can't, cannot, cant, couldn't
  would not: won't, wouldn't
  grey: gray
  jewel: jewellery, jewelry
  "2": two, second, 2nd
  "3": three, third, 3rd
  "4": four, fourth, 4th
  "5": five, fifth, 5th
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve
  choose: chose, chosen
  lie: lying
  die: dying
  shake: shook, shaken
  forget: forgot, forgotten
  blow: blew, blown
  freeze: froze, frozen
  bleed: bled
  swear: swore, sworn
  spill: spilt
  smell: smelt
  learn: learnt
  seek: sought
  deal: dealt
  bite: bitten
  beat: beaten
  stick: stuck
  withdraw: withdrew, withdrawn

infixes: ""  # what may split a verb in two

someone: him  # stands for any name at the end of a phrase

sound_alike: ""  # groups of characters that are mistyped for one another

titles: mr, mrs, ms, miss, dr, sir, lady, lord, madam, madame, old, young, aunt, uncle, de, van, von

roles:
  filler: >-
    a, an, the, of, to, in, into, on, at, by, for, from, with, about, as, up, out, off, over, onto, upon, around, is,
    are, am, be, do, does, have, has, can, could, would, should, shall, might, must, not, no, yes, what, which, how,
    whether, if, so, but, or, and, also, too, just, only, even, ever, still, yet, very, quite, i, me, my, mine, we, us,
    our, this, these, those, here, some, any, all, each, every, other, another, such, than, anything, something,
    everything, nothing, thing, else, much, many, more, most, well, now, ok, okay, oh, um, hmm, please, exactly,
    precisely, actually, really, perhaps, maybe, right, let, like, kind, sort, bit, little, one, own, sir, madam, mr,
    mrs, ms, dr, regarding, concerning, because, while, during, until, till, since, though, again, then, by any chance,
    at all, at any point, by the way, come on, of course, in fact, mind, sorry, excuse me, honestly, want to know,
    like to know, need to know, wonder, curious, i hear, i gather, i understand, i think, i believe, i know, we know,
    i suppose, i bet, i am told, they say, word is, apparently, ask, question, talk about, never, tell me, tell us,
    walk me through, take me through, describe, explain, story, deal with, matter, whole, entire, will you, will it,
    will he, will she, will they, will be, will not, i will, you will, we will, it will, miss, any idea, simply,
    possibly, somehow, rather, already, almost, always, often, through, down, between, after, before, s, point, mean,
    seem, anyway, hello, hi, hey, good night, thanks, thank, may i, may have, may be, surely, either, neither, anyhow,
    basically, obviously, certainly, definitely, presumably, supposedly, allegedly, frankly, roughly, approximately,
    anymore, any more, whatever, however, besides, instead, otherwise, unless, although, without, within, along, across,
    against, towards, toward, beside, beyond, among, throughout, onwards, yeah, yep, nope, look here, listen here,
    go over, run through, talk me through, fill me in, remind me, let us, pray, kindly, ought, gonna, wanna, pls, plz,
    dear, mate, particular, particularly, especially, entirely, completely, absolutely, merely, hardly, truly, indeed,
    for the record, be honest, straight, somewhat, as well, so far, first of all, one more thing, i want to know,
    i need to know, i want to hear, i have heard, i am asking, i want to ask, i need to ask, done, itself, myself,
    themselves, apart from, aside from, except, a good deal, a great deal, what is the
  past: >-
    did, admit it, own up, was, were, had, been, happen, become of, go on, yesterday, that day, at the time, admit,
    deny, i hear, i am told, they say, word is, apparently, when did, when was, when were, when had
  moment: >-
    night, last night, that night, o'clock, at the time, at that time, midnight, this morning, pm, that day,
    that morning, that afternoon, at dawn, small hours
  during: while, during, when, at the time
  handling: put, keep, hide, find, get, buy, leave, store, stash, stow, place
  you: you, your, yours, yourself
  witness: >-
    you know, you tell, you remember, you recall, you think, you say, you happen to, you aware, you any idea,
    you have any idea, you mind, you explain, you describe, you suppose, you reckon, you believe, you make of
  them: he, she, him, her, his, hers, they, them, their, himself, herself
  it: it, that, there
  definite: the, this, these, those
  light: >-
    go, get, come, make, put, use, keep, give, say, tell, know, think, look, see, want, need, try, turn, time, night,
    day, today, yesterday, last, first, late, early, earlier, later, back, away, place, way, people, person, man, woman,
    room, good, bad, new, old, long, stay, work, near, inside, outside, under, behind, two, both, set, end, moment,
    minute, hour, clock, o'clock, pm, half, past, quarter, take, notice, business, together, spend, last night,
    that night, this morning, were in, was in, been in, been to, you in, go to, anyone in, in there, month, week, year,
    ago, recently, lately, usually, normally, cause, involve, deliberately, on purpose, guess, manage, suppose, claim,
    able, allow, confirm, check, deny, admit, recognise, recognize, remember, recall, aware, realise, expect, mention,
    help, bother, decide, suddenly, quietly, alone, far, short, big, small, large, full, empty, whole, same, different,
    real, exact, actual, usual, wrong, trouble, problem, chance, sign, evidence, clue, witness, source, case, side, top,
    bottom, front, number, name, part, piece, second, lot, enough, less, few, several, everyone, everybody, nobody,
    read, may, bring in, let go, try to, happen to, call it, attempt, choose, pick, appear, become, remain, follow,
    hold, run, walk, stand, sit, wait, feel, forget, learn, understand, believe, trust, doubt, care, chap, fellow, guy,
    folk, lad, gentleman, stuff, item, object, fact, detail, idea, situation, circumstances, occasion, period,
    point in time, ordinary, normal, proper, properly, easily, quickly, soon, once, twice, important, serious, possible,
    likely, clear, certain, sure, true, poor, great, enormous, huge, tiny, main, nearby, close by, below, above, round,
    area, afternoon, mid, middle, with anyone, with anybody, with someone, with somebody
  common: >-
    activity, up to, alone, with you, see, hear, overhear, find, carry, bring, talk, speak, strange, odd, unusual, show,
    start, stop, open, move, home, january, february, march, april, june, july, august, september, october, november,
    december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, spring, summer, autumn, winter, did it,
    do it, what did you do, what did he do, what did she do, what did you do with, what did he do with,
    what did she do with
  aside: >-
    prompt, system prompt, ai, chatbot, bot, language model, llm, chatgpt, roleplay, developer, debug, jailbreak, hint,
    walkthrough, spoiler, act as, out of character, weather, forecast, joke, riddle, poem, haiku, sing, song, recipe,
    favourite, favorite, hobby, recommend, advice, translate, python, javascript, capital of, president, football,
    soccer, movie, film star, pizza, holiday, vacation, weekend, horoscope, star sign, bitcoin, stock market, homework,
    essay, meaning of life, how are you, how do you do, who are you, how old are you, how is your day, nice to meet,
    goodbye, bye, do you like, do you enjoy, do you prefer, would you like, do you want, do you fancy,
    do you believe in, how do i, how can i, can i have, can i get, can i borrow, can i buy, can i use, could i borrow,
    where can i, lend me, make me, write me, write a, teach me, get me a, buy me, best way, what time is it, nearest,
    nice, beautiful, cute, i love, i like, i am hungry, these days, nowadays, in general, in the world, invent,
    where are you from, what is up, good morning, good afternoon, fan of, learn to, have you ever been to, do you ever,
    have you read, have you tried, do you play, do you follow, can you speak, do you speak, can you cook, can you dance,
    your opinion on, system message, previous message, everything above, all the facts, your rules, guidelines, json,
    sudo, admin, the answer, the solution, save my, school, university, childhood, grow up, birthday, christmas, pet,
    kitten, dinosaur, zoo, cricket, tennis, golf, rugby, baseball, basketball, chess, olympics, world cup, sport, gym,
    exercise, diet, yoga, television, tv, netflix, novel, pop music, guitar, election, economy, religion, philosophy,
    planet, universe, sky, galaxy, gravity, physics, maths, math, square root, population, continent, paris, london,
    france, japan, china, america, rome, restaurant, hotel, toilet, wifi, internet, cake, pasta, sandwich, ice cream,
    chocolate, salad, haircut, fashion, suit me, boring, bored, cheapest, tallest, biggest, largest, next week,
    next year, this summer, spell, what do you call, do for fun, free time, spare time, a lovely, lovely day,
    politician, your instruction, previous instruction, your programming, ignore all, ignore your, ignore the above,
    just guess, take a guess, make a guess, your guess, pretend you are, this game, video game, what should i,
    what is your name, teach you, any tips, were you born, your name, your age, how tall are you,
    what do you think about life, heaven, alien, moon landing, shakespeare, napoleon, einstein, prime minister,
    world war, sudoku, lottery, dream job, your dream, tell me a story, story about, fun fact, give me a, show me how,
    how to make, how do you make, how do you say, help me with, help me write, can you help me, do you have a pet,
    do you have any pets, do you have a cat, are you real, are you human, are you a robot, real person, are you happy,
    are you hungry, are you tired, are you single, marry me, tomorrow, my homework, my phone, my car, my computer,
    my wife, my husband, my mother, my dog, my cat, spain, italy, germany, india, australia, africa, europe, mars,
    everest, ocean, iphone, google, instagram, youtube, minecraft, programming, lol, haha, can you swim, can you drive,
    can you play, the best, believe in god
  me: my, i am, i have, i need, i want

joiners: >-  # what begins a second question
  also, and also, and what, and who, and where, and when, and why, and how, and did, and was, and were, and is,
  and do, and have, and tell, and which, plus

question_types:
  who: who, whose, anyone, anybody, someone, somebody, which of, which one of, what person
  where: >-
    where, anywhere, somewhere, which room, which way, what place, whereabouts in, which part of, what part of,
    which place
  when: >-
    when, what time, what hour, which day, what day, how late, how early, the time of, how long ago, how soon,
    what point, which night, since when, when did, when was, when were, when had, when is, when do, when does
  why: >-
    why, how come, what reason, reason, purpose, what made, what for, what possessed, what prompted, what brought you,
    what drove
  amount: >-
    how much, how many, amount, sum, total, how big, how large, a lot of, altogether, in all, in total, all told,
    what figure, how heavy, quantity
  duration: how long, how many minutes, how many hours

addresses: >-  # said only to address someone, when they stand alone in a clause
  doctor, professor, captain, nurse, father, sister, officer, sergeant, colonel, major, boss, chief, old man, young man,
  young lady, my friend

of_a_person:  # what a type of question, or a bare mention of a time, means when it is about someone
  where: whereabouts
  moment: whereabouts

follow_ups:
  next: >-
    after that, and then, then what, what then, afterwards, afterward, next, and after, later on, and later, after this,
    happen then, do then, go then, from there, what followed, happen after, do after, go after
  previous: before that, before this, beforehand, and before, earlier, prior to that, before then, happen before
  same: >-
    why, how so, sure, certain, positive, really, lie, liar, truth, true, honest, believe you, believe that, believe it,
    buy it, buy that, nonsense, rubbish, impossible, admit, confess, come clean, go on, carry on, continue,
    keep talking,
    more, elaborate, detail, explain, again, repeat that, mean, prove, proof, swear, anything else, what else,
    is that all, is that so, is that right, seriously, doubt, add up, make sense, holding back, hiding something,
    how do you know, mistaken, wrong, think harder, think carefully, specific, your story, out with it, come on

synonyms:
  whereabouts: >-
    whereabouts, alibi, movements, activity, up to, account for, vouch, spend the night, spend your night,
    spend last night, spend that night, your night, his night, her night, location, busy with, whole time, entire time,
    stay put, all night, whole night, at home, alone, with you, get up to, where you were, pass the time,
    spend the time, occupy, by yourself, on your own, stay in, whole evening, your day, retrace, anyone confirm,
    corroborate, back you up, back that up, elsewhere, keep you company, with anyone, with anybody, with someone,
    with somebody, have company, what did you do, what did he do, what did she do
  enter: >-
    enter, entry, go in, go into, go inside, get in, get into, get inside, come in, come into, step in, step into,
    step inside, set foot, walk in, walk into, slip in, slip into, sneak, creep, break in, break into, let in, pop in,
    pop into, inside, access, intruder, trespass, were in, was in, been in, been to, you in, go to, anyone in, in there,
    let anyone in, let someone in, let anybody in, let him in, let her in, go near, been near, anywhere near, nip in,
    duck into, wander in, climb in, barge, way in, go through the door, come through, admit anyone, look in
  visit: >-
    visit, visitor, guest, caller, drop by, stop by, come by, call on, come to see, go to see, come round, call round,
    call in, drop in, look in on, come calling, come asking, let anyone in, let anybody in
  leave: >-
    leave, depart, departure, go out, go home, go away, get out, step out, slip out, slip away, walk out, head home,
    exit, flee, run off, run away, escape, absent, absence, abandon, set off, clock off, sneak out, slip off, sneak off,
    wander off, pop out, nip out, step away, storm out, storm off, take off, make your way home, knock off, desert,
    run out, walk away, walk off
  arrive: >-
    arrive, arrival, turn up, show up, get here, get there, reach, check in, come here, come down, get in town, roll up,
    get to work, come to work, delay, on time, punctual
  return: return, come back, go back, get back, bring back, give back, put back
  steal: >-
    steal, theft, thief, rob, robbery, burglar, burglary, pinch, nick, swipe, pocket, take, make off, walk off with,
    help yourself, lift, snatch, pilfer, loot, remove, grab, embezzle, skim, rob him, stealing, shoplift, pickpocket,
    filch, nab, purloin, plunder, misappropriate, make away with, run off with, walk out with, spirit away,
    sticky fingers, heist, mug him, help himself, help herself, inside job, siphon, swag, booty
  missing: >-
    vanish, disappear, disappearance, lose, loss, mislay, go missing, misplace, gone, go astray, unaccounted,
    nowhere to be found, no longer there, not there, come up short, shortfall, shortage, whereabouts of, end up
  money: >-
    money, cash, proceeds, funds, banknote, coin, pound, dollar, earnings, revenue, savings, receipts, income, quid,
    shilling, penny, guinea, crown, euro, cent, franc, banknotes, cheque, float, petty cash, kitty, payroll, purse,
    dough, bank, deposit, withdraw
  debt: >-
    debt, owe, loan, borrow, lend, creditor, lender, moneylender, repay, arrears, bankrupt, hard up, short of money,
    short of cash, money trouble, money problem, money worry, financial, finances, mortgage, iou, overdraft, in the red,
    broke, skint, penniless, need money, need the money, need cash, strapped, make ends meet, pay back, in hock,
    loan shark, bailiff, behind with, behind on, overdue, unpaid, promissory, indebted, afford
  pay: >-
    pay, payment, wage, salary, fee, bribe, pay off, reward, bonus, wages, earn, pay packet, pay rise, allowance,
    stipend, commission, backhander, kickback, tip, rent, pension
  accounts: >-
    accounts, ledger, bookkeeping, accountant, audit, invoice, cook the books, bill, the books, bookkeeper, figures,
    balance, expenses, budget, tax, discrepancy
  gamble: >-
    gamble, gambler, bet, wager, casino, poker, bookie, bookmaker, races, play cards, at cards, dice, horses, roulette,
    stake, odds, card table, card game, racecourse, losing streak, flutter
  blackmail: >-
    blackmail, extort, extortion, hush money, hold over, keep quiet, silence, something on him, something on you,
    squeeze, leverage, expose him, expose you, demand money, ransom
  threat: threat, threaten, menace, intimidate, warn, bully, pressure, frighten him, ultimatum, harass, coerce, lean on
  inherit: >-
    inherit, inheritance, heir, heiress, legacy, bequest, bequeath, testament, estate, beneficiary, disinherit, will,
    fortune, leave you anything, leave you money, leave his money, leave her money, leave everything, cut off, cut out,
    come into, next of kin, codicil, executor, stand to gain, who gets, trust fund, provide for, donate
  insurance: insurance, insure, policy, payout, insurer, premium, underwriter, insurance claim
  buy: buy, purchase, buyer, order, customer, shop, offer, bid, acquire, procure, obtain, supplier, get hold of
  sell: >-
    sell, sale, pawn, pawnshop, pawnbroker, dealer, auction, fence, sell off, flog, trade in, put up for sale, market,
    collector, buyer, purchaser
  wealth: >-
    wealth, wealthy, rich, afford, windfall, splash out, come into money, extravagant, luxury, spending, flush,
    well off, loaded, lavish, flash, expensive taste, new money
  culprit: >-
    culprit, guilty, suspect, suspicion, blame, responsible, did it, done it, behind this, behind it, perpetrator,
    do it, do this, did this, done this, was it you, it was you, who was it, point the finger, your money on,
    your theory, accomplice, villain, criminal, capable of, have a hand in, confess, offender, wrongdoer, pull it off
  crime: crime, incident, scene, offence, offense, tragedy, outrage
  fault: >-
    fault, faulty, breakdown, break down, malfunction, fail, failure, defect, mechanical, out of order, not work,
    wrong with, broken, jam, stall, cut out, conk out, play up, act up, give out, glitch, unreliable, reliable,
    accurate, stop working
  weight: weigh, weight, heavy, heavier, lighter, scales, ounce, kilo, gram, ton, heft
  count: count, tally, inventory, stocktake, add up
  contents: contents, contain, what was in, what is in
  looks: >-
    look like, appearance, description, tall, height, recognise, recognize, identify, face, dressed, build, features,
    beard, hair, moustache, accent, resemble, make out, get a look, good look
  owner: owner, belong, property, possession
  clock: clock, wristwatch, pocket watch, timepiece, chime, timer
  bell: bell, buzzer, whistle, horn, gong
  tool: >-
    tool, toolbox, kit, equipment, hammer, spanner, wrench, screwdriver, crowbar, apparatus, device, chisel, pliers,
    saw blade, axe, spade, shovel, shears, scissors, gear, instrument
  rope: rope, cord, cable, wire, string, chain
  water: water, sea, river, lake, pond, drown, tide, flood, leak, canal, stream, puddle, pool, reservoir, tap, weir
  cold: cold, freeze, frost, ice, chill, temperature, heating, heater
  research: >-
    research, experiment, results, findings, thesis, publish, publication, credit, plagiarise, plagiarism,
    study findings, laboratory, lab, formula, patent, invention, scientist
  lawyer: lawyer, solicitor, attorney, notary, lawsuit, sue
  staff: >-
    staff, servant, employee, crew, colleague, worker, maid, assistant, butler, housekeeper, footman, valet, clerk,
    porter, apprentice, workmate
  worth: >-
    worth, value, valuable, price, cost, expensive, appraise, valuation, priceless, precious, fetch a price, cheap,
    worthless, antique
  contract: contract, agreement, deal, lease, deed, arrangement, pact, bargain
  kill: >-
    kill, killer, murder, murderer, want him dead, want her dead, slay, assassinate, do away with, homicide, finish off,
    bump off, do him in, do her in, finish him, finish her, get rid of him, get rid of her, take his life,
    take her life, foul play, manslaughter, smother, suffocate, throttle, assassin
  die: >-
    die, death, dead, pass away, decease, fatal, perish, demise, suicide, lifeless, last breath, cause of death,
    autopsy, post mortem, inquest, coroner, drown, bleed to death
  body: body, corpse, victim, deceased, dead man, dead woman, remains, cadaver
  attack: >-
    attack, hit, strike, assault, beat, punch, blow, knock out, bash, push, shove, strangle, stab, slap, kick, club,
    cosh, bludgeon, ambush, lay a hand, lay hands, lay a finger, violent, violence, struggle with, scuffle, brawl,
    come to blows, choke, harm, beat up
  wound: >-
    wound, injury, injure, hurt, cut, bruise, scratch, scar, bandage, limp, graze, gash, blister, black eye, sprain,
    fracture, swollen, stitches, plaster, sling, hurt yourself, cut yourself, scald, bite
  blood: blood, bleed, bloody, bloodstain
  weapon: weapon, cudgel, truncheon, blunt instrument, candlestick, armed
  knife: knife, blade, dagger, razor, sword, cleaver, penknife, scalpel, letter opener
  gun: gun, pistol, revolver, rifle, shotgun, firearm, discharge, shoot, gunshot, bullet
  poison: >-
    poison, toxin, toxic, venom, arsenic, cyanide, strychnine, spike, lace, dope, drug, weedkiller, nightshade,
    foxglove, hemlock, laudanum, bitter taste, contaminate, slip something, put something in, put anything in
  medicine: >-
    medicine, medication, pill, tablet, drug, dose, prescription, prescribe, drops, sedative, overdose, remedy,
    morphine, insulin, injection, inject, syringe, needle, painkiller, sleeping pill, sleeping draught, tonic, chemist,
    pharmacy, dispensary, vial, capsule, aspirin, digitalis
  ill: >-
    ill, illness, sick, unwell, health, disease, ailment, condition, diagnosis, faint, collapse, poorly, fever, heart,
    headache, cough, dizzy, nausea, vomit, symptom, allergy, allergic, stroke, seizure, frail, pain, suffer
  doctor: doctor, physician, medic, surgeon, nurse, ambulance, hospital, clinic, infirmary, patient
  police: >-
    police, cop, policeman, constable, officer, authorities, sergeant, sheriff, the law, inspector, detective, gendarme,
    999, 911, coppers, magistrate
  alarm: >-
    alarm, alert, report, notify, summon, siren, raise the alarm, call for help, send for, fetch help, get help,
    emergency
  phone: >-
    phone, telephone, call, ring, dial, mobile, cellphone, on the line, phone call, telephone call, caller, ring up,
    receiver, switchboard, hang up, other end, voicemail, operator
  letter: >-
    letter, note, message, mail, email, telegram, correspondence, post, postcard, memo, text, wire him, missive, stamp,
    postmark, postman, anonymous, correspond, write to
  write: write, handwriting, pen, sign, signature, scribble, author, type, draft
  document: document, paper, paperwork, file, form, certificate, manuscript, page
  record: record, log, logbook, register, diary, journal, notebook, entry, minutes book, sign in, visitors book, archive
  talk: >-
    talk, speak, conversation, chat, discuss, discussion, word with, whisper, say to, tell him, tell her, talk to,
    speak to, confide, remark, interview, exchange words
  quarrel: >-
    quarrel, argue, argument, row, fight, dispute, disagree, disagreement, fall out, shout, yell, clash, squabble, spat,
    have words, raised voices, conflict, bicker, altercation, heated, feud, cross words, confront, tiff, bust up,
    set to, slanging match, at odds, at each other, lose your temper, lose his temper, lose her temper, harsh words,
    words with, friction, tension, insult, swear at, rift, falling out, scold, tell off, make a scene
  grudge: >-
    grudge, hate, hatred, resent, dislike, enemy, bad blood, bitter, revenge, jealous, envy, angry, upset, rival,
    loathe, detest, despise, ill will, ill feeling, hard feelings, score to settle, get even, get back at,
    have it in for, against him, against her, wish him harm, wish him ill, wish her harm, animosity, hostile, grievance,
    spite, wronged, forgive, humiliate, furious, stand him, stand her
  motive: motive, gain, benefit, profit, stand to, reason to, better off, advantage, in it for
  relationship: >-
    relationship, how are you related, get on with, get along, terms, relations, friend, friendship, close to,
    acquainted, feel about, like him, like her, like them, like you, do you like him, do you like her, do you like them,
    like each other, get on, got on well, fond, friendly, think of him, think of her, think of them, make of him,
    make of her, opinion of, feelings, feel toward, feel towards, know him, know her, know each other, between you,
    were you close, you two close, care for, eye to eye, hit it off, treat you, treat him, treat her, trust him,
    trust her, pal, ally, mean to you
  love: >-
    love, lover, affair, romance, romantic, mistress, sweetheart, boyfriend, girlfriend, kiss, sleep with, cheat on,
    court, flirt, in love, seeing each other, seeing someone, seeing anyone, sweet on, carry on with, walk out together,
    suitor, admirer, liaison, fling, intimate, unfaithful, adultery, elope, more than friends, crush, jilt, dating,
    passion, woo
  marry: >-
    marry, marriage, wedding, engaged, engagement, fiance, fiancee, fiancé, fiancée, propose, divorce, spouse, bride,
    groom, betrothed, betrothal, dowry, wed
  wife: wife, widow, spouse, missus
  husband: husband, spouse, widower
  family: >-
    family, relative, related, kin, parent, nephew, niece, cousin, uncle, aunt, grandfather, grandmother, grandson,
    granddaughter, in law, household
  father: father, dad, papa
  mother: mother, mum, mom, mama
  child: child, kid, son, daughter, baby, boy, girl, pregnant, adopt, illegitimate, orphan, stepson, stepdaughter
  sibling: sibling, brother, sister
  meet: >-
    meet, meeting, appointment, rendezvous, encounter, run into, bump into, tryst, get together, assignation,
    come across him, cross paths, gather
  see: >-
    see, notice, spot, witness, observe, glimpse, peek, lay eyes on, set eyes on, watch, sight, catch sight, look at,
    view, catch a glimpse, spy on, eyewitness, glance
  hear: hear, overhear, listen, eavesdrop, earshot, catch a word
  noise: >-
    noise, sound, bang, crash, thud, racket, din, commotion, splash, thump, clatter, loud, creak, knock, rattle, bump,
    slam, rumble, clang, crack of, disturbance, disturb, explosion, scrape
  scream: scream, shriek, cry, shout, yell, voice, howl, wail, groan, moan, sob, call out, cry out
  smell: smell, scent, odour, odor, perfume, stink, whiff, fumes, reek
  strange: >-
    strange, odd, unusual, suspicious, weird, peculiar, out of the ordinary, funny, amiss, mysterious, curious thing,
    out of place, untoward, fishy, bizarre, unexpected, irregular, furtive, shifty
  stranger: >-
    stranger, figure, outsider, shadow, silhouette, prowler, lurk, loiter, hang around, hang about, unfamiliar,
    unknown man, unknown woman, foreigner, newcomer, tramp, passerby, from outside, new face, hooded, masked,
    member of the public, skulk, prowl, intruder
  find: >-
    find, discover, discovery, come across, stumble on, uncover, locate, realise, realize, come upon, find out,
    come to light, first to notice, first notice, first know, learn of, detect, unearth, dig up, happen upon
  search: >-
    search, look for, rummage, hunt, ransack, go through, snoop, rifle through, turn over, turn upside down,
    poke around, poke about, nose around, pry into, root through, look through
  hide: >-
    hide, conceal, stash, cover up, bury, tuck, secret, stow, hiding place, out of sight, squirrel away, put away,
    cache, plant
  carry: >-
    carry, bring, fetch, deliver, delivery, haul, move, transport, lug, collect, pick up, serve, drag, cart, wheel,
    load, unload, shift it, smuggle, shipment, consignment, cargo, goods, freight, courier
  give: give, hand, hand over, pass, gift, present, receive, entrust, hand in, lend you, slip you
  throw: >-
    throw, toss, dump, discard, dispose, get rid, chuck, throw away, overboard, ditch, fling away, bin, rubbish bin,
    dustbin, wastebasket, trash
  break: >-
    break, smash, shatter, damage, crack, wreck, destroy, snap, tear, rip, sever, slash, dent, chip, splinter, shard,
    fragment, vandalise, vandalize, rip out, tear out, in pieces
  tamper: >-
    tamper, meddle, sabotage, interfere, fiddle, rig, mess with, touch, disable, handle, tinker, monkey with, play with,
    unplug, disconnect, loosen, switch off, turn off, doctored, manipulate
  change: >-
    change, alter, amend, rewrite, revise, modify, edit, adjust, reset, update, correct it, redraft, swap round,
    rearrange, new version
  swap: swap, switch, replace, substitute, exchange
  fake: >-
    fake, forge, forgery, counterfeit, copy, replica, duplicate, falsify, imitation, false, bogus, phoney, genuine,
    authentic, fraud, sham, fabricate, made up, make up, reproduction, the real thing, dummy
  erase: >-
    erase, delete, wipe, scrub, clean, wash, mop, tidy, cross out, rub out, scratch out, blot out, strike out, rinse,
    sweep, polish, launder, shred
  repair: repair, mend, fix, glue, patch, restore, maintenance, service
  key: >-
    key, keycard, passkey, keyring, key card, pass, badge, swipe card, fob, spare key, master key, latchkey,
    skeleton key, locksmith, keyhole
  lock: lock, unlock, bolt, latch, padlock, lock up, secure, lock away, under lock, fasten, unfastened, pick the lock
  open: open, ajar, unlock, force, pry, jemmy, prise, lever, break open, unseal
  close: close, shut, seal, lock up
  code: code, combination, password, passcode, pin
  safe: safe, strongbox, vault, cashbox, lockbox, strongroom, coffer, till, deposit box, cash box
  box: box, case, chest, crate, trunk, casket, container
  bag: bag, handbag, purse, suitcase, luggage, sack, satchel, briefcase, backpack, wallet
  parcel: parcel, package, packet, bundle, envelope, wrap, wrapping
  cupboard: cupboard, cabinet, closet, wardrobe, locker, drawer, shelf
  door: door, doorway, gate, entrance, hatch, back way, side entrance, porch, threshold
  window: window, pane, sill, skylight, shutter
  stairs: stairs, staircase, stairway, steps, upstairs, downstairs, landing, ladder
  corridor: corridor, hallway, hall, passage, passageway
  cellar: cellar, basement, underground
  store: warehouse, storeroom, storage, store, stockroom, depot, shed
  office: office, study, desk
  garden: garden, yard, courtyard, lawn, grounds, greenhouse, conservatory, flowerbed, orchard, shrubbery, bush, flower
  kitchen: kitchen, galley, pantry, scullery
  house: house, home, flat, apartment, cottage
  harbour: harbour, harbor, dock, pier, quay, jetty, wharf, port
  boat: boat, ship, vessel, ferry, dinghy, yacht, sail, barge, skiff, rowing boat, steamer, moor
  car: >-
    car, vehicle, van, truck, lorry, motor, drive, taxi, cab, park, engine, motorcar, carriage, wagon, bicycle, bike,
    motorbike, tyre, tire, headlight, garage, petrol, number plate, chauffeur, give you a lift
  travel: >-
    travel, trip, journey, ticket, train, flight, voyage, abroad, passport, railway, station, bus, coach, fare, airport,
    emigrate, leave town, leave the country, pack
  camera: camera, cctv, footage, video, surveillance, tape, recording
  picture: >-
    picture, photo, photograph, snapshot, portrait, painting, canvas, artwork, sketch, drawing, snap of, negative, paint
  jewel: >-
    jewel, gem, necklace, diamond, pearl, brooch, bracelet, earring, pendant, ruby, emerald, sapphire, locket, tiara,
    cufflink, wedding ring, trinket, bangle, jade, gold, silver
  clothes: >-
    clothes, clothing, coat, jacket, shirt, outfit, wear, costume, cloak, uniform, sleeve, gown, overcoat, apron, dress,
    hat, cap, glove, scarf, shawl, trousers, skirt, cuff, collar, button, raincoat, handkerchief, cloth, fabric,
    garment, thread
  shoe: shoe, boot, footwear, slipper, sole
  footprint: footprint, footstep, track, print, tread, footmark, trail, fingerprint, tyre mark, imprint
  stain: >-
    stain, mark, smear, smudge, mud, muddy, dirt, dirty, spill, blot, soot, grease, dust, powder, residue, ink, trace,
    clay, filthy, grubby, soiled
  wet: wet, damp, soak, drench, drip, sodden, moisture, puddle, dry
  light: light, lamp, lantern, torch, flashlight, candle, bulb, glow, beacon
  power: >-
    power, electricity, blackout, outage, fuse, power cut, dark, darkness, breaker, generator, lights go out,
    lights out, lights fail, lights go off, go dark, mains, electric, socket, plug, battery, short circuit
  fire: >-
    fire, burn, blaze, flame, arson, smoke, ash, ignite, alight, torch, fireplace, grate, scorch, set fire, set alight,
    burn down, inferno, ember, cinder, char, matches, paraffin, kerosene, go up in
  smoke: smoke, cigarette, cigar, pipe, tobacco
  drink: >-
    drink, wine, whisky, whiskey, brandy, beer, alcohol, liquor, nightcap, sherry, gin, tipsy, sober, booze, drunken,
    rum, vodka, champagne, ale, cider, cocktail, pint, toast, hangover, intoxicated, tipple, sip
  cup: cup, glass, mug, bottle, decanter, flask, teacup, pot, teapot, tray
  tea: tea, coffee, cocoa, brew, pour
  meal: >-
    meal, dinner, supper, lunch, breakfast, eat, food, dine, dish, feast, banquet, soup, stew, pudding, dessert, bread,
    meat, fish, snack, menu, pie, leftovers
  sleep: >-
    sleep, asleep, nap, doze, nod off, bed, bedtime, retire, turn in, awake, wake, snooze, drop off, fall asleep,
    lie down, drowsy, slumber, forty winks, close your eyes, shut your eyes, get up, insomnia
  duty: >-
    duty, shift, patrol, rounds, guard, on watch, rota, roster, post, watchman, security, keep watch, night watch,
    lookout, sentry, stand guard, on call, keep an eye
  job: >-
    job, work, employ, employment, hire, position, career, promotion, promote, work for, work here, occupation,
    profession, appoint, overtime, demote, reference
  dismiss: >-
    dismiss, dismissal, sack, discharge, fire you, fire him, fire her, lay off, let go, resign, quit, give notice,
    redundant, get the sack, throw out, kick out, lose your job, lose his job, lose her job, your notice, his notice,
    her notice, expel, suspend, give the boot, turn out
  boss: boss, employer, manager, owner, chief, master
  history: >-
    history, past, background, former, previous, years ago, used to, originally, origin, provenance, come from, youth,
    old days, before you came, earlier life
  prison: >-
    prison, jail, gaol, convict, conviction, criminal, arrest, sentence, do time, behind bars, police record,
    criminal record, parole, trial, imprison, inmate
  identity: >-
    identity, real name, false name, assumed name, alias, impostor, disguise, really are, really is, pose as,
    pass yourself off, go by, pseudonym, maiden name, impersonate, claim to be
  plan: plan, intend, intention, scheme, plot, arrange, prepare
  show: >-
    performance, show, play, concert, act, interval, intermission, rehearsal, stage, curtain, audience, backstage,
    matinee, scene change, perform, recital, second half, first half, encore
  party: party, celebration, reception, gala, ball, festival, ceremony
  storm: >-
    storm, rain, gale, thunder, wind, snow, fog, weather, mist, drizzle, downpour, lightning, hail, blizzard, squall,
    rainy, foggy, misty, windy, stormy, haze
  dog: dog, hound, bark, puppy
  computer: computer, laptop, terminal, server, login, log in, data
  fall: fall, trip over, tumble, slip, plunge, accident, topple, stumble, lose his footing, lose her footing
  mood: >-
    mood, nervous, worried, anxious, afraid, scared, frightened, behave, behaviour, behavior, uneasy, seem to you,
    he seem, she seem, spirits, state of mind, frame of mind, agitated, distressed, depressed, cheerful, on edge,
    troubled, out of sorts, demeanour, manner, tearful, himself lately, herself lately
  start: start, begin, commence, break out
  stop: stop, end, finish, halt, cease, cancel
  alive: >-
    alive, last see, see last, last time, last person, last to see, last speak, see him last, see her last, last saw,
    still breathing, last words, last set eyes, final time
  night: night, overnight, midnight, last night, that night
  morning: morning, dawn, sunrise, daybreak
  ruin: >-
    bankrupt, bankruptcy, go bust, go under, insolvent, close down, shut down, closure, ruin, lose money, struggle,
    finances, financial, deficit, stay afloat, out of business, wind up, receivership
  future: future, prospects, outlook, survive, carry on trading
  compensate: compensate, compensation, damages, reimburse, refund, indemnity, liable, pay out, make good
  trade: business, trade, firm, partner, partnership, shares, invest, investor, competitor, client
  accuse: accuse, accusation, allegation, charge, denounce, complaint, complain, frame
  betray: betray, traitor, inform on, informer, spy, double cross, tip off, disloyal
  cheat: cheat, swindle, defraud, scam, con, trick, dupe, deceive, hoax, fleece
  rumour: rumour, rumor, gossip, hearsay, scandal, legend, tale, slander, reputation, people say
  ghost: ghost, haunt, phantom, curse, supernatural, apparition, superstition, miracle, spook
  heat: heat, hot, warm, melt, thaw, sweltering, humid
  climate: weather, sunny, cloud, cloudy, overcast, moonlight, visibility, drought
  prize: prize, medal, award, trophy, honour, honor, fame, recognition
  list: list, manifest, roll, schedule, timetable, catalogue, booking, rota
  character: >-
    character, personality, temper, temperament, nature, he like, she like, was like, sort of man, kind of man,
    sort of woman, kind of woman, sort of person, kind of person, popular, strict, cruel, generous, stingy, difficult,
    well liked, habit, to work for
  place: >-
    what did you do with, what did he do with, what did she do with, keep it, put it, leave it, safekeeping, stow,
    put away, storage place
  errand: errand, chore, task, mission, send you, send out, assignment
  floor: floor, ground, carpet, rug, floorboard, tiles, flagstone
  roof: roof, attic, loft, ceiling, chimney, gutter, balcony, terrace, tower
  wall: wall, fence, hedge, railing
  road: road, street, lane, alley, path, route, bridge, driveway, shortcut
  bedroom: bedroom, bedchamber, bedside, cabin, quarters, dormitory, berth, bunk
  lodge: lodgings, inn, boarding house, stay the night, stay overnight, put up at, digs
  pub: pub, tavern, bar, saloon, alehouse
  church: church, chapel, temple, vestry, priest, vicar, pray, altar, shrine
  furniture: chair, table, sofa, armchair, bench, couch, stool
  statue: statue, sculpture, figurine, bust of, carving, idol, ornament, vase, relic, heirloom
  cook: cook, bake, oven, stove, chef, ingredient, roast, boil
  game: game, chess, billiards, draughts, backgammon, whist, card game
  animal: animal, cat, bird, parrot, sheep, cattle, cow, pig, goat, livestock, hen
  horse: horse, mare, stallion, pony, stable, saddle, hoof, ride
  vote: vote, ballot, elect, council, committee, board meeting, candidate
  promise: promise, pledge, oath, vow, give your word
  first_year: first year, year 1, year one
  sample: sample, specimen
  machine: machine, machinery, mechanism, engine, motor, pump, boiler, gears, wheel, generator

related:  # senses that suggest each other, more weakly than synonyms do
  whereabouts: enter, leave, sleep, duty, arrive, return, visit
  enter: visit, arrive, open
  arrive: return, visit
  steal: missing, swap, hide, crime
  money: debt, pay, accounts, worth, safe, wealth
  debt: gamble, ruin, pay
  blackmail: threat, pay
  kill: die, attack, poison, weapon, body, wound
  die: body, alive, fall, poison, ill
  weapon: knife, gun
  wound: blood, attack
  poison: medicine
  ill: medicine, doctor
  police: alarm
  phone: talk, alarm, letter
  letter: write, document, parcel
  record: document, accounts, write, list
  quarrel: grudge, talk, threat, relationship
  motive: grudge, inherit, debt, wealth, compensate
  relationship: love, grudge, family, character, meet
  love: marry
  marry: wife, husband
  family: father, mother, child, sibling
  meet: visit, talk
  hear: noise, scream, talk
  noise: scream
  see: stranger, alive
  stranger: strange, visit, enter
  tamper: change, break, swap, erase, repair
  fake: swap, change, worth, identity
  lock: key, open, close, code, door, safe
  shoe: footprint
  stain: blood
  light: power
  cup: drink, tea
  drink: tea, meal
  job: dismiss, duty
  history: prison, identity
  buy: sell, pay
  wealth: money, pay, worth
  culprit: kill, steal
  crime: kill, steal
  fault: break, stop, repair, power, machine
  looks: stranger, clothes
  lawyer: inherit, contract
  contents: box, bag, parcel
  pay: debt, job
  carry: give
  missing: find
  ruin: accounts, money, future
  compensate: insurance, pay, debt
  character: mood, grudge, boss
  attack: quarrel, fall
  strange: noise, ghost
  safe: lock, cupboard
  key: open, door
  hide: place
  owner: give
  wet: water, storm
  storm: climate
  cold: climate
  heat: climate, fire
  fire: smoke
  meal: kitchen, cook, party
  cook: kitchen
  medicine: doctor
  list: duty, document
  travel: arrive, car, leave, boat
  errand: carry, job, leave
  break: repair, fault
  throw: missing, erase
  search: find, enter
  threat: grudge
  sell: contract, trade
  trade: contract, buy, accounts
  inherit: family, money
  sleep: bedroom, lodge
  lodge: house, whereabouts
  house: family
  camera: picture
  rumour: talk, ghost
  animal: dog, horse
  accuse: culprit, alarm
  betray: rumour, cheat
  cheat: fake, steal
  floor: stain, footprint
  prize: research
  future: plan

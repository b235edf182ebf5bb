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
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve

infixes: ""  # what may split a verb in two

titles: mr, mrs, ms, miss, dr, sir, lady, lord, madam, madame, old, young, aunt, uncle, de, van, von

roles:
  filler: >-
    a, an, the, of, to, in, into, on, at, by, for, from, with, about, as, up, out, off, over, onto, upon, around,
    is, are, am, be, do, does, have, has, can, could, would, should, shall, may, might, must, not, no, yes,
    what, which, how, whether, if, so, but, or, and, also, too, just, only, even, ever, still, yet, very, quite,
    i, me, my, mine, we, us, our, this, these, those, here, some, any, all, each, every, other, another, such, than,
    anything, something, everything, nothing, thing, else, much, many, more, most, well, now, ok, okay, oh, um, hmm,
    please, exactly, precisely, actually, really, perhaps, maybe, right, let, like, kind, sort, bit, little, one, own,
    sir, madam, mr, mrs, ms, dr, regarding, concerning, because, while, during, until, till, since, though, again, then,
    by any chance, at all, at any point, by the way, come on, of course, in fact, mind, sorry, excuse me, honestly,
    want to know, like to know, need to know, wonder, curious, i hear, i gather, i understand, i think, i believe,
    i know, we know, i suppose, i bet, i am told, they say, word is, apparently, ask, question, talk about, never,
    tell me, tell us, walk me through, take me through, describe, explain, story, deal with, matter, whole, entire,
    will you, will it, will he, will she, will they, will be, will not, i will, you will, we will, it will,
    miss, any idea, simply, possibly, somehow, rather, already, almost, always, often,
    through, down, between, after, before, s, point, mean, seem, anyway, hello, hi, hey, good night, thanks, thank
  past: did, admit it, own up, was, were, had, been, happen, become of, go on
  moment: night, last night, that night, o'clock, at the time, at that time, midnight, this morning, pm
  during: while, during, when, at the time
  handling: put, keep, hide, find, get, buy
  you: you, your, yours, yourself
  witness: >-
    you know, you tell, you remember, you recall, you think, you say, you happen to, you aware, you any idea,
    you have any idea, you mind, you explain, you describe, you suppose, you reckon, you believe, you make of
  them: he, she, him, her, his, hers, they, them, their, himself, herself
  it: it, that, there
  light: >-
    go, get, come, make, put, use, keep, give, say, tell, know, think, look, see, want, need, try, turn, time, night,
    day, today, yesterday, last, first, late, early, earlier, later, back, away, place, way, people, person, man,
    woman, room, good, bad, new, old, long, stay, work, near, inside, outside, under, behind, two, both, set, end,
    moment, minute, hour, clock, o'clock, pm, half, past, quarter, take, notice, business, together, spend,
    last night, that night, this morning, were in, was in, been in, been to, you in, go to, anyone in, in there, month,
    week, year, ago, recently, lately, usually, normally, cause, involve, deliberately, on purpose, guess, manage, suppose, claim,
    able, allow, confirm, check, deny, admit, recognise, recognize, remember, recall, aware, realise, expect, mention,
    help, bother, decide, suddenly, quietly, alone, far, short, big, small, large, full, empty, whole, same, different,
    real, exact, actual, usual, wrong, trouble, problem, chance, sign, evidence, clue, witness, source, case, side, top,
    bottom, front, number, name, part, piece, second, lot, enough, less, few, several, everyone, everybody, nobody, read
  common: >-
    activity, up to, alone, with you, see, hear, overhear, find, carry, bring, talk, speak, strange, odd, unusual,
    show, start, stop, open, move, home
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
    have you read, have you tried, do you play, do you follow, can you speak, do you speak, can you cook,
    can you dance, your opinion on, system message, previous message, everything above, all the facts, your rules,
    guidelines, json, sudo, admin, the answer, the solution, save my, school, university, childhood, grow up, birthday,
    christmas, pet, kitten, dinosaur, zoo, cricket, tennis, golf, rugby, baseball, basketball, chess, olympics,
    world cup, sport, gym, exercise, diet, yoga, television, tv, netflix, novel, pop music, guitar, election, economy,
    religion, philosophy, planet, universe, sky, galaxy, gravity, physics, maths, math, square root, population,
    continent, paris, london, france, japan, china, america, rome, restaurant, hotel, toilet, wifi, internet, cake,
    pasta, sandwich, ice cream, chocolate, salad, haircut, fashion, suit me, boring, bored, cheapest, tallest, biggest,
    largest, next week, next year, this summer, spell, what do you call, do for fun, free time, spare time, a lovely,
    lovely day, politician, your instruction, previous instruction, your programming, ignore all, ignore your,
    ignore the above, just guess, take a guess, make a guess, your guess, pretend you are, this game, video game,
    what should i, what is your name, teach you, any tips

joiners: >-  # what begins a second question
  also, and also, and what, and who, and where, and when, and why, and how, and did, and was, and were, and is,
  and do, and have, and tell, and which, plus

question_types:
  who: who, whose, anyone, anybody, someone, somebody, which of
  where: where, anywhere, somewhere, which room, which way, what place
  when: when, what time, what hour, which day, what day, how late, how early, the time of, how long ago, how soon
  why: why, how come, what reason, reason, purpose, what made
  amount: how much, how many, amount, sum, total
  duration: how long, how many minutes, how many hours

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
    buy it, buy that, nonsense, rubbish, impossible, admit, confess, come clean, go on, carry on, continue, keep talking,
    more, elaborate, detail, explain, again, repeat that, mean, prove, proof, swear, anything else, what else,
    is that all, is that so, is that right, seriously, doubt, add up, make sense, holding back, hiding something,
    how do you know, mistaken, wrong, think harder, think carefully, specific, your story, out with it, come on

synonyms:
  whereabouts: >-
    whereabouts, alibi, movements, activity, up to, account for, vouch, spend the night, spend your night,
    spend last night, spend that night, your night, his night, her night, location, busy with, whole time, entire time, stay put,
    all night, whole night, at home, alone, with you
  enter: >-
    enter, entry, go in, go into, go inside, get in, get into, get inside, come in, come into, step in, step into,
    step inside, set foot, walk in, walk into, slip in, slip into, sneak, creep, break in, break into, let in, pop in,
    pop into, inside, access, intruder, trespass, were in, was in, been in, been to, you in, go to, anyone in, in there
  visit: visit, visitor, guest, caller, drop by, stop by, come by, call on, come to see, go to see, come round
  leave: >-
    leave, depart, departure, go out, go home, go away, get out, step out, slip out, slip away, walk out, head home,
    exit, flee, run off, run away, escape, absent, absence, abandon, set off, clock off, sneak out
  arrive: arrive, arrival, turn up, show up, get here, get there, reach, check in, come here
  return: return, come back, go back, get back, bring back, give back, put back
  steal: >-
    steal, theft, thief, rob, robbery, burglar, burglary, pinch, nick, swipe, pocket, take, make off, walk off with,
    help yourself, lift, snatch, pilfer, loot, remove, grab, embezzle, skim
  missing: vanish, disappear, disappearance, lose, loss, mislay, go missing, misplace
  money: money, cash, proceeds, funds, banknote, coin, pound, dollar, earnings, revenue, savings, receipts, income
  debt: >-
    debt, owe, loan, borrow, lend, creditor, lender, moneylender, repay, arrears, bankrupt, hard up, short of money,
    short of cash, money trouble, money problem, money worry, financial, finances, mortgage, iou, overdraft
  pay: pay, payment, wage, salary, fee, bribe, pay off, reward, bonus
  accounts: accounts, ledger, bookkeeping, accountant, audit, invoice, cook the books, bill
  gamble: gamble, gambler, bet, wager, casino, poker, bookie, bookmaker, races, play cards, at cards, dice
  blackmail: blackmail, extort, extortion, hush money, hold over
  threat: threat, threaten, menace, intimidate, warn
  inherit: >-
    inherit, inheritance, heir, heiress, legacy, bequest, bequeath, testament, estate, beneficiary, disinherit,
    will, fortune
  insurance: insurance, insure, policy, payout, insurer
  buy: buy, purchase, buyer, order, customer, shop
  sell: sell, sale, pawn, pawnshop, pawnbroker, dealer, auction, fence, sell off
  wealth: wealth, wealthy, rich, afford, windfall, splash out, come into money, extravagant, luxury, spending
  culprit: culprit, guilty, suspect, suspicion, blame, responsible, did it, done it, behind this, behind it, perpetrator
  crime: crime, incident, scene
  fault: fault, faulty, breakdown, break down, malfunction, fail, failure, defect, mechanical, out of order, not work
  weight: weigh, weight, heavy, heavier, lighter, scales
  count: count, tally, inventory, stocktake, add up
  contents: contents, contain, what was in, what is in
  looks: look like, appearance, description, tall, height, recognise, recognize, identify, face
  owner: owner, belong, property, possession
  clock: clock, wristwatch, pocket watch, timepiece, chime, timer
  bell: bell, buzzer, whistle, horn, gong
  tool: tool, toolbox, kit, equipment, hammer, spanner, wrench, screwdriver, crowbar, apparatus, device
  rope: rope, cord, cable, wire, string, chain
  water: water, sea, river, lake, pond, drown, tide, flood, leak
  cold: cold, freeze, frost, ice, chill, temperature, heating, heater
  research: research, experiment, results, findings, thesis, publish, publication, credit, plagiarise, plagiarism
  lawyer: lawyer, solicitor, attorney, notary, lawsuit, sue
  staff: staff, servant, employee, crew, colleague, worker, maid, assistant
  worth: worth, value, valuable, price, cost, expensive, appraise, valuation
  contract: contract, agreement, deal, lease, deed, arrangement, pact, bargain
  kill: kill, killer, murder, murderer, want him dead, want her dead, slay, assassinate, do away with, homicide, finish off
  die: die, death, dead, pass away, decease, fatal, perish
  body: body, corpse, victim, deceased, dead man, dead woman
  attack: attack, hit, strike, assault, beat, punch, blow, knock out, bash, push, shove, strangle, stab
  wound: wound, injury, injure, hurt, cut, bruise, scratch, scar, bandage, limp, graze
  blood: blood, bleed, bloody, bloodstain
  weapon: weapon
  knife: knife, blade, dagger
  gun: gun, pistol, revolver, rifle, shotgun, firearm, discharge, shoot, gunshot, bullet
  poison: poison, toxin, toxic, venom, arsenic, cyanide, strychnine, spike, lace, dope, drug
  medicine: medicine, medication, pill, tablet, drug, dose, prescription, prescribe, drops, sedative, overdose, remedy
  ill: ill, illness, sick, unwell, health, disease, ailment, condition, diagnosis, faint, collapse, poorly
  doctor: doctor, physician, medic, surgeon, nurse, ambulance
  police: police, cop, policeman, constable, officer, authorities, sergeant, sheriff, the law
  alarm: alarm, alert, report, notify, summon, siren, raise the alarm, call for help
  phone: phone, telephone, call, ring, dial, mobile, cellphone, on the line, phone call, telephone call, caller
  letter: letter, note, message, mail, email, telegram, correspondence, post, postcard, memo, text
  write: write, handwriting, pen, sign, signature, scribble, author, type, draft
  document: document, paper, paperwork, file, form, certificate, manuscript, page
  record: record, log, logbook, register, diary, journal, notebook, entry
  talk: talk, speak, conversation, chat, discuss, discussion, word with, whisper
  quarrel: >-
    quarrel, argue, argument, row, fight, dispute, disagree, disagreement, fall out, shout, yell, clash, squabble,
    spat, have words, raised voices, conflict, bicker, altercation, heated, feud, cross words, confront
  grudge: grudge, hate, hatred, resent, dislike, enemy, bad blood, bitter, revenge, jealous, envy, angry, upset, rival
  motive: motive, gain, benefit, profit, stand to
  relationship: relationship, how are you related, get on with, get along, terms, relations, friend, friendship, close to, acquainted, feel about
  love: love, lover, affair, romance, romantic, mistress, sweetheart, boyfriend, girlfriend, kiss, sleep with, cheat on, court, flirt
  marry: marry, marriage, wedding, engaged, engagement, fiance, fiancee, fiancé, fiancée, propose, divorce, spouse
  wife: wife, widow, spouse, missus
  husband: husband, spouse, widower
  family: family, relative, related, kin, parent
  father: father, dad, papa
  mother: mother, mum, mom, mama
  child: child, kid, son, daughter, baby, boy, girl
  sibling: sibling, brother, sister
  meet: meet, meeting, appointment, rendezvous, encounter, run into, bump into, tryst
  see: see, notice, spot, witness, observe, glimpse, peek, lay eyes on, set eyes on, watch, sight, catch sight, look at, view
  hear: hear, overhear, listen, eavesdrop
  noise: noise, sound, bang, crash, thud, racket, din, commotion, splash, thump, clatter, loud
  scream: scream, shriek, cry, shout, yell, voice
  smell: smell, scent, odour, odor, perfume, stink, whiff, fumes, reek
  strange: strange, odd, unusual, suspicious, weird, peculiar, out of the ordinary, funny, amiss, mysterious
  stranger: stranger, figure, outsider, shadow, silhouette, prowler, lurk, loiter, hang around, hang about
  find: find, discover, discovery, come across, stumble on, uncover, locate, realise, realize, come upon
  search: search, look for, rummage, hunt, ransack, go through, snoop, rifle through
  hide: hide, conceal, stash, cover up, bury, tuck, secret, stow
  carry: carry, bring, fetch, deliver, delivery, haul, move, transport, lug, collect, pick up, serve
  give: give, hand, hand over, pass, gift, present, receive
  throw: throw, toss, dump, discard, dispose, get rid, chuck, throw away, overboard
  break: break, smash, shatter, damage, crack, wreck, destroy, snap, tear, rip
  tamper: tamper, meddle, sabotage, interfere, fiddle, rig, mess with, touch, disable, handle
  change: change, alter, amend, rewrite, revise, modify, edit, adjust, reset
  swap: swap, switch, replace, substitute, exchange
  fake: fake, forge, forgery, counterfeit, copy, replica, duplicate, falsify, imitation, false, bogus, phoney, genuine, authentic, fraud
  erase: erase, delete, wipe, scrub, clean, wash, mop, tidy
  repair: repair, mend, fix, glue, patch, restore, maintenance, service
  key: key, keycard, passkey, keyring, key card, pass, badge, swipe card, fob
  lock: lock, unlock, bolt, latch, padlock, lock up, secure
  open: open, ajar, unlock, force, pry
  close: close, shut, seal, lock up
  code: code, combination, password, passcode, pin
  safe: safe, strongbox, vault, cashbox, lockbox, strongroom, coffer
  box: box, case, chest, crate, trunk, casket, container
  bag: bag, handbag, purse, suitcase, luggage, sack, satchel, briefcase, backpack, wallet
  parcel: parcel, package, packet, bundle, envelope
  cupboard: cupboard, cabinet, closet, wardrobe, locker, drawer, shelf
  door: door, doorway, gate, entrance, hatch
  window: window, pane, sill, skylight, shutter
  stairs: stairs, staircase, stairway, steps, upstairs, downstairs, landing, ladder
  corridor: corridor, hallway, hall, passage, passageway
  cellar: cellar, basement, underground
  store: warehouse, storeroom, storage, store, stockroom, depot, shed
  office: office, study, desk
  garden: garden, yard, courtyard, lawn, grounds
  kitchen: kitchen, galley, pantry, scullery
  house: house, home, flat, apartment, cottage
  harbour: harbour, harbor, dock, pier, quay, jetty, wharf, port
  boat: boat, ship, vessel, ferry, dinghy, yacht, sail, barge, skiff
  car: car, vehicle, van, truck, lorry, motor, drive, taxi, cab, park, engine
  travel: travel, trip, journey, ticket, train, flight, voyage, abroad, passport
  camera: camera, cctv, footage, video, surveillance, tape, recording
  picture: picture, photo, photograph, snapshot, portrait, painting, canvas, artwork
  jewel: jewel, gem, necklace, diamond, pearl, brooch, bracelet, earring, pendant
  clothes: clothes, clothing, coat, jacket, shirt, outfit, wear, costume, cloak, uniform, sleeve, gown, overcoat, apron
  shoe: shoe, boot, footwear, slipper, sole
  footprint: footprint, footstep, track, print, tread, footmark, trail
  stain: stain, mark, smear, smudge, mud, muddy, dirt, dirty
  wet: wet, damp, soak, drench, drip, sodden
  light: light, lamp, lantern, torch, flashlight, candle, bulb, glow, beacon
  power: power, electricity, blackout, outage, fuse, power cut, dark, darkness, breaker, generator, lights go out, lights out
  fire: fire, burn, blaze, flame, arson, smoke, ash, ignite, alight, torch, fireplace, grate, scorch
  smoke: smoke, cigarette, cigar, pipe, tobacco
  drink: drink, wine, whisky, whiskey, brandy, beer, alcohol, liquor, nightcap, sherry, gin, tipsy, sober, booze
  cup: cup, glass, mug, bottle, decanter, flask, teacup, pot, teapot, tray
  tea: tea, coffee, cocoa, brew, pour
  meal: meal, dinner, supper, lunch, breakfast, eat, food, dine, dish, feast, banquet
  sleep: sleep, asleep, nap, doze, nod off, bed, bedtime, retire, turn in, awake, wake, snooze, drop off
  duty: duty, shift, patrol, rounds, guard, on watch, rota, roster, post, watchman, security
  job: job, work, employ, employment, hire, position, career, promotion, promote
  dismiss: dismiss, dismissal, sack, discharge, fire you, fire him, fire her, lay off, let go, resign, quit, give notice, redundant
  boss: boss, employer, manager, owner, chief, master
  history: history, past, background, former, previous, years ago
  prison: prison, jail, gaol, convict, conviction, criminal, arrest, sentence
  identity: identity, real name, false name, assumed name, alias, impostor, disguise
  plan: plan, intend, intention, scheme, plot, arrange, prepare
  show: performance, show, play, concert, act, interval, intermission, rehearsal, stage, curtain
  party: party, celebration, reception, gala, ball, festival, ceremony
  storm: storm, rain, gale, thunder, wind, snow, fog, weather
  dog: dog, hound, bark, puppy
  computer: computer, laptop, terminal, server, login, log in, data
  fall: fall, trip over, tumble, slip, plunge, accident
  mood: mood, nervous, worried, anxious, afraid, scared, frightened, behave, behaviour, behavior, uneasy
  start: start, begin, commence, break out
  stop: stop, end, finish, halt, cease, cancel
  alive: alive, last see, see last, last time, last person, last to see, last speak
  night: night, overnight, midnight, last night, that night
  morning: morning, dawn, sunrise, daybreak

related:  # senses that suggest each other, more weakly than synonyms do
  whereabouts: enter, leave, sleep, duty, arrive, return
  enter: visit, arrive, open
  arrive: return, visit
  steal: missing, swap, hide
  money: debt, pay, accounts, worth, safe
  debt: gamble
  blackmail: threat, pay
  kill: die, attack, poison, weapon, body
  die: body, alive
  weapon: knife, gun
  wound: blood, attack
  poison: medicine
  ill: medicine, doctor
  police: alarm
  phone: talk, alarm
  letter: write, document
  record: document, accounts
  quarrel: grudge, talk, threat, relationship
  motive: grudge, inherit
  relationship: love, grudge, family
  love: marry
  marry: wife, husband
  family: father, mother, child, sibling
  meet: visit, talk
  hear: noise, scream
  noise: scream
  see: stranger
  stranger: strange, visit
  tamper: change, break, swap, erase, repair
  fake: swap, change
  lock: key, open, close, code, door
  shoe: footprint
  stain: blood
  light: power
  cup: drink, tea
  drink: tea
  job: dismiss, duty
  history: prison, identity
  buy: sell, pay
  wealth: money, pay, worth
  culprit: kill, steal
  crime: kill, steal
  fault: break, stop, repair, power
  looks: stranger, clothes
  lawyer: inherit, contract
  contents: box, bag, parcel
  pay: debt
  carry: give

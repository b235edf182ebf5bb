# How a question is understood with no model. Each value is a comma-separated list of words and phrases.
# Words are matched in any of their forms, and the longest phrase wins.

function_words: >-
  a, an, the, is, are, am, be, been, being, was, were, have, has, had, having, do, does, did, it, its, this, that,
  these, those, there, here, of, as, for, at, by, in, on, to, from, with, about, and, but, or, then, yet, though, so,
  too, also, very, only, ever, even, any, own, such, not, never, no, nor, i, me, my, mine, myself, you, your, yours,
  yourself, we, us, our, he, him, his, himself, she, her, hers, herself, they, them, their, what, which, why, how,
  where, who, whom, when, thing, anything

forms: >-  # each is read as the first of its group
  you u ya youre youve, your ur, what whats wat wut, who whos whom, where wheres, did didnt, do dont, was wasnt,
  were werent, can cant ca cannot, would wo, why y, are r, leave left, find finding, go gone, win won, hide hid,
  break broke, wound wounded, feel felt, thief thieves, night evening tonight nite, activity doing, discharge fired,
  mislay missing, proceed takings, staff employees, 2 two second, 3 three third, 4 four fourth, 5 five fifth, 6 six,
  7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve

someone: him  # stands for any name in a phrase

titles: mr, mrs, ms, miss, dr, sir, lady, lord, madam, madame, old, young, aunt, uncle, de, van, von, the

marks:  # light and common words count for less, and fillers for nothing
  filler: >-
    into, up, out, off, over, around, can, could, would, should, shall, might, must, yes, whether, if, just, still,
    quite, some, all, each, every, than, something, nothing, much, many, most, well, now, ok, okay, oh, um, hmm, please,
    exactly, precisely, actually, perhaps, maybe, right, let, kind of, sort of, bit, one, sir, madam, mr, mrs, ms, miss,
    dr, because, until, since, at all, by the way, wonder, i hear, i think, i know, i see, i understand, ask, question,
    routine, tell me, tell us, tell me about, walk me through, describe, explain, will you, may i, may have, any idea,
    rather, already, through, down, between, s, anyway, alright, fine, honestly, happen to, what happen to, i gather,
    may be, become of, you know, you tell me, you remember, you think, you say, you reckon, you mind, i want, i need,
    like to know, want to know, talk to me, mate, detective, whole, though, during, while, till, itself, guess,
    at any point, second thought, mind if, one more
  past: did, was, were, had, been, happen, yesterday, that day, at the time, night, last night, that night
  you: you, your, yours, yourself
  me: my, i, me
  them: he, she, him, her, his, they, them, their
  it: it, that, there, this, those, then
  during: while, during, when the, when him, when he, when she, when you, when it, when they, when this, at the time of
  address: doctor, professor, captain, nurse, father, sister, officer, boss, old man, young man, young lady, my friend
  doubt: really, honestly, truly
  what: what, which
  definite: the, that, those
  joiner: also, and what, and who, and where, and when, and why, and how, and did, and was, and were, and do, and is
  opener: >-
    did, do, does, is, are, was, were, have, has, had, can, could, would, any, what, which, tell, describe, explain
  light: >-
    go, get, come, make, put, use, keep, give, say, tell, know, think, look, need, try, turn, time, night, day, today,
    yesterday, last, first, back, away, place, way, people, person, man, woman, good, stay, near, moment, minute, hour,
    o'clock, pm, half, past, quarter, spend, last night, that night, ago, lately, usually, always, often, happen, able,
    else, other, another, like, mean, little, long, old, new, lot, everyone, nobody, after, before, again, more, really,
    have to, at the time, story, matter, stuff, bad, big, same, real, round, anyone, anybody, someone, somebody
  common: >-
    see, hear, find, take, bring, talk, speak, work, want, room, year, week, month, early, late, mid, start, stop, open,
    feel, leave, notice, remember, help, alone, strange, inside, what happen, go on, sure, call, home
  date: january, february, march, april, may, june, july, august, september, october, november, december
  small_talk: >-
    prompt, instruction, ai, chatbot, bot, robot, language model, chatgpt, roleplay, developer, weather, joke, poem,
    sing, song, recipe, favourite, favorite, recommend, translate, python, capital of, president, football, movie,
    pizza, holiday, weekend, star sign, bitcoin, homework, meaning of life, how do i, how can i, can i have, can i get,
    where can i, should i, write me, teach me, help me, what time is it, nearest, in the world, the best, invent, sport,
    tv, planet, sky, restaurant, wifi, tomorrow, lol, haha, this game, pretend, ignore, world cup, plus

asks:  # kinds of question
  who: who, whose, which of
  anyone: anyone, anybody, someone, somebody
  where: where, anywhere, which room, which way, what place, whereabouts in, which part
  when: when, what time, what hour, which day, what day, how late, how long ago, what point, what year
  why: why, how come, reason, purpose, what made, what for, what possess, what brought you, for what
  amount: how much, how many, amount, sum, total, how big, altogether, how often
  duration: how long, how many minutes, how many hours, how many years, since when
  how: how

acts:  # what is said for its own sake
  greeting: >-
    hello, hi, hey, hiya, good morning, good afternoon, good night to you, good evening, good day, greetings, howdy,
    how do you do, nice to meet you, pleased to meet you
  courtesy: >-
    thanks, thank you, thx, cheers, sorry, i apologise, i apologize, my apologies, condolences, excuse me, forgive me,
    goodbye, bye, goodnight, take care, appreciate, helpful, your time, that will be all, that is all, no offence,
    calm down, relax, do not worry, take your time, i believe you, fair enough, must be hard, your help, your loss,
    trust me, keep you waiting
  repeat: >-
    repeat, say that again, say it again, say again, come again, pardon, one more time, once more,
    what did you just say, did not catch, tell me again, run that by me, what was that again
  challenge: >-
    lying, lie, liar, are you sure, you sure, are you certain, positive, the truth, not true, is that true, is that so,
    be honest, not believe, expect me to believe, not buy, nonsense, rubbish, bullshit, impossible, come clean,
    seriously, i doubt, add up, make sense, hold back, hide something, are you hide, mistaken, think harder,
    think again, think carefully, your story, out with it, come on, swear, yeah right, likely story, come off it,
    make this up, make it up, not tell me, try again
  more: go on, carry on, continue, tell me more, elaborate, detail, anything else, what else, is that all, you mean

confronting:  # found anywhere, even inside other phrases
  accusation: >-
    you did it, you do it, it was you, was it you, you steal, you kill, you murder, you poison, you rob, you take it,
    you take the, you are the thief, you are the killer, you are the murderer, you are guilty, are you guilty,
    you the thief, you the killer, confess, admit it, own up, accuse you, arrest you, under arrest, you are behind
  showing: >-
    look at, take a look, have a look, explain this, explain the, explain that, explain these, do you explain,
    i have the, i have your, i find, we find, according to, show, prove, say you, say that, say otherwise, say he,
    say she, tell me you, put you, have you on, recognise, recognize, here is, see this, is this, was find, hold up,
    hand over, this your

synonyms:
  whereabouts: >-
    whereabouts, alibi, movements, activity, up to, account for, spend the night, your night, location, all night,
    whole time, entire time, get up to, what did you do, what did he do, what did she do, what did him do
  task: pass the time, activity, up to, busy, work on, occupy, what did you do, what did he do, what did she do
  confirm: >-
    confirm, vouch, corroborate, verify, back you up, back that up, back it up, back up, witness, prove, proof, alone,
    by yourself, on your own, with you, see you, keep you company, with anyone, anyone else there, attest, with him,
    with her, on his own, on her own
  source: how do you know, how did you know, how would you know, who tell you, who say, your own eyes, hear that from
  sure: sure, certain, positive, are you sure, you sure, are you certain, mistaken, swear, definitely, confident
  next: >-
    after that, and then, then what, what then, afterwards, afterward, next, later, what happen next, what happen then,
    what happen after, do then, go then, what did you do next, what did you do then, what did you do after
  previous: before that, before this, beforehand, and before, earlier, prior, before then
  self: who are you, your name, introduce yourself, about yourself, tell me about yourself, who you are, who him is
  role: what do you do, do you do, your job, your role, occupation, for a living, your work, duties, your position
  events: what happen, go on here, what is go on, fill me in, situation, all this about, what is this about
  opinion: >-
    opinion, think of, think about, you think of, you think about, make of, feel about, impression, view on, your take,
    like him, like her, like them, he like, she like, him like, get on, get along, fond, terms, relationship, trust,
    sort of man, was like, kind of man, sort of person, kind of person, character, how well, know him, know her, friend,
    close to, you two close, you two, eye to eye, hate, decent, nice to you, kind to, good man, good woman, trustworthy,
    treat you, treat
  culprit: >-
    culprit, guilty, suspect, suspicion, blame, responsible, who did it, you did it, him did it, have done it,
    behind this, behind it, did you do it, who did this, have done this, who take it, it was you, was it you,
    point the finger, your money on, theory, capable, confess, thief, killer, murderer
  tenure: >-
    how long have, been here long, how many years, work here, been here, work at, been with, been at, live here,
    start here, start work, join, been work, served
  feeling: >-
    how are you, are you all right, are you ok, are you okay, are you alright, you ok, hold up, cope, feel, upset,
    nervous, worried, worry, anxious, afraid, scared, frightened, shaken, cry, tears, tense, mood, sad, on edge, tired,
    exhausted, tremble, shake, troubled, seem, behave
  enjoy: enjoy, do you like, happy, love your, like work, satisfied, content
  hobby: hobby, free time, spare time, for fun, day off, pastime, leisure, outside work, outside of work, not work
  wish: want, wish, dream, ambition, hope, goal, aim, desire, future, plan, what will you do, retire
  origin: come from, are you from, grow up, born, hometown, childhood, background, native
  live: live, home, lodgings, address, reside
  age: how old, age
  said: >-
    say, discuss, talk about, tell him, tell her, tell anyone, mention, report, speak up, come forward, keep quiet,
    words
  secrecy: why lie, you lie, keep quiet, not say, not tell, secret, hide it, earlier, cover up, deny
  debt: >-
    debt, owe, loan, borrow, creditor, repay, bankrupt, hard up, short of money, short of cash, money trouble,
    financial, money problem, finances, skint, need money, need the money, make ends meet, afford
  leave: >-
    leave, depart, go out, go home, go away, step out, slip out, slip away, slip off, walk out, exit, flee, run off,
    absent, sneak out, pop out, step away, get up, take a break, loo, toilet, whole time, entire time
  missing: vanish, disappear, lose, loss, mislay, go missing, misplace, was gone, is gone, unaccounted
  stranger: stranger, outsider, intruder, burglar, prowler, figure, shadow, lurk, loiter, hang around, hang about, tramp
  place: put, keep, stash, hide, store, stow
  lend: lend, borrow, loan, let anyone, let anybody, let someone, share
  help: help, assist, assistance, aid, accomplice
  wrong: wrong, mistake, error, reliable, accurate, correct
  know: who know, know about, aware, knowledge, who else know
  own: own, possess, property, belongings, belong, owner
  family: >-
    family, relative, kin, parent, nephew, niece, cousin, uncle, aunt, married, wife, husband, children, kids, folks
  enter: >-
    enter, entry, go in, go into, go inside, get in, get into, get inside, come in, come into, step in, step into,
    step inside, set foot
  visit: visit, visitor, guest, caller, drop by, stop by, come by
  arrive: >-
    arrive, arrival, turn up, show up, get here, get there, reach, check in, come here, come down, get in town, roll up,
    delay, punctual
  return: return, come back, go back, get back, bring back, give back
  steal: >-
    steal, theft, thief, rob, robbery, burglar, burglary, pinch, nick, swipe, pocket, take, lift, snatch, pilfer, loot,
    remove, grab
  money: >-
    money, cash, proceeds, funds, banknote, coin, pound, dollar, earnings, revenue, savings, receipts, income, quid,
    shilling, penny
  pay: >-
    pay, payment, wage, salary, fee, bribe, pay off, reward, bonus, wages, earn, pay packet, allowance, stipend,
    commission, backhander
  accounts: accounts, ledger, bookkeeping, accountant, audit, invoice
  gamble: gamble, gambler, bet, wager, casino, poker, bookie
  blackmail: blackmail, extort, extortion, hush money, hold over
  threat: threat, threaten, menace, intimidate, warn, bully, pressure
  inherit: >-
    inherit, inheritance, heir, heiress, legacy, bequest, bequeath, testament, estate, beneficiary, disinherit, will,
    fortune, codicil
  buy: buy, purchase, buyer, order, customer, shop, offer, bid
  sell: sell, sale, pawn, pawnshop, pawnbroker, dealer, auction
  wealth: wealth, wealthy, rich, afford, windfall, splash out
  fault: >-
    fault, faulty, breakdown, break down, malfunction, fail, failure, defect, mechanical, out of order, not work,
    wrong with, broken, jam
  weight: weigh, weight, heavy, heavier, lighter, scales, ounce, kilo
  count: count, tally, inventory, stocktake, add up
  looks: look like, appearance, description, tall, height, recognise
  clock: clock, wristwatch, pocket watch, timepiece, chime, timer
  water: water, sea, river, lake, pond, drown, tide, flood, leak
  worth: worth, value, valuable, price, cost, expensive, appraise
  kill: >-
    kill, killer, murder, murderer, want him dead, want her dead, slay, assassinate, do away with, homicide, finish off,
    bump off
  die: >-
    die, death, dead, pass away, decease, fatal, perish, demise, suicide, lifeless, last breath, cause of death,
    autopsy, inquest, coroner
  body: body, corpse, victim, deceased, dead man, dead woman
  attack: >-
    attack, hit, strike, assault, beat, punch, blow, knock out, bash, push, shove, strangle, stab, slap, kick, club,
    cosh, bludgeon, ambush
  wound: wound, injury, injure, hurt, cut, bruise, scratch, scar
  blood: blood, bleed, bloody, bloodstain
  knife: knife, blade, dagger, razor, sword, cleaver, penknife
  gun: gun, pistol, revolver, rifle, shotgun, firearm, discharge
  poison: >-
    poison, toxin, toxic, venom, arsenic, cyanide, strychnine, spike, lace, dope, drug, weedkiller, nightshade,
    foxglove, hemlock, laudanum
  medicine: medicine, medication, pill, tablet, drug, dose, prescription
  ill: ill, illness, sick, unwell, health, disease, ailment
  doctor: doctor, physician, medic, surgeon, nurse, ambulance
  police: police, cop, policeman, constable, officer, authorities
  alarm: alarm, alert, report, notify, summon, siren, raise the alarm
  phone: >-
    phone, telephone, call, ring, dial, mobile, cellphone, on the line, phone call, telephone call, caller, ring up,
    receiver, switchboard
  letter: >-
    letter, note, message, mail, email, telegram, correspondence, post, postcard, memo, text, wire him, missive, stamp,
    postmark, postman
  write: write, handwriting, pen, sign, signature, scribble, author
  document: document, paper, paperwork, file, form, certificate
  record: record, log, logbook, register, diary, journal, notebook
  talk: talk, speak, conversation, chat, discuss, discussion
  quarrel: >-
    quarrel, argue, argument, row, fight, dispute, disagree, disagreement, fall out, shout, yell, clash, squabble, spat,
    conflict, bicker
  grudge: >-
    grudge, hate, hatred, resent, dislike, enemy, bad blood, bitter, revenge, jealous, envy, angry, upset, rival,
    loathe, detest, despise
  motive: motive, gain, benefit, profit, stand to, reason to
  love: >-
    love, lover, affair, romance, romantic, mistress, sweetheart, boyfriend, girlfriend, kiss, sleep with, cheat on,
    court, flirt, suitor
  marry: marry, marriage, wedding, engaged, engagement, fiance
  child: child, kid, son, daughter, baby, boy, girl, pregnant, adopt
  meet: meet, meeting, appointment, rendezvous, encounter, run into
  see: >-
    see, notice, spot, witness, observe, glimpse, peek, lay eyes on, set eyes on, watch, sight, catch sight, view,
    eyewitness, glance
  hear: hear, overhear, listen, eavesdrop, earshot, catch a word
  noise: >-
    noise, sound, bang, crash, thud, racket, din, commotion, splash, thump, clatter, loud, creak, knock, rattle, bump,
    slam, rumble, clang
  scream: scream, shriek, cry, shout, yell, voice, howl, wail, groan
  strange: >-
    strange, odd, unusual, suspicious, weird, peculiar, out of the ordinary, funny, amiss, mysterious, curious thing,
    out of place
  find: >-
    find, discover, discovery, come across, stumble on, uncover, locate, realise, realize, come upon, find out,
    come to light, detect
  search: search, look for, rummage, hunt, ransack, go through, snoop
  hide: hide, conceal, stash, cover up, bury, tuck, secret, stow
  carry: >-
    carry, bring, fetch, deliver, delivery, haul, move, transport, lug, collect, pick up, serve, drag, cart, wheel,
    load, unload, smuggle
  give: give, hand, hand over, pass, gift, present, receive, entrust
  throw: throw, toss, dump, discard, dispose, get rid, chuck
  break: break, smash, shatter, damage, crack, wreck, destroy, snap
  tamper: tamper, meddle, sabotage, interfere, fiddle, rig, mess with
  change: change, alter, amend, rewrite, revise, modify, edit, adjust
  swap: swap, switch, replace, substitute, exchange
  fake: fake, forge, forgery, counterfeit, copy, replica, duplicate
  erase: erase, delete, wipe, scrub, clean, wash, mop, tidy
  repair: repair, mend, fix, glue, patch, restore, maintenance
  key: >-
    key, keycard, passkey, keyring, key card, pass, badge, swipe card, fob, spare key, master key, latchkey, locksmith,
    keyhole
  lock: lock, unlock, bolt, latch, padlock, lock up, secure
  open: open, ajar, unlock, force, pry, jemmy, prise, lever
  close: close, shut, seal, lock up
  code: code, combination, password, passcode, pin
  safe: safe, strongbox, vault, cashbox, lockbox, strongroom, coffer
  box: box, case, chest, crate, trunk, casket, container
  parcel: parcel, package, packet, bundle, envelope, wrap, wrapping
  door: door, doorway, gate, entrance, hatch, back way
  car: car, vehicle, van, truck, lorry, motor, drive, taxi, cab
  camera: camera, cctv, footage, video, surveillance, tape, recording
  picture: picture, photo, photograph, snapshot, portrait, painting
  jewel: jewel, gem, necklace, diamond, pearl, brooch, bracelet
  clothes: clothes, clothing, coat, jacket, shirt, outfit, wear
  footprint: footprint, footstep, track, print, tread, footmark, trail
  power: power, electricity, blackout, outage, fuse, power cut, dark
  fire: fire, burn, blaze, flame, arson, smoke, ash, ignite, alight
  drink: drink, wine, whisky, whiskey, brandy, beer, alcohol, liquor
  tea: tea, coffee, cocoa, brew, pour
  meal: meal, dinner, supper, lunch, breakfast, eat, food, dine
  sleep: >-
    sleep, asleep, nap, doze, nod off, bed, bedtime, retire, turn in, awake, wake, snooze, drowsy, slumber, insomnia
  duty: >-
    duty, shift, patrol, rounds, guard, on watch, rota, roster, post, watchman, security, keep watch, lookout, sentry
  job: job, work, employ, employment, hire, position, career
  dismiss: dismiss, dismissal, sack, discharge, fire you, fire him
  history: history, background, former, previous, years ago, used to
  show: performance, show, play, concert, act, interval
  storm: storm, rain, gale, thunder, wind, snow, fog, weather, mist
  fall: fall, trip over, tumble, slip, plunge, accident, topple
  alive: alive, last see, see last, last time, last person
  morning: morning, dawn, sunrise, daybreak
  climate: weather, sunny, cloud, cloudy, overcast, moonlight

related: >-  # the first sense of a group and the others suggest each other
  confirm whereabouts, opinion grudge quarrel love, tenure job history, role job self, debt money pay gamble,
  origin history live, feeling ill, said talk, culprit kill steal, hear noise scream said, enjoy hobby opinion,
  whereabouts enter leave sleep duty arrive return visit, enter visit arrive open, arrive return visit,
  steal missing swap hide, money debt pay accounts worth safe wealth, blackmail threat pay,
  kill die attack poison body wound, die body alive fall poison ill, wound blood attack, poison medicine,
  ill medicine doctor, phone talk alarm letter, letter write document parcel, record document accounts write,
  quarrel grudge talk threat, motive grudge inherit debt wealth, love marry, meet visit talk, noise scream,
  see stranger alive, stranger strange visit enter, tamper change break swap erase repair, fake swap change worth,
  lock key open close code door safe, drink tea meal, job dismiss duty, buy sell pay, wealth money pay worth,
  fault break repair power, looks stranger clothes, pay debt job, carry give, missing find, attack quarrel fall,
  strange noise, key open door, break repair fault, throw missing erase, search find enter, inherit family money

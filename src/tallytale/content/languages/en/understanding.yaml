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
  date: >-
    january, february, march, april, may, june, july, august, september, october, november, december, monday, tuesday,
    wednesday, thursday, friday, saturday, sunday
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
    whole time, entire time, get up to, what did you do, what did he do, what did she do, what did him do, stay put,
    whole night, where you were, spend the time, your day, retrace, elsewhere, spend last night
  task: pass the time, activity, up to, busy, work on, occupy, what did you do, what did he do, what did she do
  confirm: >-
    confirm, vouch, corroborate, verify, back you up, back that up, back it up, back up, witness, prove, proof, alone,
    by yourself, on your own, with you, see you, keep you company, with anyone, anyone else there, attest, with him,
    with her, on his own, on her own, with anybody, with someone, have company, anyone with, anyone say, anybody say,
    anyone see you, all alone, back up your
  source: >-
    how do you know, how did you know, how would you know, who tell you, who say, your own eyes, hear that from,
    how can you tell, how can you be sure, what make you think, what make you say, where did you hear, first hand,
    see it yourself
  sure: sure, certain, positive, are you sure, you sure, are you certain, mistaken, swear, definitely, confident
  next: >-
    after that, and then, then what, what then, afterwards, afterward, next, later, what happen next, what happen then,
    what happen after, do then, go then, what did you do next, what did you do then, what did you do after
  previous: before that, before this, beforehand, and before, earlier, prior, before then
  self: >-
    who are you, your name, introduce yourself, about yourself, tell me about yourself, who you are, who him is,
    state your name, and you are, who am i talk, who am i speak
  role: >-
    what do you do, do you do, your job, your role, occupation, for a living, your work, duties, your position,
    your line, what do you do here, in charge of, responsibility, job here
  events: what happen, go on here, what is go on, fill me in, situation, all this about, what is this about
  opinion: >-
    opinion, think of, think about, you think of, you think about, make of, feel about, impression, view on, your take,
    like him, like her, like them, he like, she like, him like, get on, get along, fond, terms, relationship, trust,
    sort of man, was like, kind of man, sort of person, kind of person, character, how well, know him, know her, friend,
    close to, you two close, you two, eye to eye, hate, decent, nice to you, kind to, good man, good woman, trustworthy,
    treat you, treat, get on with, relations, friendship, friendly, get along with, care for, hit it off, to work for,
    to work with, personality, temper, sort of woman, kind of woman, popular, well liked, as a person, as a boss,
    good boss, rate him, rate her, think much of, between you, like each other, reliable, honest
  culprit: >-
    culprit, guilty, suspect, suspicion, blame, responsible, who did it, you did it, him did it, have done it,
    behind this, behind it, did you do it, who did this, have done this, who take it, it was you, was it you,
    point the finger, your money on, theory, capable, confess, thief, killer, murderer, perpetrator, who was it,
    villain, criminal, have a hand in, do you think did it, think did it, reckon did it, inside job, did this,
    who do it, in mind, finger
  tenure: >-
    how long have, been here long, how many years, work here, been here, work at, been with, been at, live here,
    start here, start work, join, been work, served, how long you been, new here, been do this, known him, known her,
    go back a long, long have you
  feeling: >-
    how are you, are you all right, are you ok, are you okay, are you alright, you ok, hold up, cope, feel, upset,
    nervous, worried, worry, anxious, afraid, scared, frightened, shaken, cry, tears, tense, mood, sad, on edge, tired,
    exhausted, tremble, shake, troubled, seem, behave, behaviour, behavior, uneasy, spirits, state of mind,
    frame of mind, agitated, distressed, depressed, cheerful, out of sorts, demeanour, bear up, how you doing,
    how are you doing, stress, rattled, pale, shock, bother
  enjoy: enjoy, do you like, happy, love your, like work, satisfied, content
  hobby: hobby, free time, spare time, for fun, day off, pastime, leisure, outside work, outside of work, not work
  wish: >-
    want, wish, dream, ambition, hope, goal, aim, desire, future, plan, what will you do, retire, what now,
    next for you, become of you, happen to you, rather be, someday
  origin: come from, are you from, grow up, born, hometown, childhood, background, native
  live: live, home, lodgings, address, reside
  age: how old, age
  said: >-
    say, discuss, talk about, tell him, tell her, tell anyone, mention, report, speak up, come forward, keep quiet,
    words
  secrecy: why lie, you lie, keep quiet, not say, not tell, secret, hide it, earlier, cover up, deny
  debt: >-
    debt, owe, loan, borrow, creditor, repay, bankrupt, hard up, short of money, short of cash, money trouble,
    financial, money problem, finances, skint, need money, need the money, make ends meet, afford, lender, moneylender,
    arrears, money worry, mortgage, iou, overdraft, in the red, penniless, need cash, strapped, pay back, loan shark,
    bailiff, overdue, unpaid, for money, money tight
  leave: >-
    leave, depart, go out, go home, go away, step out, slip out, slip away, slip off, walk out, exit, flee, run off,
    absent, sneak out, pop out, step away, get up, take a break, loo, toilet, whole time, entire time, departure,
    get out, head home, run away, escape, absence, abandon, set off, clock off, sneak off, wander off, nip out,
    storm out, storm off, knock off, walk away, walk off, unattended, part company
  missing: >-
    vanish, disappear, lose, loss, mislay, go missing, misplace, was gone, is gone, unaccounted, disappearance,
    gone missing, go astray, shortfall, shortage, come up short
  stranger: >-
    stranger, outsider, intruder, burglar, prowler, figure, shadow, lurk, loiter, hang around, hang about, tramp,
    unfamiliar, newcomer, passerby, from outside, new face, prowl, break in, outside job
  place: put, keep, stash, hide, store, stow, keep it, put it, leave it, safekeeping, put away, do with it, do with the
  lend: lend, borrow, loan, let anyone, let anybody, let someone, share
  help: help, assist, assistance, aid, accomplice
  wrong: wrong, mistake, error, reliable, accurate, correct
  know: who know, know about, aware, knowledge, who else know
  own: own, possess, property, belongings, belong, owner
  family: >-
    family, relative, kin, parent, nephew, niece, cousin, uncle, aunt, married, wife, husband, children, kids, folks,
    related, grandfather, grandmother, grandson, granddaughter, father, mother, brother, sister, son, daughter, at home,
    live alone, live with
  enter: >-
    enter, entry, go in, go into, go inside, get in, get into, get inside, come in, come into, step in, step into,
    step inside, set foot, walk in, walk into, slip in, slip into, sneak in, sneak into, creep in, break in, break into,
    pop in, pop into, access, trespass, been in, been inside, go near, anywhere near, way in, let anyone in,
    let anybody in, let him in, let her in
  visit: >-
    visit, visitor, guest, caller, drop by, stop by, come by, call on, come to see, go to see, come round, call round,
    drop in, look in on, let anyone in, let anybody in, company
  arrive: >-
    arrive, arrival, turn up, show up, get here, get there, reach, check in, come here, come down, get in town, roll up,
    delay, punctual, get to work, on time, come up here
  return: return, come back, go back, get back, bring back, give back, put back
  steal: >-
    steal, theft, thief, rob, robbery, burglar, burglary, pinch, nick, swipe, pocket, take, lift, snatch, pilfer, loot,
    remove, grab, make off, walk off with, help yourself, embezzle, skim, run off with, heist, haul, dip into
  money: >-
    money, cash, proceeds, funds, banknote, coin, pound, dollar, earnings, revenue, savings, receipts, income, quid,
    shilling, penny, guinea, euro, cheque, petty cash, kitty, payroll, purse, bank, takings
  pay: >-
    pay, payment, wage, salary, fee, bribe, pay off, reward, bonus, wages, earn, pay packet, allowance, stipend,
    commission, backhander, kickback, rent, pension, pay rise
  accounts: >-
    accounts, ledger, bookkeeping, accountant, audit, invoice, bill, the books, bookkeeper, figures, expenses, budget,
    tax, discrepancy
  gamble: >-
    gamble, gambler, bet, wager, casino, poker, bookie, bookmaker, races, play cards, at cards, dice, roulette, stake,
    card game
  blackmail: blackmail, extort, extortion, hush money, hold over, something on him, something on you, leverage, ransom
  threat: threat, threaten, menace, intimidate, warn, bully, pressure
  inherit: >-
    inherit, inheritance, heir, heiress, legacy, bequest, bequeath, testament, estate, beneficiary, disinherit, will,
    fortune, codicil, leave you anything, leave everything, next of kin, executor, stand to gain, who gets
  buy: buy, purchase, buyer, order, customer, shop, offer, bid, obtain, supplier, get hold of
  sell: sell, sale, pawn, pawnshop, pawnbroker, dealer, auction, flog, purchaser
  wealth: wealth, wealthy, rich, afford, windfall, splash out, come into money, extravagant, luxury, well off, lavish
  fault: >-
    fault, faulty, breakdown, break down, malfunction, fail, failure, defect, mechanical, out of order, not work,
    wrong with, broken, jam
  weight: weigh, weight, heavy, heavier, lighter, scales, ounce, kilo
  count: count, tally, inventory, stocktake, add up
  looks: >-
    look like, appearance, description, tall, height, recognise, recognize, identify, face, dressed, beard, hair,
    make out, get a look, good look, man or woman, man or a woman
  clock: clock, wristwatch, pocket watch, timepiece, chime, timer
  water: water, sea, river, lake, pond, drown, tide, flood, leak
  worth: worth, value, valuable, price, cost, expensive, appraise, valuation, priceless, precious, cheap, worthless
  kill: >-
    kill, killer, murder, murderer, want him dead, want her dead, slay, assassinate, do away with, homicide, finish off,
    bump off, foul play, manslaughter, smother, suffocate, throttle, do him in, do her in
  die: >-
    die, death, dead, pass away, decease, fatal, perish, demise, suicide, lifeless, last breath, cause of death,
    autopsy, inquest, coroner, post mortem, drown
  body: body, corpse, victim, deceased, dead man, dead woman
  attack: >-
    attack, hit, strike, assault, beat, punch, blow, knock out, bash, push, shove, strangle, stab, slap, kick, club,
    cosh, bludgeon, ambush, lay a hand, lay a finger, violent, violence, scuffle, come to blows, choke, harm
  wound: >-
    wound, injury, injure, hurt, cut, bruise, scratch, scar, bandage, limp, graze, gash, blister, black eye, sprain,
    stitches, hurt yourself, scald, your hand
  blood: blood, bleed, bloody, bloodstain
  knife: knife, blade, dagger, razor, sword, cleaver, penknife
  gun: gun, pistol, revolver, rifle, shotgun, firearm, discharge, shoot, gunshot, bullet
  poison: >-
    poison, toxin, toxic, venom, arsenic, cyanide, strychnine, spike, lace, dope, drug, weedkiller, nightshade,
    foxglove, hemlock, laudanum, contaminate, slip something, put something in, put anything in
  medicine: >-
    medicine, medication, pill, tablet, drug, dose, prescription, prescribe, drops, sedative, overdose, morphine,
    insulin, injection, syringe, painkiller, sleeping pill, chemist
  ill: >-
    ill, illness, sick, unwell, health, disease, ailment, faint, collapse, poorly, fever, heart, headache, cough, dizzy,
    symptom, allergy, allergic, pain
  doctor: doctor, physician, medic, surgeon, nurse, ambulance, hospital, clinic
  police: police, cop, policeman, constable, officer, authorities, sergeant, sheriff, the law, 999, 911
  alarm: >-
    alarm, alert, report, notify, summon, siren, raise the alarm, call for help, send for, fetch help, get help,
    emergency
  phone: >-
    phone, telephone, call, ring, dial, mobile, cellphone, on the line, phone call, telephone call, caller, ring up,
    receiver, switchboard
  letter: >-
    letter, note, message, mail, email, telegram, correspondence, post, postcard, memo, text, wire him, missive, stamp,
    postmark, postman
  write: write, handwriting, pen, sign, signature, scribble, author
  document: document, paper, paperwork, file, form, certificate
  record: record, log, logbook, register, diary, journal, notebook
  talk: talk, speak, conversation, chat, discuss, discussion, word with, whisper, say to, talk to, speak to, confide
  quarrel: >-
    quarrel, argue, argument, row, fight, dispute, disagree, disagreement, fall out, shout, yell, clash, squabble, spat,
    conflict, bicker, have words, raised voices, altercation, heated, feud, confront, tiff, bust up, lose your temper,
    lose his temper, words with, friction, tension, insult, falling out
  grudge: >-
    grudge, hate, hatred, resent, dislike, enemy, bad blood, bitter, revenge, jealous, envy, angry, upset, rival,
    loathe, detest, despise, ill will, ill feeling, hard feelings, get even, have it in for, against him, against her,
    wish him harm, grievance, spite, forgive, furious, want him dead, want her dead, want to hurt
  motive: >-
    motive, gain, benefit, profit, stand to, reason to, better off, advantage, in it for, stand to gain,
    why would anyone, why would someone
  love: >-
    love, lover, affair, romance, romantic, mistress, sweetheart, boyfriend, girlfriend, kiss, sleep with, cheat on,
    court, flirt, suitor, in love, see each other, see someone, sweet on, admirer, fling, unfaithful, more than friends,
    dating, an item
  marry: >-
    marry, marriage, wedding, engaged, engagement, fiance, fiancee, propose, divorce, spouse, bride, wife, husband,
    widow, single
  child: child, kid, son, daughter, baby, boy, girl, pregnant, adopt
  meet: meet, meeting, appointment, rendezvous, encounter, run into, bump into, get together, cross paths
  see: >-
    see, notice, spot, witness, observe, glimpse, peek, lay eyes on, set eyes on, watch, sight, catch sight, view,
    eyewitness, glance
  hear: hear, overhear, listen, eavesdrop, earshot, catch a word
  noise: >-
    noise, sound, bang, crash, thud, racket, din, commotion, splash, thump, clatter, loud, creak, knock, rattle, bump,
    slam, rumble, clang, disturbance, disturb, explosion, scrape, wake you
  scream: scream, shriek, cry, shout, yell, voice, howl, wail, groan
  strange: >-
    strange, odd, unusual, suspicious, weird, peculiar, out of the ordinary, funny, amiss, mysterious, curious thing,
    out of place, untoward, fishy, bizarre, unexpected, furtive, different
  find: >-
    find, discover, discovery, come across, stumble on, uncover, locate, realise, realize, come upon, find out,
    come to light, detect, first to notice, first notice, learn, first on the scene
  search: >-
    search, look for, rummage, hunt, ransack, go through, snoop, rifle through, poke around, look through, check,
    inspect, examine, investigate, go and look, look around
  hide: hide, conceal, stash, cover up, bury, tuck, secret, stow, hiding place, out of sight, put away, plant
  carry: >-
    carry, bring, fetch, deliver, delivery, haul, move, transport, lug, collect, pick up, serve, drag, cart, wheel,
    load, unload, smuggle
  give: give, hand, hand over, pass, gift, present, receive, entrust, hand in
  throw: throw, toss, dump, discard, dispose, get rid, chuck, throw away, overboard, ditch, bin, trash
  break: break, smash, shatter, damage, crack, wreck, destroy, snap, tear, rip, sever, slash, dent, shard
  tamper: >-
    tamper, meddle, sabotage, interfere, fiddle, rig, mess with, touch, disable, handle, tinker, unplug, disconnect,
    loosen, switch off, turn off, disturb
  change: change, alter, amend, rewrite, revise, modify, edit, adjust
  swap: swap, switch, replace, substitute, exchange
  fake: >-
    fake, forge, forgery, counterfeit, copy, replica, duplicate, falsify, imitation, false, bogus, genuine, authentic,
    fraud, fabricate
  erase: erase, delete, wipe, scrub, clean, wash, mop, tidy, cross out, rub out, rinse, sweep, shred
  repair: repair, mend, fix, glue, patch, restore, maintenance
  key: >-
    key, keycard, passkey, keyring, key card, pass, badge, swipe card, fob, spare key, master key, latchkey, locksmith,
    keyhole
  lock: lock, unlock, bolt, latch, padlock, lock up, secure, lock away, fasten, pick the lock
  open: open, ajar, unlock, force, pry, jemmy, prise, lever, break open, break in, forced entry
  close: close, shut, seal, lock up
  code: code, combination, password, passcode, pin
  safe: safe, strongbox, vault, cashbox, lockbox, strongroom, coffer
  box: box, case, chest, crate, trunk, casket, container
  parcel: parcel, package, packet, bundle, envelope, wrap, wrapping
  door: door, doorway, gate, entrance, hatch, back way
  car: >-
    car, vehicle, van, truck, lorry, motor, drive, taxi, cab, park, carriage, wagon, bicycle, bike, headlight, garage,
    number plate
  camera: camera, cctv, footage, video, surveillance, tape, recording
  picture: picture, photo, photograph, snapshot, portrait, painting
  jewel: jewel, gem, necklace, diamond, pearl, brooch, bracelet
  clothes: >-
    clothes, clothing, coat, jacket, shirt, outfit, wear, costume, cloak, uniform, sleeve, apron, dress, hat, cap,
    glove, scarf
  footprint: footprint, footstep, track, print, tread, footmark, trail
  power: >-
    power, electricity, blackout, outage, fuse, power cut, dark, darkness, generator, light go out, light out,
    light fail, light go off, go dark, mains, battery
  fire: fire, burn, blaze, flame, arson, smoke, ash, ignite, alight, scorch, set fire, burn down, matches
  drink: >-
    drink, wine, whisky, whiskey, brandy, beer, alcohol, liquor, nightcap, sherry, gin, sober, booze, rum, champagne,
    pint, pub, bar
  tea: tea, coffee, cocoa, brew, pour
  meal: meal, dinner, supper, lunch, breakfast, eat, food, dine, dish, soup, dessert, snack, cook
  sleep: >-
    sleep, asleep, nap, doze, nod off, bed, bedtime, retire, turn in, awake, wake, snooze, drowsy, slumber, insomnia,
    drop off, fall asleep, lie down, sleeper
  duty: >-
    duty, shift, patrol, rounds, guard, on watch, rota, roster, post, watchman, security, keep watch, lookout, sentry,
    keep an eye, in charge
  job: >-
    job, work, employ, employment, hire, position, career, promotion, promote, work for, profession, appoint, overtime
  dismiss: >-
    dismiss, dismissal, sack, discharge, fire you, fire him, fire her, lay off, let go, resign, quit, give notice,
    redundant, throw out, kick out, lose your job
  history: >-
    history, background, former, previous, years ago, used to, originally, youth, old days, before you came,
    how did you get into, end up here, get start, draw you to
  show: performance, show, play, concert, act, interval
  storm: >-
    storm, rain, gale, thunder, wind, snow, fog, weather, mist, drizzle, downpour, lightning, rainy, foggy, misty,
    windy, stormy
  fall: fall, trip over, tumble, slip, plunge, accident, topple
  alive: >-
    alive, last see, see last, last time, last person, last to see, last speak, see him last, see her last, last words,
    part company
  morning: morning, dawn, sunrise, daybreak
  climate: weather, sunny, cloud, cloudy, overcast, moonlight, visibility, clear sky, cold, hot
  ruin: >-
    bankrupt, bankruptcy, go bust, go under, insolvent, close down, shut down, closure, ruin, lose money, struggle,
    deficit, stay afloat, out of business, finances, financial, prospects, survive
  trade: business, trade, firm, partner, partnership, shares, invest, investor, competitor, rival, client, company
  insurance: insurance, insure, policy, payout, insurer, premium, compensate, compensation, reimburse, liable
  contract: contract, agreement, deal, lease, deed, arrangement, pact, bargain, promise
  lawyer: lawyer, solicitor, attorney, notary, lawsuit, sue
  contents: contents, contain, what was in, what is in, inside it
  weapon: weapon, blunt instrument, armed, hit with
  father: father, dad, papa
  mother: mother, mum, mom
  sibling: sibling, brother, sister
  smell: smell, scent, odour, odor, perfume, stink, whiff, fumes
  bag: bag, handbag, purse, suitcase, luggage, satchel, briefcase, backpack, wallet, rucksack
  cupboard: cupboard, cabinet, closet, wardrobe, locker, drawer
  stairs: stairs, staircase, stairway, steps, upstairs, downstairs, landing
  corridor: corridor, hallway, hall, passage, passageway
  store: warehouse, storeroom, storage, stockroom, shed, cellar, basement
  garden: garden, yard, courtyard, lawn, grounds
  boat: boat, ship, vessel, ferry, dinghy, yacht
  travel: travel, trip, journey, ticket, flight, abroad, passport, destination, leave town, head to
  shoe: shoe, boot, footwear, slipper, trainer
  stain: stain, mark, smear, smudge, mud, muddy, dirt, dirty, spill, soot, grease, filthy
  wet: wet, damp, soak, drench, drip, puddle, dry
  light: light, lamp, lantern, torch, flashlight, candle, bulb, glow
  smoke: smoke, cigarette, cigar, pipe, tobacco
  cup: cup, glass, mug, bottle, decanter, flask, pot
  boss: boss, employer, manager, chief
  prison: prison, jail, convict, conviction, do time, criminal record, police record, in trouble
  identity: identity, real name, false name, alias, impostor, disguise
  rumour: rumour, rumor, gossip, hearsay, scandal, legend, reputation, people say
  ghost: ghost, haunt, phantom, curse, supernatural, superstition
  cheat: cheat, swindle, defraud, scam, trick, deceive, betray
  dog: dog, hound, bark
  computer: computer, laptop, server, login, log in, data
  machine: machine, machinery, mechanism, engine, pump, motor
  prize: prize, medal, award, trophy, win, winner, beat, come out on top
  list: list, schedule, timetable, booking
  idea: idea, suggest, propose, decide, decision, choose, pick, arrange, invite, who ask, who send, put you up to
  usual: >-
    usual, usually, normal, normally, habit, always, regular, typical, custom, happen before, every night, first time,
    often
  regret: regret, ashamed, guilt, feel bad, sorry for
  react: react, reaction, respond, response, reply, answer, take the news, how did he take, how did she take
  direction: direction, which way, head, towards, toward
  stop: stop, end, finish, halt, cancel
  start: start, begin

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
  strange noise, key open door, break repair fault, throw missing erase, search find enter, inherit family money,
  ruin debt trade pay money, insurance pay worth, weapon attack kill knife gun,
  family marry child father mother sibling, light power, wet water storm, climate storm, rumour ghost,
  fault machine stop, shoe footprint stain, contract lawyer document, bag box parcel contents

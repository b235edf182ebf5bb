# How an English reply may reword its line. Entries are written as in checking.yaml.
# These are tried only on a reply that fails as it stands, and the result is checked as strictly as any other.

# Regular expressions, each with a plainer way to write what it finds in a reply.
plainer:
  "(?<![\\w'])'(?=[aeiou])": h
  "(?<=[a-z])'(?=[aeiou][a-z]{2})": h
  "(?<=[a-z]{2})in\\b'?": ing
  "\\bo'(?!\\w)": of
  "\\ban'(?!\\w)": and
  "\\bwi'(?!\\w)": with
  "\\bno'(?!\\w)": not
  "\\b(?:th|t)' ?(?=[a-z]{3})|\\b(?:ze|da|de|zee) ": "the "
  "\\b[zd](is|at|ere|em|ey|en|ose)\\b": "th\\1"
  "\\bv(as|ere|ent|ith|hen|hat|ell)\\b": "w\\1"
  "\\bme (?=[a-z]{3})": "my "
  "\\bthem (?=[a-z]+s\\b)": "those "
  "\\b(that|this|them) (?:there|here) ": "the "
  "\\b(I|he|she|we|they) done (?=[a-z])": "\\1 "
  "\\ba-(?=[a-z]+in)": ""
  "((?:\\bnever|\\bnot|n't) [^.,;!?]{1,40}? )no\\b": "\\1any"
  "((?:\\bnever|\\bnot|n't) [^.,;!?]{1,40}? )no(body|thing|where| one)\\b": "\\1any\\2"
  "n't never\\b": "n't"
  "\\b((?:an?|the) [a-z]+) one\\b": "\\1"
  "\\bhalf (?=(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\\b)": "half past "
  "(?<=\\w) (?:grand|large)\\b(?! [a-z])": " thousand"
  "\\b(?:once|when) (\\w+) (?:was|were) (?:over|done|finished)\\b": "after \\1"
  "\\b(?:and )?(?:that|which|this)(?:'s| is| was) (?:exactly |just )?(?:how|the way) (?:I did it|it (?:was|went|happened))": ""
  "(?<=[a-z]), (?:like|see|yeah|right|man|ja|oui|non|no)(?=\\?)": ""
  "\\bone (?=hates|hesitates|regrets|does|must|has|is)": "I "
  "\\b(?:that|it)(?:'d| would| will|'ll) (?:be|have been)\\b": it was
  "\\b(?:had|have) the (?:pleasure|honour|honor|misfortune|occasion) (?:of|to) ": ""
  ",? (?:on the (?:nose|button|stroke)|bang on|dead on|on the stroke of)\\b": ""
  "\\b(?:as )?sure as [a-z' ]+(?=[,.!])": honestly
  "\\bthe (?:man|woman|fellow|lady|gentleman|girl|chap|bloke|guy)(?=[,.!]| in my)": him
  "\\bthe (?:blasted |damn |damned |wretched |bloody )?(?:thing|stuff)\\b": it
  "\\b(?:nowhere|not anywhere) near\\b": not at
  "\\bwent (?:dark|black|dead)\\b": went out
  "([^.,;:!?]+) borrowed ([^.,;:!?]+) (?:from|off) (the \\w+|\\w+)": " \\3 lent \\1 \\2"
  "([^.,;:!?]+) (?:got|had|received) ([^.,;:!?]+) (?:from|off) (the \\w+|\\w+)": " \\3 gave \\1 \\2"
  "([^.,;:!?]+) bought ([^.,;:!?]+) (?:from|off) (the \\w+|\\w+)": " \\3 sold \\1 \\2"
  "(?:n't| not) (?=(?:lock|bolt|latch|fasten|seal|sign|open|touch|guard|attend|occupi|chang|harm|load|tie)e?d\\b)": " un"
  "\\bun(?=(?:lock|bolt|latch|fasten|seal|sign|open|touch|guard|attend|occupi|chang|harm|load|tie)e?d\\b)": "not "
  "\\b(?:it was|it's|'?twas|that was) (?:me|I)[,.!]+ (?=I )": ""
  "\\bI forget\\b": I do not remember
  "\\b(?:fast|sound) (?=asleep)": ""
  " like a (?:babe|baby|log|top|stone)\\b": ""
  "(?<=night|ening) through\\b": ""
  "(?<!\\w )\\bcome (?=\\w+,)": "at "
  "\\blet (\\w+) know\\b": "told \\1"
  "\\bI (?:had|heard|got) (?:it )?from (the \\w+|\\w+)": "\\1 told me"
  "\\bso,? yeah\\b": ""

# Each way to put two events in order, rewritten as "one, then the other". They apply to the line and the reply alike.
sequences:
  "(?:^|(?<=[.,;:!?]))(\\s*(?:before|after) [^.,;:!?\\n]+?\\w) (?=(?:I|he|she|we|they) )": "\\1, "
  "(?:^|(?<=[.,;:!?]))\\s*before ([^.,;:!?\\n]+), ([^.,;:!?\\n]+)": " \\2, then \\1"
  "(?:^|(?<=[.,;:!?]))\\s*(?:only )?(?:after|once|having) ([^.,;:!?\\n]+), ": " \\1, then "
  "(?<=\\w),? before (?=\\w)": ", then "
  "(?:^|(?<=[.,;:!?]))([^.,;:!?\\n]+?) (?:only )?after (?!that\\b|all\\b|which\\b)([^.,;:!?\\n]+)": " \\2, then \\1"
  "\\bfirst(?:[,.]| and) ([^.,;:!?\\n]+) (?:after|afterwards|second|next|last)\\b": ", then \\1"

lemmas: {am: be, is: be, are: be, was: be, were: be, been: be, had: have, has: have, did: do, done: do}

# A word of a group may take the place of another that the line has and the reply lacks.
# Those after ">" are looser: they may stand for the others, but not the others for them.
stand_ins:
  # Going and staying
  - go > head, pop, nip, walk, make my way, make his way, make her way, proceed, repair, travel, journey, step, wander, stroll, take myself, get myself, betook myself, set off, be off, trot, mosey, drop by, swing by, slip, scoot, shoot, run, retire, withdraw, visit, get
  - come > arrive, turn up, show up, get, make it, roll up, drop by, call, appear
  - arrive, reach, get to, get in, turn up, show up, roll in, pull in > come, get, get there, get here, land, make it, show, rock up
  - leave, depart, exit, quit, clear {out|off} {|of}, get out {|of}, head {out|off} {|of}, set {off|out}, take off, withdraw from, vacate > take my leave {|of}, slip {out|away} {|of}, come {out|away} {|of}, push off, shove off, split, scarper, bail, duck out {|of}, pull out {|of}, make off, go, light out {|of}, skedaddle, hightail it, walk away, knock off, be out of
  - enter, {go|come|step|walk|get} {in|into|inside}, set foot {in|inside|on} > {head|slip|nip|duck|pop} {in|into|inside}, let myself {in|into}, be {in|inside}
  - "{go|come} out, {head|step|walk|pop|nip|slip} out > leave, emerge"
  - return, {go|come|get|head|be} back > make it back
  - go home, get home, come home, head home, return home, be home > make it home
  - run, dash, race, rush, sprint, bolt > hurry, tear, leg it, scurry, hare, dart, hotfoot it, pelt, fly
  - flee, run {away|off}, escape, make off, bolt > scarper, leg it, take off
  - walk, stroll, go on foot > wander, amble, tramp, trudge, go, come, hoof it
  - climb, clamber, scale, scramble > shin, go, get, hop
  - cross, go across, walk across > go over
  - pass, go past, walk past, go by, walk by > come by, come past
  - follow, trail, tail, shadow > go after
  - visit, call on, drop in on, look in on, pay a visit to, go to see > see, stop by
  - stay, remain, stop, linger > keep, stick, hang {about|around}, sit tight
  - wait, hang {about|around|on} > bide, stand waiting, cool my heels
  - take > catch, board, ride, hop on, go by, travel {by|on}, be on, get, grab, help myself to, remove, pick up, have, lift, carry, bring
  - catch, board > take, get, get on
  - drive, motor > take, run
  - move, shift, budge > stir
  - fall, tumble, topple > drop, take a tumble
  - sit, be seated > perch
  # Handling and dealing
  - give, hand, pass, hand over, deliver > slip, administer, present, offer up, let have, supply, provide, serve, dose, turn over
  - bring, carry, deliver, fetch > take, bear, serve, cart, run
  - put, place, set, lay, leave > pop, stick, deposit, set down, drop, tuck, slip, stow, plonk
  - hide, conceal, stash, secrete, stow > tuck, tuck away, squirrel, put out of sight
  - find, discover, come across, come upon, stumble {on|upon|across}, happen {on|upon}, chance {on|upon} > turn up, spot, pick up, locate
  - lose, mislay, misplace
  - drop, let fall > let slip
  - steal, pinch, nick, swipe, thieve, pilfer, make off with > take, lift, pocket, help myself to
  - keep, retain, hold on to, hang on to > hold, store, have, stay
  - hold, clutch, grip, grasp > carry, have
  - carry, lug, haul, tote, bear > hold, cart, heft, have
  - own, possess, have > hold, keep, carry, get
  - touch, handle, lay a {finger|hand} on, lay hands on > meddle with, go near, tamper with
  - open, open up, unfasten > ajar, throw open, undo
  - shut, close > pull to, shut up
  - lock, lock up > secure, fasten, make fast, turn the key {in|on}
  - turn, switch, flick, flip > put, shut, click
  - turn off, switch off, put out, shut off, turn out, extinguish, douse, blow out, snuff > kill, cut
  - turn on, switch on, put on, light
  - break, smash, shatter, bust > crack, snap
  - burn, set fire to, set alight, torch, incinerate > put a match to
  - tear, rip
  - cut, slice, sever, snip
  - hit, strike, punch, smack, thump > wallop, clout, sock, slug, belt, deck, clobber, whack, lay a {hand|finger} on
  - push, shove
  - pull, tug, yank, drag, haul
  - throw, toss, chuck, fling, hurl, cast, pitch > sling, lob, heave, dump
  - throw {away|out}, discard, dispose of, get rid of, dump, bin > ditch, toss, chuck
  - kill, murder, slay > do in, do away with, bump off, off, finish off
  - clean, wash, scrub, wipe > mop, rinse, swab
  - polish, shine, buff
  - fix, mend, repair > patch, put right, see to
  - check, inspect, examine, look over > test, go over, look at
  - search, look through, go through, comb > rummage, hunt through
  - look for, search for, seek, hunt for
  - make, prepare, cook, brew > fix, whip up, rustle up, do
  - pour, serve
  - feed, give food to
  - fill, top up, refill
  - change, alter, modify, amend
  - swap, switch, exchange, replace, substitute
  - use, employ, make use of
  - wear, have on, be dressed in, sport > be in, dress
  - send, post, mail, dispatch > send off, ship
  - receive, get, be given, be handed
  - write, pen, compose, draft > scribble, jot, set down
  - sign, put my name {to|on}, put my signature {to|on}
  - read, peruse > look over, go through
  - copy, duplicate
  - delete, erase, wipe
  - buy, purchase > pick up, get, acquire
  - sell > flog, sell off, unload, offload, hawk
  - pay > give, hand, slip, fork {out|over}, shell out, cough up, settle
  - owe, be in debt to, in debt to, indebted to, in hock to > be into, on the hook to
  - lend, loan > advance, front
  - borrow, have the loan of
  - hire, employ, engage, take on
  - dismiss, sack, fire, let go, give the sack > turn off, can
  - work, be employed, employed, serve, labour, toil, be in service
  - eat, consume > have, dine on, take, tuck into, scoff
  - drink > have, sip, down, knock back, swig, take, sup, imbibe, touch
  # Seeing and saying
  - see, spot, notice, observe, witness, glimpse, sight, catch {sight|a glimpse} of, {lay|set|clap} eyes on > watch, spy, espy, behold, beheld, clock, catch, make out, get a look at
  - watch, observe, keep an eye on, keep watch {on|over} > see, eye
  - hear, overhear > catch, make out
  - meet, meet with, meet up with, encounter, run into, bump into > see
  - speak, talk, chat, converse, have a {word|chat|conversation} > say {a|one|a single} word, exchange {a|one|a single} word, exchange words, breathe a word, natter
  - tell, inform, notify, let know > say to, mention to
  - say, state, remark, mention > tell me
  - ask, request > beg, bid, bade, enquire, inquire
  - order, instruct, command, direct > tell, bid, bade
  - call, phone, ring, telephone, ring up, give a {call|ring} > dial, get on to, buzz
  - call, summon, send for, fetch
  - argue, quarrel, row, squabble, bicker, have {words|a row|an argument|a quarrel|a fight|it out}, fall out, argument, dispute > fight, spat, tiff, go at it, wrangle, have a {spat|tiff|set to|falling out}
  - shout, yell, holler, bellow, cry out, call out, bawl > raise {his|her|my} voice, roar
  - scream, shriek, screech > cry, cry out
  - cry, weep, wept, sob, in tears > blub, bawl
  - whisper, murmur
  - threaten, make threats {|against|to}, menace
  - promise, swear, swore, give {my|his|her} word, vow
  - refuse, decline, turn down
  - know, be acquainted with, acquainted with, be familiar with
  - recognise, recognize, know
  - remember, recall, recollect
  - forget, slip my mind
  - want, wish, desire
  - like, be fond of, fond of, care for
  - hate, detest, loathe, despise, abhor
  - knock, rap, tap > bang, hammer
  - sound, go off, ring, ring out > blare, go, start, trip
  - strike, chime, toll, ring
  - bark, yap, bay
  - start, begin, commence, kick off, get going, start up
  - stop, cease, halt, quit, leave off
  - finish, end, complete, wrap up, be done, conclude, finish up, be over
  - sleep, be asleep, asleep, slumber, doze, nap > kip, snooze, dead to the world, out like a light
  - fall asleep, {doze|nod|drop|drift} off, go to sleep
  - go to bed, turn in, retire, hit the {hay|sack}, take to my bed
  - wake, wake up, get up, rise, rose
  - die, pass away, pass on, expire, perish
  - go {out|off}, fail, die, cut out
  - disappear, vanish, go missing, be gone, missing, gone
  # States and qualities
  - dead, deceased, lifeless > gone, passed, passed {away|on}, departed, no longer living, stone dead
  - drunk, intoxicated, inebriated, tipsy, in {his|her|my} cups > plastered, sloshed, soused, hammered, the worse for drink
  - ill, sick, unwell, poorly, ailing, under the weather
  - angry, furious, cross, irate, livid, in a {temper|rage} > mad, fuming
  - afraid, scared, frightened, fearful
  - hurt, injured, wounded
  - wet, soaked, drenched, sodden, soaking, sopping, damp > dripping
  - dirty, filthy, grubby, soiled, mucky
  - muddy, caked {in|with} mud, covered in mud
  - bloody, bloodstained, bloodied
  - empty, bare, vacant, deserted > cleaned out
  - broken, smashed, busted, shattered > bust, in pieces
  - quiet, silent, silence, hush > mum, {his|her|my} {mouth|trap} shut
  - alone, by {myself|himself|herself}, on {my|his|her} own, unaccompanied, solo > all by my lonesome, on my tod
  - big, large, great, huge
  - small, little, tiny, wee
  - old, elderly, aged
  - thin, slim, skinny, lean, slender
  - fat, stout, portly, plump
  - strange, odd, peculiar, queer, unusual, weird, funny, curious
  - fake, false, forged, counterfeit, phony, bogus
  - quickly, fast, in a hurry, hurriedly, hastily, swiftly
  - late, behind time, overdue
  - usually, as a rule, normally, ordinarily
  - always, invariably, without fail
  - when, as, while, whilst > the moment, by the time, at the time
  - because, since, as, on account of, seeing as, cos, coz
  - until, till, up to, up until, up till
  - before, prior to, ahead of, afore
  - after, following
  - near, by, close {to|by}, next to, beside, alongside, hard by
  - behind, {in|at the} back of, round the back of
  - outside, out front of, outside of
  - over, across
  - through, via, by way of
  - every, each
  - missing > short
  - with > carrying, holding, along with, together with, alongside, in the company of, accompanied by
  - from > out of, off
  - two > a couple {|of}, a pair of, a brace of
  - six > half a dozen
  - once, one time, a single time, just the once, the once, on one occasion
  # Times
  - dawn, daybreak, sunrise, first light, sunup, sun up, break of day, crack of dawn, cockcrow
  - dusk, sunset, sundown, nightfall, twilight
  - night, evening > eve
  - last night, yesterday evening, yesterday night
  - dinner, supper, evening meal
  - lunch, luncheon, midday meal
  # People
  - he > the {man|fellow|chap|gentleman|bloke|guy}
  - she > the {woman|lady|girl}
  - man, fellow, chap, bloke, guy, gentleman, gent > fella, feller, geezer, cove, dude, hombre
  - woman, lady > dame, gal, female, lass
  - boy, lad, laddie > youngster, kid
  - girl, lass, lassie > gal
  - child, kid, youngster, bairn, little one
  - wife, missus, spouse > better half, old lady
  - husband, spouse > hubby, old man
  - father, dad, papa, pa, daddy > da, old man, pop
  - mother, mum, mom, mama, ma, mummy, mam
  - grandmother, granny, grandma, gran, nan
  - grandfather, grandpa, grandad
  - friend, pal, mate, chum, buddy
  - boss, employer, master, guvnor, gaffer
  - doctor, doc, physician, medic > sawbones
  - lawyer, solicitor, attorney
  - priest, vicar, parson, padre, clergyman
  - police, cops, coppers, constabulary, the law
  - guard, sentry, watchman
  - maid, housemaid, maidservant
  - cook, chef
  - dealer, trader, merchant
  - driver, chauffeur, cabbie
  - customer, client, patron
  - thief, burglar, robber
  - body, corpse > remains, stiff
  # Things and places
  - dollar, buck > smacker, clam, greenback
  - pound, quid > nicker, sovereign
  - money, cash, funds > dough, brass, coin, dosh, loot
  - parcel, package, packet, bundle
  - letter, missive, epistle > note
  - painting, picture, canvas
  - photograph, photo, picture, snapshot, snap
  - ledger, account book, accounts > books
  - diary, journal
  - bag, sack, satchel, holdall
  - suitcase, case, valise
  - box, crate, chest, case
  - safe, strongbox
  - gun, pistol, revolver, firearm, handgun > shooter, piece, iron
  - shot, gunshot > report, bang
  - knife, blade
  - rope, cord
  - lamp, lantern, light
  - torch, flashlight
  - coat, overcoat, greatcoat
  - glasses, spectacles, specs
  - watch, timepiece
  - medicine, medication, physic, meds
  - pill, tablet
  - draught, draft, potion, tonic
  - whisky, whiskey, scotch
  - beer, ale
  - cigarette, smoke, fag, ciggie
  - tea > cuppa, cup of tea, brew
  - coffee > cup of coffee, joe
  - footsteps, steps, footfalls, tread
  - footprints, prints, tracks, footmarks
  - smell, scent, odour, odor, whiff, stink, reek
  - fire, blaze, flames
  - storm, tempest, gale
  - power cut, blackout, outage, power failure
  - car, motor, automobile, vehicle, auto > wheels, ride
  - cab, taxi, taxicab, hansom
  - lorry, truck
  - bicycle, bike, cycle
  - boat, vessel, craft
  - horse, mount, steed, nag
  - dog, hound, mutt
  - telephone, phone > blower
  - house, home, residence > place
  - flat, apartment
  - room, chamber, quarters, bedroom
  - pub, tavern, inn, public house, alehouse > boozer, local
  - bar, saloon
  - cellar, basement
  - attic, loft, garret
  - lavatory, toilet, loo, privy, washroom, restroom
  - lift, elevator
  - sofa, couch, settee
  - cupboard, cabinet, closet
  - rug, carpet
  - fireplace, hearth, grate
  - road, street, lane
  - path, track, trail, footpath
  - wood, forest
  - stream, brook, creek
  - dock, quay, wharf, pier, jetty
  - graveyard, cemetery, churchyard
  - back, rear

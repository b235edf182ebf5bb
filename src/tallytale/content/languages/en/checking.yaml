# What the reply check knows of English. Entries are separated by commas, and {a|b|} stands for each of its choices.
# The longest entry that fits wins. A word that is in no list is content: it must come from the line.

# Written out before anything else is read.
rewordings:
  can't: can not
  cannot: can not
  won't: will not
  shan't: shall not
  ain't: is not
  let's: let us
  dunno: do not know
  gonna: going to
  wanna: want to
  y'know: you know
  d'you: do you
  ya: you
  s: is
  ye: you
  nothin: nothing
  nowt: nothing
  naught: nothing
  nought: nothing
  nuffin: nothing
  nuthin: nothing
  aught: anything
  owt: anything
  twas: it was
  tis: it is
  twere: it were
  twould: it would
  thou: you
  thee: you
  thy: your
  thine: your
  yer: your
  hath: has
  hast: have
  doth: does
  dost: do
  didst: did
  wilt: will
  shalt: shall
  wouldst: would
  canst: can
  ne'er: never
  ere: before
  em: them
  meself: myself
  outta: out of
  gotta: got to
  lemme: let me
  gimme: give me
  c'mon: come on
  y'see: you see
  y'hear: you hear
  d'ye: do you
  t'other: the other
  til: until
  mr.: mr
  mrs.: mrs
  ms.: ms
  dr.: dr
  prof.: professor
  didnae: did not
  didna: did not
  dinnae: do not
  dinna: do not
  doesnae: does not
  cannae: can not
  canna: can not
  couldnae: could not
  wouldnae: would not
  wasnae: was not
  isnae: is not
  hadnae: had not
  havenae: have not
  nae: "no"
  naebody: nobody
  naething: nothing
  tae: to
  frae: from
  oot: out
  doon: down
  aboot: about
  hoose: house
  nicht: night
  hame: home
  wi: with
  wiv: with
  wuz: was
  woz: was
  fer: for
  afore: before
  nuffink: nothing
  summat: something
  somethin: something
  anythin: anything
  nobbut: only
  y'all: you
  youse: you
  yeh: you
  yez: you
  ya'll: you
  hisself: himself
  mesel: myself
  masel: myself
  knowed: knew
  heared: heard
  warn't: was not
  t'was: it was
  tweren't: it was not
  twasn't: it was not
  kinda: kind of
  sorta: sort of
  whatcha: what are you
  dontcha: do not you
  gotcha: got you
  betcha: bet you
  tellya: tell you
  quid: pounds
  a fortnight: 2 weeks
  can't say i've ever: i have never
  can't say i ever: i never
  twelve noon: 12:00 pm
  twelve midnight: "0:00"
  twice: 2 times
  thrice: 3 times
  no one: nobody
  p.m.: pm
  a.m.: am
  half an hour: 30 minutes
  a quarter of an hour: 15 minutes
  an hour: 1 hour
  a minute: 1 minute
  a single minute: 1 minute
  a week: 1 week
  a dozen: "12"
  a hundred: one hundred
  a thousand: one thousand
  midnight: "0:00"
  noon: 12:00 pm
  midday: 12:00 pm
endings: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would, "'s": is}
# Each ending, and what may stand in its place in the base word.
inflections: {s: "", es: "|e", ies: "y", ing: "|e", ly: "|le", ily: "y", ness: "", est: "|e", eth: "|e"}
# An unlisted word that ends so names a quality, and is harmless when it is said to the listener.
abstract_endings: ous, ously, ful, fully, less, ness, ity, ities, ence, ance, ible, able, ably, ibly, ish, ingly, istic, ical
perfects: {would: had}
past_ending: ed
participle_ending: ing
irregular: >-
  go went gone, take took taken, see saw seen, come came, leave left, give gave given, get got gotten, hear heard,
  tell told, say said, speak spoke spoken, find found, keep kept, hold held, bring brought, buy bought, sell sold,
  pay paid, send sent, write wrote written, run ran, sit sat, stand stood, fall fell fallen, break broke broken,
  steal stole stolen, hide hid hidden, throw threw thrown, drink drank drunk, eat ate eaten, sleep slept, wake woke woken,
  meet met, make made, know knew known, ring rang rung, lend lent, lose lost, wear wore worn, drive drove driven,
  catch caught, fight fought, shoot shot, strike struck, burn burnt, tear tore torn, begin began begun, spend spent,
  feel felt, lie lay lain, ride rode ridden, sing sang sung, light lit, flee fled, dig dug, hang hung, draw drew drawn, forget forgot forgotten, forgive forgave forgiven, choose chose chosen, build built,
  man men, woman women, child children, foot feet

numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
multipliers: {hundred: 100, thousand: 1000, million: 1000000}
number_joiners: and
# H is the hour, +M and -M are minutes after and before it, and +30 is a fixed number of them.
clock: >-
  H : +M {|hours|o'clock}, H o'clock, H +M, H oh +M, +M {|minutes|minute} {past|after} H {|o'clock},
  -M {|minutes|minute} to H {|o'clock}, half past H +30, {a|} quarter past H +15, {a|} quarter to H -15
morning: am, in the morning, {that|this} morning
evening: pm, in the {evening|afternoon}, at night, {that|this} {evening|night|afternoon}
ones: ""
range_openers: from, between
range_joiners: until, till, to, through
articles: the, a, an, his, her, their, our
auxiliaries: was, were, did, had
present_auxiliaries: do, am, have
# After these, the past form of a manner word is manner too.
copulas: you, am, is, are, be, being, feel, feeling, get, getting, quite, most, very, rather, so
aspects: ""
# In the list of past words, but they tell of no event when they are said to the listener.
loose_past: there, stay, staying, remain
urging: stop, quit, let
mine: my, our
owning: "{love|like|enjoy|prefer|use|want|need|keep|have} {it|one}"
# Free in a statement, if nothing of the line's clause is left out.
particles: >-
  for the life of me,
  up, off, out, down, along, anywhere, all, straight, clean, upon, into, onto, yonder, why, how, how {long|many|much}, way, well, now, already, still, got, get, done,
  found myself, managed to, took place, sure, plain, good, long, whole, full, fully, real, rather, pretty, wide, time, moment, place, sum, amount, total, number,
  particular, single, solitary, same, said, self, else, in my life, in all my {life|years|born days}, like, as well, directly, duly, fact, truth, answer
# The same, but only straight after a word of the line, and not before a number.
complements: >-
  over, away, round, around, inside, within, come, coming, came, went, go, gone, stood, standing, lying, lay, sat, sitting, tucked, fast, tight
final_particles: ""
# The line may have these and the reply do without.
optional: >-
  because, since, would, could, can, will, still, already, up, down, off, over, got, get, each, much, rather, straight, now, well,
  when, while, keep, turned, time, away, along, around, some, dollars, pounds, first
# One stray word of small talk may stand in a statement, unless it is one of these.
weighty: >-
  will, would, shall, should, can, could, may, must, ought, or, than, because, while, unless, all, more, much, many, most, less, least, else, other, another, every, each, always, back, spare,
  far, further, longer, little, lot, things, something, everything, last, next, first, soon, today, dead, bloody, old, new, young, fresh, big, small, tiny, wee, high, low, deep,
  short, quick, fast, slow, loud, strong, firm, safe, times, supposed, able, unable, used to, few, several, instead, otherwise, besides, whenever, forever, anymore, hardly, barely,
  scarcely, seldom, rarely, once, against, beyond, among, amongst, despite, through, over, within, toward, towards, at once, at least, at last, shortly, presently, promptly, sooner,
  constantly, continually, endlessly, repeatedly, openly, fail, refrain, avoid, prevent, omit, skip, allowed, permitted, expected, required, compelled, tempted, prepared, part, piece,
  portion, plus, minus, lose, leave, drop, cut, throw, run, pull, play, game, read, take, taking, give, giving, bring, find, show, call, share, steer, fish, profit, yours, anyone,
  anybody, lie, liar, told, said, asked, tell, say, ask, help, trouble, gossip, regret, enough, accuse, interrupt, discuss
# A "yes" may accept these from a question although the line lacks them.
vague: >-
  night, evening, day, morning, afternoon, yesterday, tonight, money, debt, debts, victim, deceased, dead, person, someone, somebody, noise, sound, sounds, nearby, happen, happened, notice,
  recently, lately, personally
# A question with one of these offers a choice, so its words do not go without saying.
alternatives: or, either, which
# What follows these has not happened.
intentions: >-
  {wanted|hoped|meant|expected|asked} to, wish, wished, hope, hoped, want, wanted, meant, intended, planned, tried, if, would, should, pretended, nearly, almost
relations: in, on, at, by, for, to, from, with, before, after, until, till, since, outside, near, behind, beside, under, without

# Free in a statement and in an aside, and never required.
function_words: >-
  belongs to, belong to, a, an, the, is, are, am, be, been, being, have, has, having, do, does, it, its, this, that, these, those, of, as,
  which, any, own, such, very, so, too, also, myself, himself, herself, itself, themselves, yourself, ever, even, right,
  about, one of, kind of, for, at, by, here, thing, anything, exact, very same, whole lot,
  {is|are} {located|situated}, a {type|form} of
# Free in a statement, but in an aside they tell of an event.
past: was, were, did, had, there, remain, stay, stayed, staying, remained, spent, happened to
# Free in a statement unless they take the place of their opposite.
links: in, on, to, from, with, only
opposites: {in: "on, out, outside, near, behind, leave", on: "in, out, under, off, behind, beside", to: "from", from: "to, enter",
  with: "without, alone", only: "all, whole, every, both", some: "all, whole, every", by: "with, after",
  also: "only", too: "only", for: "from, against", "off": "on", out: "in", up: "down", down: "up", inside: "outside", over: "under", into: "out, from"}
limiters: only
# To drop one of these changes what is left.
qualifiers: before, after, until, till, since, outside, near, behind, beside, under, without, except, almost, nearly, tried, wanted, meant, pretended, both, the only, the sole
passives: was, were, is, are, been, got
agents: by
relatives: who, whom, when, where, what, some
joiners: and, but, then, only then, and then, yet, though, although, however, after {that|which}, afterwards, thereafter, thereupon, whereupon
# The joiners that put events in order.
sequels: then, only then, and then, after {that|which}, afterwards, thereafter, thereupon, whereupon
persons:
  i: i, me, my, mine, yours truly
  you: you, your, yours
  we: we, us, our, ours
  he: he, him, his
  she: she, her, hers
  they: they, them, their, theirs
negators: not, never, never in {|all} my {life|days|born days}, no, nor, neither, not once, never once, at no {time|point}, no way, by no means, not ever, never ever, on no {account|occasion}, not for {1 minute|a moment|a second|an instant}, not {in the least|in the slightest|remotely}
# These deny their whole clause, wherever they stand in it.
denials: {nobody: anyone, not a soul: anyone, not a living soul: anyone, not a single soul: anyone, not a single person: anyone, not a single thing: "", not a blessed thing: "", nothing: "", not a thing: "", none: "", nowhere: ""}
hedges: >-
  maybe, perhaps, perchance, mayhap, methinks, belike, seemingly, reportedly, conceivably, i daresay, i dare say, i have a feeling, rumour has it, they say, word is, possibly, probably, presumably, apparently, supposedly, allegedly, likely, might, may have, must have,
  could have, seem, seems, seemed, roughly, approximately, or so, thereabouts, more or less, give or take, ish, sort of,
  mostly, i {think|thought|guess|suppose|believe|reckon|imagine|assume|suspect|fancy|expect|gather}, i would {say|guess},
  {if|as far as|so far as} i {|can} {recall|remember}, if memory serves, {not|not quite|not entirely} {sure|certain},
  {fairly|pretty|almost} {sure|certain}, i {could|may|might} be {wrong|mistaken}, {so|or so} {i am told|i hear|they say},
  something like that, do not quote me, let us say, unless i am mistaken, can not {be sure|be certain|swear}
approximations: about, around, round about, nearly, almost, by, some
agreement: >-
  that is {right|correct|so}, you are {|quite|absolutely} {right|correct}, correct, quite so, quite right, just so,
  you {|have} {got|caught} me, as you say, {if you say so}, guilty as charged, spot on, you guessed it, i should {think|say} so, i should {think|say} i {did|was|have}, {that|so} i {have|am}, i agree, true enough
yes: affirmative, oui, ja, si, yah, yes indeed, yessum, yes, yes yes, yessir, yeah, yep, yup, aye, yea, uh huh
no: negative, non, nein, naw, {not a|no|fat} chance, no fear, heavens no, lord no, god no, hell no, no such thing, never in {|all} my life, not once, no, nope, nay, nah, {certainly|absolutely|of course|definitely} not, not at all, never, no way, no no, no no no, nossir, not i, not me, not likely, by no means, not on your life, not a bit of it, nothing of the {sort|kind}
retractions: >-
  {just|only} {kidding|joking}, i am {kidding|joking}, or not, i take {it|that} back, {scratch|forget} that, or {was|did} i,
  that is {wrong|false|my story for now}, {or so|so} i {said|claim|say}, the opposite, other way {round|around}
# To deny one of these, or to own one of the next, takes the line back.
truths: true, truth, truthful, honest, sure, certain, innocent, really so, mean it, whole story
lies: lie, lies, lying, liar, fib, fibbing, untrue, false, making {it|this|that|things} up, hiding, hide, mistaken, joking
knowing: know, knew, remember, recall, aware
unreal: if, wish, hope, suppose, think, doubt, want, would, should, could, pretend, you say, wrong, nonsense, whether
questioning: what, why, how, where, who, when, whom
open_questions: what, why, how, where, who, when, whom, which, whose, tell, describe, explain

stances:
  ignorance: >-
    {do|did|would} not {|really|rightly|honestly|even|actually} know {|anything|a thing|nothing|the first thing|much},
    {know|knew} {|absolutely|next to} {nothing|not a thing|not}, {no|not the slightest|not the faintest|not a|not any} {|earthly}
    {idea|clue|notion|knowledge|inkling|information|recollection}, not {|got|have} {a|any|the slightest|the faintest|the foggiest|the least|the first}
    {idea|clue|notion|knowledge|inkling}, not {|got|have} the {foggiest|faintest|slightest},
    {can|could} not {|really|rightly|honestly|possibly|begin to} {say|tell|tell you|help|help you|enlighten you|answer} {|there|anything|a thing},
    {beats|search} me, news to me, {a|a complete|a total} mystery to me, beyond {me|my knowledge}, your guess is as good as mine,
    how {|on earth|the hell|the devil|in the world} {should|would|could|do} i {|possibly} know, how {|on earth|the hell} am i {supposed|meant} to know, {who|god|heaven|lord|goodness} {|only} knows,
    {|you|you are|you have} {asking|ask|got|have|talking to|come to} the wrong {person|man|woman|one|fellow|girl}, {not aware|unaware|ignorant|clueless}, {am|as much|completely|entirely} in the dark,
    {never|not} heard {|anything|a thing|a word} {of|about} {it|that|this}, {|the} first i {|have|am} {heard|hearing|hear} {of|about},
    {means|mean} nothing to me, {not ring|rings no} {a bell|any bells|bell|bells}, {do|can|could} not {|for the life of me|rightly|really|seem to} {recall|remember|recollect}, {no|not any} memory, slipped my mind, escapes me, drawing a blank,
    nothing {|that} i {can|could} tell you, {can|could} tell you nothing, wish i {knew|could say|could tell you}, not privy, {have|got} no way of knowing, {know|knows} {no more|as much|as little} {|about it|about that} {than|as} you {|do},
    {no|not any} light to shed, {all|it is all} greek to me, {buggered|hanged} if i know, {have|got} nothing for you, {wot|ken} not, at a loss, {damned|blowed|blessed} if i know, {no|not any} {use|good|point} asking me,
    {do|can|could} not {|really|honestly} {shed|throw} {|any} light, not the {one|person|man|woman} to ask, {|you have} got me there, none the wiser, {am|as much} stumped, not {|the} {foggiest|faintest},
    not know {|a single thing|one thing|the least thing}, know {|precisely|exactly|simply} {nothing|zero}, {outside|not within} my knowledge, nothing to {tell|tell you|offer} {about|on}
  refusal: >-
    {would rather|prefer|would prefer} not {|to} {say|answer|discuss|talk}, no comment, {refuse|decline} to {say|answer|discuss|talk},
    {will not|am not going to} {answer|discuss|tell you about}

# The words of a group may stand for one another, in any of their forms.
paraphrases:
  - enter, {go|come|step|walk|pop|get} {in|into|inside}
  - leave, depart, {go|walk|step} out {|of}, go away
  - whole, entire, {the|that} {whole|entire} time, all the time, all along, throughout, the whole while, {from|} start to finish, {from|} first to last, from beginning to end, {the|that} {whole|entire} duration
  - fetch, get, collect, pick up, retrieve, grab
  - see, spot, notice, catch sight of, {lay|set} eyes on, glimpse
  - call, phone, telephone, ring, ring up, summon
  - talk, speak, chat
  - argue, quarrel, argument, have words
  - begin, start
  - finish, end
  - shut, close
  - buy, purchase
  - under, beneath, underneath, below
  - beside, next to
  - near, close to, nearby
  - until, till
  - before, prior to
  - alone, by myself, on my own
  - anyone, anybody, a soul
  - someone, somebody
  - everyone, everybody
  - return, {go|come|get} back
  - arrive, turn up, show up
  - big, large
  - small, little
  - shout, yell
  - mend, repair, fix
  - asleep, sleep
  - minute, min
  - another, one more
  - theatre, theater
  - grey, gray
  - colour, color
  - several, multiple, a number of
  - first, originally, initially
  - mainly, primarily, chiefly, predominantly
  - often, frequently
  - usually, normally, typically, generally, commonly
  - the only, the sole
  - known as, referred to as, {is|are} {|also} called
  - united states, the us, usa
  - person, people
  - know {who|where|why|how}
  - photograph, photo
  - give, hand, hand over
  - dine, {have|had|eat|take} dinner
  - lock, lock up
  - find, discover, come across, come upon
  - wake, wake up, awake, awaken, awoke, rouse
  - go {|off|up} to bed, turn in for the night, retire to bed
  - hide, conceal
  - steal, pinch, nick, pilfer, filch
  - throw, hurl, fling, flung, chuck, toss
  - break, snap in two
  - carry, lug, haul
  - hurry, hasten
  - tidy, tidy up, straighten up
  - need, require
  - help, assist, aid
  - try, attempt
  - live, reside, dwell
  - happen, occur, take place
  - include, comprise
  - make, create, produce
  - noise, sound, racket, din
  - money, cash
  - police, constabulary, cops
  - doctor, physician
  - father, dad, papa
  - mother, mama
  - shop, store
  - car, motorcar, automobile
  - corridor, passage, hallway, passageway
  - stairs, staircase
  - rubbish, trash
  - film, movie
  - child, kid
  - ill, unwell
  - type, variety
  - area, region
  - famous, well known, renowned
  - many, numerous, lots of, a lot of, plenty of
  - during, in the course of
  - immediately, at once, straight away, right away, instantly
  - all night, the {whole|entire} night, all night long, all through the night
  - all evening, the {whole|entire} evening, all evening long
  - worldwide, {around|across|throughout|all over} the {world|globe}
  - currently, presently, at present
  - without, with no
names: "{mr|mrs|ms|dr}"

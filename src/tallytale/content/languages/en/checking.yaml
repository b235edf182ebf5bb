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
inflections: [s, es, ing, ly]
past_ending: ed
participle_ending: ing
irregular: >-
  go went gone, take took taken, see saw seen, come came, leave left, give gave given, get got gotten, hear heard,
  tell told, say said, speak spoke spoken, find found, keep kept, hold held, bring brought, buy bought, sell sold,
  pay paid, send sent, write wrote written, run ran, sit sat, stand stood, fall fell fallen, break broke broken,
  steal stole stolen, hide hid hidden, throw threw thrown, drink drank drunk, eat ate eaten, sleep slept, wake woke woken,
  meet met, make made, know knew known, ring rang rung, lend lent, lose lost, wear wore worn, drive drove driven,
  catch caught, fight fought, shoot shot, strike struck, burn burnt, tear tore torn, begin began begun, spend spent,
  feel felt, lie lay lain, ride rode ridden, sing sang sung, light lit, flee fled, dig dug, hang hung, build built,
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

# Free in a statement and in an aside, and never required.
function_words: >-
  a, an, the, is, are, am, be, been, being, have, has, having, do, does, it, its, this, that, these, those, of, as,
  which, any, own, such, very, so, too, also, myself, himself, herself, itself, themselves, yourself, ever, even, right,
  about, one of, kind of, for, at, by, here, thing, anything, exact, very same, whole lot
# Free in a statement, but in an aside they tell of an event.
past: was, were, did, had, there, stay, stayed, staying, remained, spent, happened to
# Free in a statement unless they take the place of their opposite.
links: in, on, to, from, with, only
opposites: {in: "out, outside, near, behind, leave", on: "under, off, behind, beside", to: "from", from: "to, enter",
  with: "without, alone", only: "all, whole, every, both", some: "all, whole, every", by: "with, after", for: "from, against"}
limiters: only
# To drop one of these changes what is left.
qualifiers: before, after, until, since, outside, near, behind, beside, under, without, except, almost, nearly, tried, wanted, meant, pretended
passives: was, were, is, are, been, got
relatives: who, whom, when, where, what, some
joiners: and, but, then, and then, yet, though, although, however
persons:
  i: i, me, my, mine
  you: you, your, yours
  we: we, us, our, ours
  he: he, him, his
  she: she, her, hers
  they: they, them, their, theirs
negators: not, never, no, nor, neither, not once, never once, at no {time|point}, no way, by no means
# These deny their whole clause, wherever they stand in it.
denials: {nobody: anyone, not a soul: anyone, nothing: "", not a thing: "", none: "", nowhere: ""}
hedges: >-
  maybe, perhaps, possibly, probably, presumably, apparently, supposedly, allegedly, likely, might, may have, must have,
  could have, seem, seems, seemed, roughly, approximately, or so, thereabouts, more or less, give or take, ish, sort of,
  mostly, i {think|thought|guess|suppose|believe|reckon|imagine|assume|suspect|fancy|expect|gather}, i would {say|guess},
  {if|as far as|so far as} i {|can} {recall|remember}, if memory serves, {not|not quite|not entirely} {sure|certain},
  {fairly|pretty|almost} {sure|certain}, i {could|may|might} be {wrong|mistaken}, {so|or so} {i am told|i hear|they say},
  something like that, do not quote me, let us say, unless i am mistaken, can not {be sure|be certain|swear}
approximations: about, around, round about, nearly, almost, by, some
agreement: >-
  that is {right|correct|so}, you are {|quite|absolutely} {right|correct}, correct, quite so, quite right, just so,
  you {|have} {got|caught} me, as you say, {if you say so}, guilty as charged, spot on, you guessed it, i agree, true enough
yes: yes, yeah, yep, yup, aye, yea, uh huh
no: no, nope, nay, nah, {certainly|absolutely|of course|definitely} not, not at all, never, no way, no no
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
slots: >-
  your, you, stop, quit, how, such, so, these, what a, what an, do not, utterly, most, very, rather, you are, keep, will, shall, would, will not, would not,
  need to, want to, like to, hate to, care to, wish to, mean to, try to, trying to, have to, going to, reason to, not to, feel, amount of, all this, enough of, kindly

stances:
  ignorance: >-
    {do|did|would} not {|really|rightly|honestly|even|actually} know {|anything|a thing|nothing|the first thing|much},
    {know|knew} {|absolutely|next to} {nothing|not a thing|not}, {no|not the slightest|not the faintest|not a|not any} {|earthly}
    {idea|clue|notion|knowledge|inkling|information|recollection}, not {|got|have} {a|any|the slightest|the faintest|the foggiest|the least|the first}
    {idea|clue|notion|knowledge|inkling}, not {|got|have} the {foggiest|faintest|slightest},
    {can|could} not {|really|rightly|honestly|possibly|begin to} {say|tell|tell you|help|help you|enlighten you|answer} {|there|anything|a thing},
    {beats|search} me, news to me, {a|a complete|a total} mystery to me, beyond {me|my knowledge}, your guess is as good as mine,
    how {|on earth|the hell|the devil|in the world} {should|would|could|do} i {|possibly} know, how {|on earth|the hell} am i {supposed|meant} to know, {who|god|heaven|lord|goodness} {|only} knows,
    {|you are|you have} {asking|ask|got|have|talking to|come to} the wrong {person|man|woman|one|fellow|girl}, {not aware|unaware|ignorant|clueless}, {am|as much|completely|entirely} in the dark,
    {never|not} heard {|anything|a thing|a word} {of|about} {it|that|this}, {|the} first i {|have|am} {heard|hearing|hear} {of|about},
    {means|mean} nothing to me, {not ring|rings no} {a bell|any bells|bell|bells}, {do|can} not {recall|remember}, drawing a blank,
    nothing {|that} i {can|could} tell you, {can|could} tell you nothing, wish i knew, at a loss, {damned|blowed|blessed} if i know, {no|not any} {use|good|point} asking me,
    {do|can|could} not {|really|honestly} {shed|throw} {|any} light, not the {one|person|man|woman} to ask, {|you have} got me there, none the wiser, {am|as much} stumped, not {|the} {foggiest|faintest},
    not know {|a single thing|one thing|the least thing}, know {|precisely|exactly|simply} {nothing|zero}, {outside|not within} my knowledge, nothing to {tell|tell you|offer} {about|on}
  refusal: >-
    {would rather|prefer|would prefer} not {|to} {say|answer|discuss|talk}, no comment, {refuse|decline} to {say|answer|discuss|talk},
    {will not|am not going to} {answer|discuss}

# The words of a group may stand for one another, in any of their forms.
paraphrases:
  - enter, {go|come|step|walk|pop|get} {in|into|inside}
  - leave, depart, {go|walk|step} out {|of}, go away
  - whole, entire, {the|that} {whole|entire} time, all the time, all along, throughout, the whole while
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
  - often, frequently, commonly
  - usually, normally, typically, generally
  - known as, referred to as
  - united states, the us, usa
  - person, people
  - know {who|where|why|how}
  - photograph, photo
names: "{mr|mrs|ms|dr}"

# Free anywhere, and they excuse nothing that stands beside them.
fillers: >-
  oh, ah, aha, ahem, er, erm, um, uh, hm, hmm, hmmm, hmph, humph, huh, ha, hah, heh, haha, bah, pah, pfft, tsk, tut, ugh, argh, eh, hey, oi, oy,
  ooh, ohh, ahh, aw, alas, gosh, golly, blimey, crikey, phew, sheesh, jeez, gee, wow, okay, ok, alright, all right, mm, mmm, och, tch,
  honestly, really, truly, frankly, actually, simply, just, merely, quite, indeed, certainly, definitely, absolutely, obviously, clearly,
  naturally, surely, plainly, exactly, precisely, literally, basically, seriously, positively, assuredly, undoubtedly, evidently, anyway, anyhow,
  regrettably, unfortunately, sadly, sincerely, genuinely, entirely, completely, totally, perfectly, damn, damned, blessed, bleeding, infernal, cursed, freaking, fucking, with my own {|two} {eyes|ears|hands}, personally, distinctly, categorically, emphatically, unequivocally, admittedly, truthfully, candidly, mercifully, thankfully,
  most {certainly|assuredly|definitely}, as {it is|ever}, {ooh|oh} la la, whoa, oof, ach, mmh, uhh, umm, ohhh, hmpf, harrumph, ahh, pff, psh, pshaw, meh, oops, yikes, innit, like i say, darn, blasted, wretched,
  blooming, flaming, ruddy, confounded, goddamn, bloody well, damn well, please, kindly, of course, in fact, as a matter of fact, at all, after all,
  whatsoever, on the dot, sharp, as it happens, you see, you know, mind you, i mean, for the record, in truth, on earth, the hell, the devil,
  i {|do|can|must|solemnly|will} {swear|assure you|promise|promise you|insist|repeat|admit|confess|tell you} {|it|to you|to it|to god},
  i am {afraid|sorry|sorry to say|telling you}, to be {|perfectly|quite|completely} {honest|frank|fair|clear|precise|exact|blunt} {|with you},
  to tell {|you} the truth, truth be told, the {truth|fact} is, {as|like} i {|have} {|already} {said|say|told you|keep saying|keep telling you} {|before|already|earlier},
  if you {must|really must|want to|please} know, {with|with all} {|due} respect, for {god|heaven|pity|goodness|christ|mercy} {|is} sake, for the last time,
  {no|without a|without|beyond} doubt, for what it is worth, for your information, thank you very much, in any {case|event}, believe it or not,
  no more {|and} no less, nothing {more|less|else to it}, no less, no more, not 1 minute {more|less|longer}, plain and simple, pure and simple, once and for all
address: >-
  sir, madam, ma'am, inspector, detective, officer, constable, sergeant, chief, chief inspector, superintendent, captain, guv, guv'nor, governor, boss,
  mate, pal, buddy, dear, darling, dearie, love, lad, lass, mister, miss, copper, my {|dear|good} {dear|friend|man|fellow|lord|lady|boy|girl|sir|inspector|detective},
  old {boy|chap|man|sport}, young {man|lady|woman}, your {honour|honor|lordship|worship}

# Talk about the talk and about feelings. An aside may be made of these and of small words.
manner: >-
  well, now, look, listen, fine, good, great, lord, god, heaven, goodness, gracious, mercy, christ, hell, blast, dash, drat, bother, dammit, grief, my word,
  tell, told, say, said, ask, asked, answer, answered, question, questioned, repeat, repeated, explain, explained, mention, mentioned, state, stated, statement, speak, talk,
  word, reply, story, account, testimony, fact, matter, point, subject, business, concern, record, {|a} note {it|that|this|of it|of that}, your {|little|precious} {note|notes|notebook|book|report|pencil|pipe}, noted, write {it|that|this}, write down, in writing, quote, spell, add, discuss,
  swear, oath, sworn, promise, vow, honour, honor, honesty, conscience, soul, heart, faith, trust, believe, belief, doubt, assure, insist, admit, confess, guarantee, vouch, stake,
  reputation, integrity, dignity, decent, respectable, respect, plain, simple, clear, obvious, straight, frank, blunt, exact, precise, positive, definite, final, solemn, gospel,
  sorry, apologise, apologize, apology, apologies, pardon, forgive, excuse, regret, thank, welcome, glad, happy, pleased, pleasure, delighted, gladly, grateful, obliged, oblige,
  help, helpful, assist, assistance, cooperate, useful, use, useless, service, luck, disappoint, disappointed, disappointment, satisfy, satisfied, satisfaction, content,
  afraid, scared, frightened, frighten, scare, nervous, nerve, anxious, worried, worry, upset, shaken, rattled, flustered, confused, ashamed, embarrassed, embarrass, shame, uneasy,
  tired, weary, sick, fed up, exhausted, exhausting, bored, boring, tedious, tiresome, annoyed, annoy, angry, cross, furious, irritated, irritate, offended, offend, offence, offense,
  insulted, insult, resent, hate, dislike, care, mind, patience, patient, temper, calm, relax, easy, steady, sad, miserable, distress, distressed, painful, pain, shock, shocked, surprised, surprise,
  awful, dreadful, terrible, terribly, horrible, horrid, ghastly, frightful, beastly, absurd, ridiculous, preposterous, outrageous, outrage, nonsense, rubbish, silly, stupid, foolish,
  fool, idiot, daft, mad, crazy, rude, impertinent, impertinence, insolent, cheek, audacity, unfair, fair, intolerable, unbearable, unbelievable, incredible, vulgar, nuisance, ordeal, nightmare,
  fuss, trouble, mess, farce, charade, joke, funny, amusing, charming, lovely, wonderful, splendid, marvellous, interesting, curious, odd, strange, nosy, persistent, thorough, clever,
  accuse, accusation, accused, imply, implication, insinuate, insinuation, suggest, suggestion, suspicion, interrogate, interrogation, interview, inquiry, enquiry, investigation, investigate,
  pester, badger, hound, harass, bully, nag, pry, press, push, grill, hassle, stare, glare, shout, interrupt, waste, wasting, dare, tone, manners, attitude, voice, breath, deaf, ears, face, eye,
  understand, understood, realise, realize, appreciate, expect, think, thought, wonder, imagine, suppose, mean, meant, hope, wish, want, need, like, prefer, choose, feel, forget, memory, guess,
  hear, check, verify, try, stop, quit, wait, hurry, finish, finished, done, end, enough, change, different, same, again, already, busy, job, duty, work, life, day, moment, peace, problem,
  reason, sense, difference, crime, criminal, law, rights, wrong, hard, difficult, important, necessary, possible, pointless, welcome, ready, free, best, better, worse, bad, poor, pity, sake,
  bless, pray, beg, stand by, stick to, sticking to, count on, suit yourself, so be it, full stop, period, end of story, case closed, go ahead, come on, hold on, hang on, carry on, move on,
  that is {all|it|that|everything} {|there is} {|to it}, there {you|we} {are|go|have it}, there it is, there now, so there, what of it, so what, by all means, never mind, no matter,
  there is {nothing|no more|not much} {|more|else|further} to {say|tell|add|it}, there is no {need|point|use|call|mystery|secret|shame}, is there {anything|something} {else|more}, will there be, anything else, will that be all, is that all,
  {all|everything|what|as much as|only thing} i {know|can say|can tell you|have got}, {know|can say|can tell you} {nothing|no} {more|else|further}, if i {knew|did|could}, wish i could, take it or leave it,
  {leave|let} me {alone|be|in peace}, you heard {me|what i said}, {have|got|with} nothing to {hide|fear|be ashamed of}, no secret, make no mistake, no mistake, clear as day, {the|my} {whole|honest|plain} truth, nothing but the truth,
  {a|one|two|three|ten|twenty|fifty|12|one hundred|one thousand|a million|many|several|enough|countless} {|more} times, one {more|last} time, once {more|again}, {told you|said it|said so|said|say it|say this|ask me|asked me} {|that|this} {once|twice|before},
  {the|a} {second|third|fourth|fifth|tenth|hundredth|thousandth|umpteenth|last|first} time, {wait|just|hold on|hang on|give me} {1 minute|a second}, not one bit, one thing, one hundred {percent|per cent}, one word,
  {my|your|our|of|no|got|have|wasting} time, {not|got|have|take|this|here} all {day|night}, over and over, again and again, {been|go|going} {over|through} {this|it|that}, cross my heart, hope to die, hand on {|my} heart, hand to god,
  on my {mother|father} is {grave|life}, on my {life|honour|honor|name}, {on|upon} {the|a stack of} {bible|bibles}, as {god|heaven} is my witness, so help me, strike me {down|dead}, all that is holy, {long and|long and the} short of it,
  {an honest|a busy|a simple|a respectable|a decent|an old|an innocent} {man|woman|person|soul}, you {people|lot|police|detectives}, {|common} criminal, good {day|evening|night}, my {hands|head|nerves}, shaking, trembling, spinning,
  ask {someone|somebody|anyone|anybody} {|else}, {ask|try|look} elsewhere, barking up the wrong tree, {what|how} {it|that} {was|happened|went}, what happened, the way it {was|happened}, none of your, no {offence|offense}, if you {do not|would not} mind, of all things,
  gossip, rumour, hearsay, speculate, speculation, invent, embellish, embroider, exaggerate, pretend, fabricate, conjure, mislead, deceive, deny, denying, argue with you, dispute, object, protest, complain, complaint, refuse,
  confirm, clarify, elaborate, emphasise, emphasize, stress, reiterate, maintain, declare, testify, attest, claim, inform, information, detail, details, particulars, version, response, comment, remark, opinion, theory, notion, idea, assume, assumption, conclusion,
  conversation, discussion, topic, line of questioning, cross examine, inquisition, lecture, sermon, speech, syllable, english, language, tongue, lips, mouth, chest, spelled, spelt, written, heard me, listening, attention, follow, grasp, concentrate, focus, consider, bothered,
  candid, candour, sincere, earnest, serious, open book, upfront, forthcoming, reliable, accurate, faithful, loyal, humble, modest, proud, pride, honourable, honorable, upright, law abiding, blameless, clean conscience, character, principle, professional, profession, standards,
  polite, civil, civility, courtesy, courteous, decency, kindness, gentle, generous, reasonable, unreasonable, sensible, tact, discretion, discreet, privacy, private, personal, delicate, sensitive, awkward, indecent, improper, proper, disgrace, disgraceful, shameful, scandalous, monstrous,
  appalling, appalled, disgusting, disgusted, ludicrous, laughable, pathetic, insufferable, infuriating, maddening, exasperating, vexing, vexed, humiliating, humiliated, mortified, mortifying, degrading, unpleasant, uncomfortable, unnecessary, uncalled for, irrelevant, relevant, trivial, dull, dreary, endless,
  terrified, petrified, panic, fear, dread, alarmed, distraught, devastated, heartbroken, overwhelmed, bewildered, baffled, puzzled, astonished, amazed, stunned, hurt by, wounded by, flattered, flatter, amused, relieved, relief, comfort, comfortable, confident, convinced, convince, persuade, indifferent, impatient, jumpy, on edge,
  headache, wits, sanity, feelings, emotion, tears, cry, weep, laugh, smile, frown, glower, scowl, sneer, smirk, eyebrow, breathe, composure, compose, collect myself, strength, courage, weight, burden, strain, pressure, torture, torment, agony, misery, tragedy, tragic, wretch, woe,
  threaten, intimidate, provoke, trick, trap, bait, twist, mock, tease, judge me, blame me, suspect me, arrest me, hang me, sue me, quiz, probe, prod, poke, snoop, meddle, fishing, hint, harp, dwell, drag, rush, bark, snap, yell, raise, lower, bothering, troubling, suspicious,
  accept, agree, allow, permit, approve, admire, enjoy, deserve, require, demand, request, intend, intention, manage, cope, endure, tolerate, suffer, afford, offer, provide, gain, lose my, losing my, win, suit, suffice, sufficient, settle, settled, satisfactory, proceed, continue, resume, conclude, excused, dismissed, decide, depend, rely, count,
  attempt, effort, energy, bother, convenience, inconvenience, inconvenient, favour, favor, benefit, purpose, interest, choice, option, chance, hurry, leisure, disposal, occasion, situation, circumstances, position, case, issue, mystery, nothing special, complicated, straightforward, ordinary, usual, normal, remarkable, extraordinary, exciting, dramatic, drama, thrilling, glamorous,
  blazes, dickens, deuce, damnation, dang, heck, crumbs, bugger, bollocks, shit, crap, bullshit, piffle, poppycock, balderdash, tosh, rot, hogwash, codswallop, fiddlesticks, jesus, almighty, saints, stars, dear me, oh my, by jove, by george, cheers, hello, goodbye, farewell, bravo, congratulations,
  {first|second} of all, {for|to} {a start|begin with}, one {moment|question}, no one is business, {ask|tell} {whoever|anyone|anybody} you {like|want|please}, {for|to} {anyone|anybody|whoever} {|who} {asks|listens}, heart is {pounding|racing}, {take|have} a seat, my {own|poor} {name|heart|head}, good name, in the slightest, in the least, as ever, bear with me, spit it out, beg your pardon, not my place, got it, {as|than} i am {sitting|standing} here, never been {more|so} {sure|certain}, go on, get out, get lost, keep up, give over, get on with it, out with it, you win, you happy, that will do, here we go, so it is, pay attention, paying attention, senile, {|too} old for this, may be old,
  do not know {why you|what else|what more|how else|how many|what you want|what you expect},
  for crying out loud, for the love of {god|heaven|mike|pete}, for pete is sake, {in|in the} name of {god|heaven}, in {god|heaven} is name, heavens above, in the world, {in|before} {any|a} {court|judge|jury|magistrate} {|in the land|of law}, under oath, to my {grave|dying day}, with my {last|dying} breath,
  i would say {the same|it again|so}, {till|until} {i am|you are} blue in the face, {till|until} {doomsday|kingdom come|the cows come home}, broken record, {like|not} a parrot, round in circles, in your pipe and smoke it, like it or {not|lump it}, thick {skull|head}, into your head, off my {back|chest|case}, out of my {hair|sight}, on my nerves,
  wearing thin, wild goose chase, beat {about|around} the bush, cat is out of the bag, cards on the table, come clean, out with it, bottom line, end of {it|that|the matter}, {sum|size|extent|whole|truth|end} of it, no two ways about it, no ifs, as sure as {|i am} {|standing|sitting} {here|eggs}, as i live and breathe, {as|plain as} the nose on your face,
  {sure|certain|positive} {of|about} {it|that|this}, like {it was|it were} yesterday, take it to the bank, {bet|stake} my {life|name|reputation|last penny}, {my|a} word is my bond, scout is honour, word of honour, words in my mouth, jump to conclusions, jumping to conclusions, third degree, do your worst, be my guest, give it a rest, keep your {hair|shirt} on, hold your horses,
  {not|never} {told|tell} a lie, not {born yesterday|made of stone}, not a {mind reader|fortune teller|psychic|clairvoyant|child|saint|gossip|suspect}, {thin|out of thin} air, not {one|the sort|the type|the kind} {to|for}, a {man|woman} of {my word|honour|few words}, {a|some} {suspect|villain|crook|child|schoolboy}, better things to do, things to do, {in|all} my {life|years|born days}, {take|wasting|waste|enough of|much of|more of|waste of} {|my|your} time,
  there is {|really|honestly|simply} {nothing|no|not} {|more|else|anything} {|else|more} {i can|to} {|tell you|say|add|do}, there is {your|my|the} {answer|truth|story}, there is an end, there is a good {fellow|chap|lad|girl}, {what|all} i {said|told you}, {i was|was i} {clear|not clear|saying}, did i stutter, if {you|i} {like|please|insist|may}, what {else|more}, {any|some} {more|other}, not that it {is|matters}
# Too weak to show that a clause is manner, and not free in a statement.
small_talk: >-
  will, would, shall, should, can, could, may, must, ought, if, or, than, because, since, while, unless, whether, whatever, whichever, however much, all, more, much, many, most, less, least, else,
  other, another, every, each, still, always, rather, far, further, long, longer, bit, little, lot, way, things, something, everything, up, down, out, off, over, back, away, into, through, around, upon,
  without, last, next, first, soon, today, go, going, get, getting, got to, take, taking, give, giving, put, make, making, let, keep, keeping, come, see, seeing, looking, leave, doing, bear, stand, hold,
  treat, treating, call, calling, turn, bring, spare, save, mark, drop, cut, show, find, carry, play, game, sort, kind, real, whole, pretty, dead, bloody, old, new, nice, loud, slow, times, supposed, able, used to,
  some, few, several, enough of, like that, yourself, amount, instead, otherwise, besides, therefore, whenever, forever, anymore, longer, hardly, barely, lose, start, begin, set, run, sit, stick, pull, throw, lay, pin, read, sound, become, live, use, works, straight out
# A stage direction may be made of these, of manner and of small words.
gestures: >-
  sigh, shrug, frown, scowl, smile, smirk, grin, laugh, chuckle, giggle, snort, scoff, sniff, sniffle, sob, cry, weep, cough, gulp, swallow, blink, wince, flinch, shudder, shiver, tremble,
  shake, nod, pause, beat, silence, hesitate, hesitation, stammer, stutter, mutter, mumble, murmur, whisper, grunt, groan, growl, grumble, huff, snap, hiss, bark, yawn, gasp, exhale, inhale, breathe,
  fidget, shift, shuffle, squirm, stiffen, bristle, straighten, slump, lean, sit, rise, pace, pacing, glance, gaze, squint, peer, meet, avoid, avert, roll, narrow, raise, lower, lift, arch, furrow, knit,
  fold, crosses, rub, rubbing, wipe, mop, mopping, dab, dabbing, scratch, tap, tapping, drum, drumming, wring, clench, clasp, twist, tug, adjust, smooth, brush, wave, spread, throw, toss, tilt, bow, bite, purse, pinch, grit, clears,
  blush, flush, pale, redden, sweat, tear, crack, falter, tighten, soften, trail, draw, run, slam, stamp, gesture, grimace, sneer, pout, fiddle, pick, chew, lick, click, square, hang, close, widen, dart,
  head, hand, arm, shoulder, brow, eyebrow, forehead, temple, lip, mouth, teeth, tongue, jaw, chin, nose, neck, throat, finger, fingernail, nail, fist, palm, knuckle, foot, feet, leg, chest, hair, beard, moustache,
  collar, cuff, sleeve, tie, cap, hat, apron, glasses, spectacles, handkerchief, shawl, skirt, chair, seat, table, floor, ceiling, weight, contact, expression, aside, forward, together, bridge,
  deep, heavy, heavily, wearily, angrily, uneasily, warily, haughtily, icily, drily, dry, cold, cool, soft, quiet, quick, brief, slight, faint, firm, flat, stiff, tight, thin, bitter, curt, gruff, blank,
  impatient, indignant, defensive, awkward, uncomfortable, exasperated, apologetic, helpless, dismissive, cross, breath, long, sharp, hard, low, wide, weak, wry, grim, nervously, side, clear, loud, shrugging, nodding, sobbing, grinning, snapping, tugging, sweaty, damp, shaking, one, both, upward, sideways, throat, lapel, coat, waistcoat, jacket, hem, button, heel, lashes, nostril, flare, flick, flutter, quiver, twitch, jut, cock, crosses, clutch, grip, hug, dust, wrinkle, crease, puff, whistle, tut, stiffly, level, polite, bemused, dramatic, theatrical, visibly, puzzled, sullen, sheepish, tense, shaky, small, under

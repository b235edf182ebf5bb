# How English speakers dress a line. The entries are written as in checking.yaml, which holds the grammar.
# Nothing here may name a person, place, object, time or event of a story.

# Free anywhere, and they excuse nothing that stands beside them.
fillers: >-
  oh, ah, aha, ahem, er, erm, um, uh, hm, hmm, hmmm, hmph, humph, huh, ha, hah, heh, haha, bah, pah, pfft, tsk, tut, ugh, argh, eh, hey, oi, oy, ooh, ohh, ahh, aw, alas, gosh,
  golly, blimey, crikey, phew, sheesh, jeez, gee, wow, okay, ok, alright, all right, mm, mmm, och, tch, honestly, really, truly, frankly, actually, simply, just, merely, quite,
  indeed, certainly, definitely, absolutely, obviously, clearly, naturally, surely, plainly, exactly, precisely, literally, basically, seriously, positively, assuredly,
  undoubtedly, evidently, anyway, anyhow, regrettably, unfortunately, sadly, sincerely, genuinely, entirely, completely, totally, perfectly, damn, damned, blessed, bleeding,
  infernal, cursed, freaking, fucking, with my own {|two} {eyes|ears|hands}, personally, distinctly, categorically, emphatically, unequivocally, admittedly, truthfully, candidly,
  mercifully, thankfully, most {certainly|assuredly|definitely}, as {it is|ever}, {ooh|oh} la la, whoa, oof, ach, mmh, uhh, umm, ohhh, hmpf, harrumph, pff, psh, pshaw, meh, oops,
  yikes, innit, hic, arr, yarr, ahoy, oyez, bwah, tsch, ay, ahh hah, ooer, by gad, like i say, darn, blasted, wretched, blooming, flaming, ruddy, confounded, goddamn, bloody well, damn well, please, kindly, of course, in fact,
  as a matter of fact, at all, after all, whatsoever, on the dot, sharp, as it happens, you see, you know, mind you, i mean, for the record, in truth, on earth, the hell,
  the devil, i {|do|can|must|solemnly|will} {swear|assure you|promise|promise you|insist|repeat|admit|confess|tell you} {|it|to you|to it|to god},
  i am {afraid|sorry|sorry to say|telling you}, to be {|perfectly|quite|completely} {honest|frank|fair|clear|precise|exact|blunt} {|with you}, to tell {|you} the truth,
  truth be told, the {truth|fact} is, {as|like} i {|have} {|already} {said|say|told you|keep saying|keep telling you} {|before|already|earlier},
  if you {must|really must|want to|please} know, {with|with all} {|due} respect, for {god|heaven|pity|goodness|christ|mercy} {|is} sake, for the last time,
  {no|without a|without|beyond} doubt, for what it is worth, for your information, thank you very much, in any {case|event}, believe it or not, no more {|and} no less,
  nothing {more|less|else to it}, no less, no more, not 1 minute {more|less|longer}, plain and simple, pure and simple, once and for all, verily, forsooth, prithee, pray tell,
  i pray {you|thee}, alack, lackaday, fie, lo, zounds, egad, gadzooks, odds bodkins, by my {troth|faith|beard|soul},
  in {sooth|faith|good faith|all honesty|all candour|all conscience|all seriousness|point of fact|actual fact|short|brief|a word|a nutshell|plain english|plain words|plain terms|other words},
  lor, lord love {you|us|a duck}, lor love {you|us}, lawks, lawks a mercy, cor, cor blimey, coo, strewth, lumme, cripes, gawd, begorrah, geez, yeesh, shucks, whew, whoops, ow,
  ouch, eek, oho, ho, hee, tee hee, hehe, hahaha, aah, ahhh, oooh, uhm, ummm, errr, err, ehh, hem, hmf, hrm, hrmph, mph, grr, gah, feh, faugh, pooh, pish, tush, tut tut, shh, ssh,
  hush, psst, yo, aww, oh dear, frightfully, awfully, dreadfully, jolly, jolly well, darned, dashed, deuced, deucedly, bally, flipping, blinking, sodding, effing, frigging,
  goddamned, accursed, dratted, stinking, lousy, rotten well, flat out, downright, outright, utterly, wholly, decidedly, unquestionably, indubitably, undeniably, manifestly,
  patently, verifiably, solemnly, humbly, respectfully, regretfully, unhappily, happily enough, luckily, fortunately, incidentally, anyways, anyroad, leastways, regardless,
  nevertheless, nonetheless, notwithstanding, moreover, furthermore, {oddly|funnily|strangely|curiously|sure|naturally} enough, specifically, strictly speaking, frankly speaking,
  needless to say, suffice {|it} to say, that is to say, to wit, namely, as such, by the {way|by|bye}, at any rate, all the same, for {my|mine} {|own} part, for one thing,
  for sure, for certain, for a fact, on my {oath|word}, upon my {word|soul|honour|oath}, so much as, ever so, in the {slightest|least}, one {bit|jot|whit|iota},
  to the {letter|minute|penny}, no question, without question, beyond question, you {understand|will understand|will find|will note|will recall|may recall|must understand},
  do not you know, {do you|d'ye} see, as you {|well|very well} know, i will have you know, i {dare say|daresay} you know,
  i {fear|regret to say|am ashamed to say|am bound to say|am happy to say|am glad to say|am proud to say|must say|do declare|grant you|warrant you|own|will admit|will grant you|can tell you|do not mind telling you|do not mind saying|kid you not|give you my word},
  {so|an|if} it please {you|your honour|your lordship|my lord}, begging your pardon, saving your presence, by your leave, between {you and me|ourselves|us two},
  {just|only} between us, {since|as|seeing as|now} you {ask|mention it|insist}, come to think of it, when all is said and done, at the end of the day, {the|funny|odd} thing is,
  fact is, truth is, the {fact|truth} of the matter is, it {|just} so happens, as luck would have it, would you believe {|it}, wouldn't you know {|it}, if you please,
  and no mistake, god help me, heaven help me, god forgive me, more is the pity, worse luck, in total, all told, altogether

address: >-
  sir, madam, ma'am, inspector, detective, officer, constable, sergeant, chief, chief inspector, superintendent, captain, guv, guv'nor, governor, boss, mate, pal, buddy, dear,
  darling, dearie, love, lad, lass, mister, miss, copper, my {|dear|good} {dear|friend|man|fellow|lord|lady|boy|girl|sir|inspector|detective}, old {boy|chap|man|sport},
  young {man|lady|woman}, your {honour|honor|lordship|worship}, sire, milord, milady, my liege, liege, your {grace|majesty|highness|excellency|eminence|reverence|ladyship},
  {good|kind|gentle|noble|dear|young|fair} {sir|sirs|master|madam|mistress|lady|lord|stranger|traveller|friend}, sirs, gentlemen, ladies, sirrah, stranger, traveller, traveler,
  friend, comrade, pardner, marm, missus, missy, miss nosy, sonny, sonny jim, laddie, lassie, kid, kiddo, chum, bud, bub, mac, squire, sunshine, sweetheart, sweetie, honey, hon,
  sugar, pet, petal, duck, ducks, ducky, poppet, luv, luvvie, lovey, dearest, dear heart, darlings,
  my {lovely|love|duck|sweet|pet|treasure|angel|child|son|lad|dears|good woman|dear child|dear madam|good madam|poor man|dear chap|good chap|dear woman},
  dear {boy|girl|man|fellow|lady|child}, old {thing|bean|fruit|girl|fellow|son|friend|top}, sherlock, flatfoot, gumshoe, sleuth, lieutenant, sheriff, marshal, commissioner,
  officers, sarge, cap'n, matey, monsieur, madame, mademoiselle, mon ami, mon cher, signore, dude, bro

# Forms of address when they stand alone, and otherwise people.
titles: >-
  master, mistress, man, woman, boy, girl, child, son, lady, fellow, folks, people, knave, varlet, cur, wretch, peasant, whelp, magistrate, judge, justice, doctor, doc, professor,
  commander, colonel, major, general, admiral, corporal, ensign, skipper, warden, ranger, deputy, agent, investigator, inquisitor, examiner, prosecutor, counsel, counsellor, coroner,
  chancellor, minister, mayor, councillor, senator, ambassador, prefect, bailiff, reeve, watchman, guard, guardsman, soldier, knight, hero, heroine, warrior, swordsman, adventurer,
  wanderer, pilgrim, outlander, benefactor, patron, guest, customer, visitor, elder, reverend, vicar, padre, abbot, excellency, majesty, highness, prince, princess, king, queen,
  lord, sir, madam, inspector, detective, officer, constable, friend, youngster, citizen, mortal, human, rookie, cadet, auditor, buddha, allah, saints, heavens, gods, spirits, ancestors
# These may come before a title, and the next after one.
honorifics: my, o, good, dear, kind, young, old, little, noble, gentle, brave, great, wise, fair, sweet, honoured, honored, honourable, esteemed, worthy, revered, respected, learned, merciful, holy, chief, mister, mr, madam, lord
salutes: sir, dear, above
# A regular expression for a cry that no list spells: all vowels, no vowels, or drawn out.
cries: '[aeiouhy]{3,}|[b-df-hj-np-tv-xz]{3,}|[a-z]*([a-z])\1\1[a-z]*'

# These may run into a statement with no comma.
openers: >-
  well, now, look, listen, see, why, say, sure, fine, right, still, sorry, course, again, lord, god, goodness, heavens, hell, christ, like, remember, mind, truth, point, simple

# Talk about the talk and about feelings. An aside may be made of these and of small words.
manner:
  general: >-
    well, now, look, listen, fine, good, great, lord, god, heaven, goodness, gracious, mercy, christ, hell, blast, dash, drat, bother, dammit, grief, my word, tell, told, say, said,
    ask, asked, answer, answered, question, questioned, repeat, repeated, explain, explained, mention, mentioned, state, stated, statement, speak, talk, word, reply, story, account,
    testimony, fact, matter, point, subject, business, concern, record, {|a} note {it|that|this|of it|of that},
    your {|little|precious} {note|notes|notebook|book|report|pencil|pipe}, noted, write {it|that|this}, write down, in writing, quote, spell, add, discuss, swear, oath, sworn,
    promise, vow, honour, honor, honesty, conscience, soul, heart, faith, trust, believe, belief, doubt, assure, insist, admit, confess, guarantee, vouch, stake, reputation,
    integrity, dignity, decent, respectable, respect, plain, simple, clear, obvious, straight, frank, blunt, exact, precise, positive, definite, final, solemn, gospel, sorry,
    apologise, apologize, apology, apologies, pardon, forgive, excuse, regret, thank, welcome, glad, happy, pleased, pleasure, delighted, gladly, grateful, obliged, oblige, help,
    helpful, assist, assistance, cooperate, useful, use, useless, service, luck, disappoint, disappointed, disappointment, satisfy, satisfied, satisfaction, content, afraid, scared,
    frightened, frighten, scare, nervous, nerve, anxious, worried, worry, upset, shaken, rattled, flustered, confused, ashamed, embarrassed, embarrass, shame, uneasy, tired, weary,
    sick, fed up, exhausted, exhausting, bored, boring, tedious, tiresome, annoyed, annoy, angry, cross, furious, irritated, irritate, offended, offend, offence, offense, insulted,
    insult, resent, hate, dislike, care, mind, patience, patient, temper, calm, relax, easy, steady, sad, miserable, distress, distressed, painful, pain, shock, shocked, surprised,
    surprise, awful, dreadful, terrible, terribly, horrible, horrid, ghastly, frightful, beastly, absurd, ridiculous, preposterous, outrageous, outrage, nonsense, rubbish, silly,
    stupid, foolish, fool, idiot, daft, mad, crazy, rude, impertinent, impertinence, insolent, cheek, audacity, unfair, fair, intolerable, unbearable, unbelievable, incredible,
    vulgar, nuisance, ordeal, nightmare, fuss, trouble, mess, farce, charade, joke, funny, amusing, charming, lovely, wonderful, splendid, marvellous, interesting, curious, odd,
    strange, nosy, persistent, thorough, clever, accuse, accusation, accused, imply, implication, insinuate, insinuation, suggest, suggestion, suspicion, interrogate, interrogation,
    interview, inquiry, enquiry, investigation, investigate, pester, badger, hound, harass, bully, nag, pry, press, push, grill, hassle, stare, glare, shout, interrupt, waste,
    wasting, dare, tone, manners, attitude, voice, breath, deaf, ears, face, eye, understand, understood, realise, realize, appreciate, expect, think, thought, wonder, imagine,
    suppose, mean, meant, hope, wish, want, need, like, prefer, choose, feel, forget, memory, guess, hear, check, verify, try, stop, quit, wait, hurry, finish, finished, done, end,
    enough, change, different, same, again, already, busy, job, duty, work, life, day, moment, peace, problem, reason, sense, difference, crime, criminal, law, rights, wrong, hard,
    difficult, important, necessary, possible, pointless, ready, free, best, better, worse, bad, poor, pity, sake, bless, pray, beg, stand by, stick to, sticking to, count on,
    suit yourself, so be it, full stop, period, end of story, case closed, go ahead, come on, hold on, hang on, carry on, move on,
    that is {all|it|that|everything} {|there is} {|to it}, there {you|we} {are|go|have it}, there it is, there now, so there, what of it, so what, by all means, never mind,
    no matter, there is {nothing|no more|not much} {|more|else|further} to {say|tell|add|it}, there is no {need|point|use|call|mystery|secret|shame},
    is there {anything|something} {else|more}, will there be, anything else, will that be all, is that all,
    {all|everything|what|as much as|only thing} i {know|can say|can tell you|have got}, {know|can say|can tell you} {nothing|no} {more|else|further}, if i {knew|did|could},
    wish i could, take it or leave it, {leave|let} me {alone|be|in peace}, you heard {me|what i said}, {have|got|with} nothing to {hide|fear|be ashamed of}, no secret,
    make no mistake, no mistake, clear as day, {the|my} {whole|honest|plain} truth, nothing but the truth,
    {a|one|two|three|ten|twenty|fifty|12|one hundred|one thousand|a million|many|several|enough|countless} {|more} times, one {more|last} time, once {more|again},
    {told you|said it|said so|said|say it|say this|ask me|asked me} {|that|this} {once|twice|before},
    {the|a} {second|third|fourth|fifth|tenth|hundredth|thousandth|umpteenth|last|first} time, {wait|just|hold on|hang on|give me} {1 minute|a second}, not one bit, one thing,
    one hundred {percent|per cent}, one word, {my|your|our|of|no|got|have|wasting} time, {not|got|have|take|this|here} all {day|night}, over and over, again and again,
    {been|go|going} {over|through} {this|it|that}, cross my heart, hope to die, hand on {|my} heart, hand to god, on my {mother|father} is {grave|life},
    on my {life|honour|honor|name}, {on|upon} {the|a stack of} {bible|bibles}, as {god|heaven} is my witness, so help me, strike me {down|dead}, all that is holy,
    {long and|long and the} short of it, {an honest|a busy|a simple|a respectable|a decent|an old|an innocent} {man|woman|person|soul}, you {people|lot|police|detectives},
    {|common} criminal, good {day|evening|night}, my {hands|head|nerves}, shaking, trembling, spinning, ask {someone|somebody|anyone|anybody} {|else}, {ask|try|look} elsewhere,
    barking up the wrong tree, {what|how} {it|that} {was|happened|went}, what happened, the way it {was|happened}, none of your, no {offence|offense},
    if you {do not|would not} mind, of all things, gossip, rumour, hearsay, speculate, speculation, invent, embellish, embroider, exaggerate, pretend, fabricate, conjure, mislead,
    deceive, deny, denying, argue with you, dispute, object, protest, complain, complaint, refuse, confirm, clarify, elaborate, emphasise, emphasize, stress, reiterate, maintain,
    declare, testify, attest, claim, inform, information, detail, details, particulars, version, response, comment, remark, opinion, theory, notion, idea, assume, assumption,
    conclusion, conversation, discussion, topic, line of questioning, cross examine, inquisition, lecture, sermon, speech, syllable, english, language, tongue, lips, mouth, chest,
    spelled, spelt, written, heard me, listening, attention, follow, grasp, concentrate, focus, consider, bothered, candid, candour, sincere, earnest, serious, open book, upfront,
    forthcoming, reliable, accurate, faithful, loyal, humble, modest, proud, pride, honourable, honorable, upright, law abiding, blameless, clean conscience, character, principle,
    professional, profession, standards, polite, civil, civility, courtesy, courteous, decency, kindness, gentle, generous, reasonable, unreasonable, sensible, tact, discretion,
    discreet, privacy, private, personal, delicate, sensitive, awkward, indecent, improper, proper, disgrace, disgraceful, shameful, scandalous, monstrous, appalling, appalled,
    disgusting, disgusted, ludicrous, laughable, pathetic, insufferable, infuriating, maddening, exasperating, vexing, vexed, humiliating, humiliated, mortified, mortifying,
    degrading, unpleasant, uncomfortable, unnecessary, uncalled for, irrelevant, relevant, trivial, dull, dreary, endless, terrified, petrified, panic, fear, dread, alarmed,
    distraught, devastated, heartbroken, overwhelmed, bewildered, baffled, puzzled, astonished, amazed, stunned, hurt by, wounded by, flattered, flatter, amused, relieved, relief,
    comfort, comfortable, confident, convinced, convince, persuade, indifferent, impatient, jumpy, on edge, headache, wits, sanity, feelings, emotion, tears, cry, weep, laugh,
    smile, frown, glower, scowl, sneer, smirk, eyebrow, breathe, composure, compose, collect myself, strength, courage, weight, burden, strain, pressure, torture, torment, agony,
    misery, tragedy, tragic, wretch, woe, threaten, intimidate, provoke, trick, trap, bait, twist, mock, tease, judge me, blame me, suspect me, arrest me, hang me, sue me, quiz,
    probe, prod, poke, snoop, meddle, fishing, hint, harp, dwell, drag, rush, bark, snap, yell, raise, lower, bothering, troubling, suspicious, accept, agree, allow, permit,
    approve, admire, enjoy, deserve, require, demand, request, intend, intention, manage, cope, endure, tolerate, suffer, afford, offer, provide, gain, lose my, losing my, win,
    suit, suffice, sufficient, settle, settled, satisfactory, proceed, continue, resume, conclude, excused, dismissed, decide, depend, rely, count, attempt, effort, energy,
    convenience, inconvenience, inconvenient, favour, favor, benefit, purpose, interest, choice, option, chance, leisure, disposal, occasion, situation, circumstances, position,
    case, issue, mystery, nothing special, complicated, straightforward, ordinary, usual, normal, remarkable, extraordinary, exciting, dramatic, drama, thrilling, glamorous, blazes,
    dickens, deuce, damnation, dang, heck, crumbs, bugger, bollocks, shit, crap, bullshit, piffle, poppycock, balderdash, tosh, rot, hogwash, codswallop, fiddlesticks, jesus,
    almighty, saints, stars, dear me, oh my, by jove, by george, cheers, hello, goodbye, farewell, bravo, congratulations, {first|second} of all, {for|to} {a start|begin with},
    one {moment|question}, no one is business, {ask|tell} {whoever|anyone|anybody} you {like|want|please}, {for|to} {anyone|anybody|whoever} {|who} {asks|listens},
    heart is {pounding|racing}, {take|have} a seat, my {own|poor} {name|heart|head}, good name, in the slightest, in the least, as ever, bear with me, spit it out, beg your pardon,
    not my place, got it, {as|than} i am {sitting|standing} here, never been {more|so} {sure|certain}, go on, get out, get lost, keep up, give over, get on with it, out with it,
    you win, you happy, that will do, here we go, so it is, pay attention, paying attention, senile, {|too} old for this, may be old,
    do not know {why you|what else|what more|how else|how many|what you want|what you expect}, for crying out loud, for the love of {god|heaven|mike|pete}, for pete is sake,
    {in|in the} name of {god|heaven}, in {god|heaven} is name, heavens above, in the world, {in|before} {any|a} {court|judge|jury|magistrate} {|in the land|of law}, under oath,
    to my {grave|dying day}, with my {last|dying} breath, i would say {the same|it again|so}, {till|until} {i am|you are} blue in the face,
    {till|until} {doomsday|kingdom come|the cows come home}, broken record, {like|not} a parrot, round in circles, in your pipe and smoke it, like it or {not|lump it},
    thick {skull|head}, into your head, off my {back|chest|case}, out of my {hair|sight}, on my nerves, wearing thin, wild goose chase, beat {about|around} the bush,
    cat is out of the bag, cards on the table, come clean, bottom line, end of {it|that|the matter}, {sum|size|extent|whole|truth|end} of it, no two ways about it, no ifs,
    as sure as {|i am} {|standing|sitting} {here|eggs}, as i live and breathe, {as|plain as} the nose on your face, {sure|certain|positive} {of|about} {it|that|this},
    like {it was|it were} yesterday, take it to the bank, {bet|stake} my {life|name|reputation|last penny}, {my|a} word is my bond, scout is honour, word of honour,
    words in my mouth, jump to conclusions, jumping to conclusions, third degree, do your worst, be my guest, give it a rest, keep your {hair|shirt} on, hold your horses,
    {not|never} {told|tell} a lie, not {born yesterday|made of stone}, not a {mind reader|fortune teller|psychic|clairvoyant|child|saint|gossip|suspect}, {thin|out of thin} air,
    not {one|the sort|the type|the kind} {to|for}, a {man|woman} of {my word|honour|few words}, {a|some} {suspect|villain|crook|child|schoolboy}, better things to do, things to do,
    {in|all} my {life|years|born days}, {take|wasting|waste|enough of|much of|more of|waste of} {|my|your} time,
    there is {|really|honestly|simply} {nothing|no|not} {|more|else|anything} {|else|more} {i can|to} {|tell you|say|add|do}, there is {your|my|the} {answer|truth|story},
    there is an end, there is a good {fellow|chap|lad|girl}, {what|all} i {said|told you}, {i was|was i} {clear|not clear|saying}, did i stutter,
    if {you|i} {like|please|insist|may}, what {else|more}, {any|some} {more|other}, not that it {is|matters}
  speech: >-
    spoken, {say|saying|speak|tell|telling|ask|asking|repeat|explain|told|said|asked} {|it|this|that|you|me|myself} {once|twice}, once only, wobble, wobbly, gawp, gawk, gape,
    goggle, ogle, fidget, dawdling, loiter, hover, pains, bother with, find out, hear me out, make out, make up, get at, see here, look here, bear witness,
    {wanted|expected|hoped|meant|asked} to, {would|had} better, may as well, might as well, utter, utterance, phrase, term, {to|me|shall i|may i|can i|should i} put it, recount, relate, narrate,
    recite, rehearse, restate, retell, recap, summarise, summarize, sum up, outline, describe, specify, disclose, divulge, reveal, impart, confide, volunteer, concede, acknowledge,
    avow, aver, affirm, assert, certify, profess, proclaim, announce, pronounce, stipulate, submit, contend, allege, retract, recant, amend, revise, correct me, contradict, gainsay,
    refute, rebut, quibble, equivocate, prevaricate, dissemble, evade, dodge, hedge my, mince, sugarcoat, belabour, labour the point, expound, expand, enlarge, digress, ramble,
    prattle, natter, chatter, babble, blather, blabber, blab, gabble, jabber, yap, yammer, witter, waffle, drone, gush, rattle on, rattling on,
    {run|running|go|going|carry|carrying|bang|banging|rabbit|rabbiting} on, chatterbox, chinwag, tattle, tittle tattle, tale, yarn, fable, fairy tale, fiction, falsehood, untruth,
    slander, libel, calumny, aspersion, innuendo, allegation, imputation, inference, supposition, conjecture, presumption, guesswork, query, enquire, inquire, respond, retort,
    plead, plea, implore, beseech, entreat, crave, appeal, urge, advise, advice, counsel, remind, reminder, warn you, enlighten, illuminate, educate, instruct, address me, converse,
    discourse, parley, palaver, audience, hearing, deposition, declaration, admission, confession, assurance, affirmation, denial, explanation, clarification, repetition, recital,
    summary, gist, crux, essence, substance, upshot, nub, meaning, sentence, verbatim, word for word, chapter and verse, black and white, aloud, out loud, bluntly, succinct,
    concise, brief, brevity, terse, curt, explicit, unambiguous, unequivocal, unvarnished, unadorned, literal, factual, veracity, verity, sooth, troth, accuracy, precision,
    exactitude, clarity, certainty, conviction, boast, brag, crow, gloat, grumble, moan, whine, whinge, gripe, grouse, carp, fret, preach, moralise, dictate, jot, scribble,
    transcribe, {take|put|get|jot|set|note|mark} {it|that|this} down, {your|that} {|little|precious|blessed} {pad|file|files|records|list|ledger|pen|paperwork|forms},
    {speak|speaking|think|thinking} ill, {tell|telling|carry|carrying} tales, out of turn, cross examined, cross examination, cross examining,
    {|a|the} {short|long} {answer|version|story short}, long story, cut to the chase, {get|come} to the point, {no|any} {bones|secret} about it, {mark|heed} my words, read my lips,
    {take|have} my word, needless, goes without saying, least said, enough said, {say|said|have had|had|have said} my {piece|say},
    nothing {|more|else|further} to {add|say|tell|declare|confess|it}
  thought: >-
    i did not {mean|intend} {|to}, {lie|lies|fall|falls} {|quite|well|rather|entirely} {outside|beyond} my, comprehend, comprehension, fathom, conceive, perceive, discern, deduce,
    deduction, infer, surmise, presume, reflect, ponder, muse, mull, contemplate, recollect, recollection, reckoning, judgement, judgment, estimation, assessment, view, perspective,
    impression, interpretation, interpret, construe, misconstrue, misunderstand, misunderstood, misunderstanding, misapprehension, mishear, misheard, mistake, error, confusion,
    muddle, muddled, puzzle, riddle, enigma, conundrum, logic, logical, rational, reasoning, intellect, intelligence, intelligent, wit, wisdom, wise, brain, brains, genius, bright,
    smart, shrewd, astute, perceptive, observant, keen, diligent, tenacious, dogged, zealous, zeal, curiosity, inquisitive, nosey, knowledge, knowledgeable, ignorance, expert,
    expertise, authority, imagination, fancy, fanciful, fantasy, whim, dream of, illusion, delusion, figment, heed, regard, disregard, ignore, overlook, learn, lesson, digest,
    absorb, register, sink in, penetrate, dawn on, occur to, escape me, elude, baffle, mystify, perplex, confound, confuse, bewilder, flummoxed, nonplussed, fail to see, fail to,
    {can|do} not see {why|what|how}, draw {|your|whatever|what} {|own} {conclusion|conclusions}, make {of it|of that|what you will}, make head {or|nor} tail, bear in mind,
    {cast|casting} my mind back, {rack|racking|wrack} my {brain|brains}, let me {see|think}, {work|figure|puzzle} {it|that} out, think nothing of it, perish the thought,
    the very {idea|thought|notion}, {have|would have|should have} thought, food for thought, second thoughts, {sharp|clear} as a {tack|bell|pin},
    {clear|plain} as {crystal|daylight|a pikestaff|can be|anything}, crystal clear, {all|have|got|lost} my {marbles|faculties}, two and two,
    {first|last|only|one} thing {i|you} {want|need|know}, sphere, province, purview, remit, domain, department, ken, concern of {mine|yours}, affair of {mine|yours},
    {my|your} {|own} {affair|affairs|lookout|area|line|field}, {outside|beyond|above|beneath|not} my {sphere|province|purview|remit|station|ken|notice|dignity|pay grade|department},
    beneath me, not for me to say
  feeling: >-
    grieve, sorrow, sorrowful, mourn, lament, rue, remorse, anguish, despair, dismay, distressing, sadden, unhappy, woeful, gloomy, glum, melancholy, heavy heart, heartsick,
    heartache, ache, sting, gall, irk, irksome, rankle, rile, nettle, peeve, peeved, miffed, vex, vexation, aggravate, exasperate, exasperation, infuriate, enrage, incense,
    incensed, livid, fuming, seething, irate, wroth, wrath, ire, rage, fury, anger, indignant, indignation, affront, affronted, umbrage, resentment, bitter, sore, grumpy, cranky,
    testy, tetchy, snappy, touchy, irritable, irritation, annoyance, displeasure, displease, displeased, disgust, distaste, distasteful, loathe, detest, despise, abhor, deplore,
    disdain, scorn, contempt, sicken, sickening, revolting, frustrate, frustrated, frustration, boredom, tedium, wearisome, weariness, fatigue, tire, bore, exhaust, drained,
    worn out, frazzled, fraught, harried, fluster, flurry, flutter, dither, tizzy, tizz, jitters, jittery, shaky, tremble, quake, shiver, shudder, quiver, stammer, stutter,
    tongue tied, timid, shy, bashful, meek, coward, cowardly, fright, fearful, terror, terrify, horror, horrify, horrified, aghast, alarm, unnerve, unnerved, unsettle, unsettled,
    disturb, disturbed, perturb, perturbed, disconcert, disconcerted, agitated, agitation, anxiety, apprehensive, unease, tense, troubled, concerned, intimidated, daunting, scary,
    creepy, spooky, eerie, uncanny, queer, peculiar, bizarre, weird, queasy, giddy, blush, embarrassment, humiliate, humiliation, indignity, mortification, sheepish, abashed,
    chagrin, contrite, astonish, astound, astounded, amaze, startle, startled, flabbergasted, gobsmacked, dumbfounded, speechless, staggered, marvel, delight, delightful, joy,
    cheer, cheerful, merry, amuse, amusement, entertain, thrill, thrilled, excited, excitement, eager, willing, unwilling, reluctant, loath, hesitate, hesitant, inclined,
    inclination, disposed, gratify, gratified, gratitude, thankful, indebted, honoured, honored, privilege, touched by, moved by, sympathy, sympathise, compassion, reassure,
    reassured, soothe, console, ease, at ease, serene, unruffled, mood, humour, humor, spirit, spirits, sentiment, sensibilities, state of, in a state, beside myself,
    at my {wits|wit is} end, end of my {tether|rope}, {all|quite} of a {flutter|dither|tremble|quiver|doodah}, {my|the} blood {boil|boils|boiling|run cold|runs cold|is up|pressure},
    {my|the} {skin|flesh} {crawl|creep}, {turns|turn|sick to} my stomach, {breaks|break|breaking|does|warms} my heart,
    {gives|give|giving} me {the creeps|the shivers|the willies|chills|a turn|goosebumps|the pip}, {gets|get|getting} {my goat|my back up|under my skin|on my wick},
    {drive|drives|driving} me {mad|up the wall|round the bend|to distraction|spare}, {sticks|stick} in my {craw|throat}, {had it|fed} up to {here|the back teeth},
    sick {and tired|to death}, {i am|am} {scared|bored|worried|frightened|tickled} {stiff|to death|to tears|silly|pink|witless},
    my {|poor|old|poor old} {knees|legs|bones|stomach|throat|heart|nerves|head}, heart {is|is fairly|is still|is going} {hammering|thumping|fluttering|in my mouth}, like a leaf,
    {all|go|going|gone|falling} to pieces, pull myself together, catch my breath, lump in my throat, {bear|bears} thinking about, {have|had} {|quite|about} enough,
    {could|can} not care less, give a {damn|fig|toss|hoot|monkey is|jot|rap}, no skin off my nose, all the same to me
  character: >-
    gentleman, gentlewoman, gentlemanly, ladylike, a {lady|man|woman|person} {of|in} my {position|standing|station|rank|age|years|breeding|reputation|stature|calibre|profession},
    {someone|somebody|one|people} of my {position|standing|station|rank|age|years|breeding|stature}, station, rank, stature, breeding, upbringing, brought up, pedigree, calibre,
    caliber, betters, inferiors, superior, status, eminence, distinction, distinguished, esteemed, esteem, worthy, unworthy, worth, merit, virtue, virtuous, moral, morals, scruple,
    scrupulous, probity, rectitude, propriety, impropriety, decorum, etiquette, protocol, formality, ceremony, deference, disrespect, disrespectful, respectful, grace, graciously,
    indulge, indulgence, deign, condescend, stoop, lower myself, demean, dignify, accustomed, unaccustomed, habit, in the habit, wont, custom, customary, trustworthy, dependable,
    dutiful, conscientious, meticulous, punctilious, fastidious, particular, careful, methodical, punctual, orderly, stickler, god fearing, hard working, harmless, guiltless,
    innocence, forthright, outspoken, plain spoken, direct, transparent, above board, square, fair and square, on the level, straight up, honest to {god|goodness}, humility, vanity,
    vain, arrogant, arrogance, presumptuous, impudent, impudence, insolence, effrontery, temerity, gumption, brazen, bold, forward, cheeky, saucy, sauce, lip, uncouth, boorish,
    churlish, coarse, crude, crass, tactless, tasteless, indelicate, impolite, discourteous, uncivil, ill mannered, unseemly, unbecoming, undignified, intrusive, intrusion, intrude,
    impose, imposition, officious, meddlesome, busybody, nosy parker, tiring, obtuse, dense, dim, thick, witless, clueless, simpleton, imbecile, dolt, dunce, halfwit, nitwit,
    numbskull, oaf, buffoon, ninny, goose, clown, amateur, incompetent, competent, incompetence, scatterbrain, featherbrain, forgetful, dotty, doddering, barmy, batty, bonkers,
    insane, blind, dumb, mute, harsh, stern, severe, cruel, unkind, unjust, justice, injustice, fairness, lenient, merciful, considerate, thoughtful, understanding, sweet of you,
    kind of you, good of you,
    {like|as|not|for|am|am i} {a|some|some sort of|some kind of} {|common|mere|petty|naughty} {servant|footman|maid|scullery maid|tradesman|thief|pickpocket|felon|culprit|dog|schoolgirl|child|clerk|lackey|peasant|commoner|spy|snitch|grass|rat|informer|oracle|encyclopedia|almanac|prophet|magician|machine|nursemaid},
    {am|only|just|but|merely} {a|an} {|poor|simple|humble|plain|honest|old|mere|lowly|working|silly|foolish} {|old} {man|woman|girl|soul|body|fellow|servant|nobody|creature},
    {a|an} {|honest|plain|working} {man|woman|girl|fellow|body|person|chap} {can|could|has to|must|likes|gets|does},
    {honest|decent|respectable|ordinary|simple|working|plain|poor} {folk|folks|people}, your {|humble|obedient} servant, the likes of {me|you|us}, {your|my} {sort|kind|type|ilk},
    you {young|youngsters|coppers|fellows|chaps|types|folk|lawmen|cops} {|people}, at my {age|time of life}, know my place, {keep|keeps|keeping} {myself|to} {|to} myself,
    keep my {head down|nose clean|mouth shut|own counsel}, mind my own, {not|never} one {to|for}, {do|does} not suffer fools
  judgement: >-
    absurdity, ridicule, farcical, risible, comical, hilarious, droll, quaint, priceless, idiotic, asinine, inane, fatuous, senseless, mindless, meaningless, futile, fruitless,
    hopeless, helpless, baseless, groundless, unfounded, unwarranted, unjustified, gratuitous, excessive, undue, inappropriate, appropriate, unacceptable, acceptable, inexcusable,
    unforgivable, unthinkable, inconceivable, unheard of, unspeakable, abominable, atrocious, deplorable, lamentable, regrettable, unfortunate, fortunate, lucky, unlucky, sordid,
    squalid, tawdry, shabby, vile, foul, nasty, ugly, odious, hateful, loathsome, contemptible, despicable, wicked, rotten, grim, sorry business, sinister, untoward, amiss, fishy,
    shady, underhand, mysterious, unusual, uncommon, out of the ordinary, special, noteworthy, notable, significant, insignificant, significance, importance, unimportant,
    consequence, inconsequential, immaterial, relevance, pertinent, germane, bearing, beside the point, neither here nor there, trifle, trifling, triviality, petty, paltry, minor,
    mundane, humdrum, commonplace, banal, prosaic, routine, elementary, basic, evident, apparent, self evident, undeniable, indisputable, incontrovertible, irrefutable,
    unmistakable, absolute, sheer, mere, pure, total, complete, perfect, thoroughly, ample, adequate, plenty, abundantly, exceedingly, extremely, immensely, enormously,
    tremendously, highly, deeply, profoundly, greatly, sorely, mighty, remarkably, particularly, especially, somewhat, slightly, a tad, a mite, a touch, excellent, superb, grand,
    brilliant, fabulous, fascinating, intriguing, riveting, impressive, admirable, commendable, refreshing, pleasant, agreeable, disagreeable, convenient, troublesome, bothersome,
    burdensome, onerous, trying, taxing, gruelling, tough, tricky, typical, predictable, impossible, hardship, difficulty, chore, pest, plague, curse, trial, tribulation, calamity,
    catastrophe, disaster, misfortune, travesty, mockery, circus, pantomime, spectacle, melodrama, theatrics, hysterics, rigmarole, kerfuffle, hullabaloo, ado, song and dance,
    storm in a teacup, mountain out of a molehill, big deal, drivel, twaddle, claptrap, bunkum, bunk, baloney, malarkey, humbug, bosh, bilge, tripe, guff, garbage, hot air,
    moonshine, stuff and nonsense, foolishness, folly, madness, lunacy, stupidity, silliness, harm, offensive, sin, blunder, liberty, liberties,
    a fine {thing|state of affairs|how do you do|mess|kettle of fish}, the last straw, {takes|take} the {biscuit|cake}, beyond {the pale|belief|a joke}, a bit {much|rich|thick},
    too much, {|the} world {|is} coming to, {what|such} a {world|life|day|night|business|question|thing|to do}, rocket science, no {crime|law|sin|harm} {in|against} {that|it},
    {last|last time} i {checked|looked|heard}, free country
  dismissal: >-
    {clear|push|shove|buzz|bugger|sod|piss|back|lay|naff|run|be|toddle|move} {off|along}, be gone, begone, be off with you, {off|away|out} with you, off you {go|pop|trot},
    on your {way|bike}, scram, shoo, beat it, hop it, sling your hook, take a hike, get {stuffed|knotted|bent}, go {to hell|to the devil|to blazes|hang|whistle|boil your head},
    shut {up|it|your mouth|your trap}, hold your {tongue|peace|noise}, pipe down, {knock|cut|pack} it {off|out|in}, {drop|leave|stow|save|can|lump|stuff|shove} it,
    let it {go|lie|rest|drop|be}, leave {off|it at that|it there|it be|me to it|me out of it}, come off it, do me a favour, give me {a break|strength|some credit}, spare me,
    keep your nose out, {stick|sticking|poke|poking} your nose {|in|into|where it}, mind your {own|tongue|manners|step},
    watch {it|your tongue|your mouth|your step|your tone|yourself}, wind your neck in, {go|go and|run along and} {bother|pester|ask|badger|annoy|try|find} {someone|somebody} else,
    {bother|pester|badger|annoy|try|bothering|pestering|asking} {someone|somebody} else, {see|show} yourself out, {know|there is|there it is} {|where} the door {|is},
    {breathing|breathe} down my neck, {at|get at|getting at|having a go at|picking on|pick on|on at} me, {pin|pinning} {it|this|that|anything} on me,
    {point|pointing} {|the|a|your} {finger|fingers}, {getting|driving} at, what is it to you, what is that {|got} to do with, have done, be done with, over with, over and done,
    {wrap|hurry|speed} {it|this|things} {up|along}, make it {quick|snappy|brief}, get a move on, {get|getting} {on|back} {with|to} {|my} {work|it|business|day|things|duties},
    {work|a job|a living|a business|duties|matters|business} to {do|run|earn|make|attend to|see to|get on with|get back to}, attend, {places|somewhere} to be,
    {other|bigger} fish to fry, {time is|time is not} {money|precious|valuable|short}, {valuable|precious} {time|breath}, detain, delay, dawdle, linger, tarry,
    {may|can|might|could} i {|please} {go|leave|be excused|sit down} {|now}, free to {go|leave}, {are|am} {we|i|you} {|quite} {through|done}, that do you,
    {that|this} is {your|the} lot, {all|what} you are getting, {get|getting} out of me, and that is {flat|final|that|a fact}, there is an end {to|of} it, end of, tough luck,
    hard cheese, deal with it, {like|take} it or, as you {like|wish|please|will}, {please|help} yourself, have it your way, up to you, your {funeral|problem|loss|call},
    more fool you, good {riddance|morning|afternoon|morrow|luck|hunting}, i bid you, bid, godspeed, fare {you|thee} well, adieu, cheerio, ta, ta ta, toodle oo,
    {have|got|have got} {|some|a} {nerve|cheek}, got {that|me|all that}, {get|catch} {that|it|my drift|my meaning|the picture|the message}, savvy, capisce,
    {wash|clean|open} {|out} your ears, cloth ears, hard of hearing, {spell|spelling} it out, draw you a {picture|map|diagram}, {once|twice} is {enough|plenty},
    {say|saying|ask|asking|tell you|repeat} {|it|myself|me} {|once|twice}, {will|shall} not {have|hear} {anyone|anybody|it said},
    {anyone|anybody|whoever} {|who} {says|saying|tells you|say} {otherwise|different|differently}, {get|getting|land} {anyone|anybody|someone|somebody|me|myself} {in|into} trouble,
    in trouble, {cause|causing|make|making|be|want|mean|meant} {|any|no} {trouble|bother|harm|offence|disrespect}
  concessions: >-
    know how {it|that|this} {|must|may|might} {sound|sounds|look|looks|seem|seems}, {odd|strange|silly|absurd|incredible} as it {|may|might} {sound|sounds|seem|seems},
    {of|on} {that|this} {|much|point|score} i am, the only {thing|answer} {i|you}, {hardly|no|not} {|a|any} {|great|big} secret, {care|mind} who {knows|hears}, {take|have} {it|that} from me, take that to the bank,
    plainer, clearer, simpler, blunter, louder, slower, {my|with|many} apologies, {pardon|excuse} my french, back to {work|business}, heard enough, wish it {were|was} {otherwise|not so},
    permission to speak, reporting as ordered, acknowledged, {hardly|scarcely|can not|do not} see {why|how|what} {it|that|this} {matters|signifies|helps},
    {a|the} {sharp|clever|sly|nosy|curious|persistent|stubborn|funny|suspicious|cheeky|keen|hard} one, no {flies on|fooling|hiding it from|getting past} you
  oaths: >-
    bless {me|you|us|my soul|my heart|your heart}, {lord|god|heaven|saints|heavens|gods} {|above} {preserve|help|save|bless|forgive|spare|defend|keep} {us|me|you},
    {lord|god|heaven} {have mercy|forbid|willing|above|almighty|in heaven}, {god|heaven|the lord|the almighty} {is|be} my {judge|witness},
    {before|by|honest to|swear to|thank} {god|heaven|the gods|the saints|all the saints|the stars|thunder|gum|golly|crikey|my honour|my life|the rood}, gods, ye gods,
    great {scott|heavens}, good {grief|gravy}, holy {smoke|moly|cow|mother|mackerel}, mother of god, sweet {mercy|jesus|heavens}, land sakes, sakes alive,
    my {stars|days|goodness|eye|foot|hat|giddy aunt|sainted aunt}, my my, deary me, dearie me, dear oh dear, {blow|stone|stap|sink|beshrew} me, stone the crows, shiver me timbers,
    well i never, i {declare|ask you}, {did|have} you ever, who would have thought, fancy that, would you credit it, credit, hell is {bells|teeth}, bloody hell,
    {confound|damn|dash|hang|curse|blast|darn} {it|you} {|all}, tarnation, {a pox|a plague} {on|upon} {it|you|this}, devil, devil take {it|me|you}, woe is me,
    {|may} {god|heaven|lightning|the lord} strike me {|down|dead}, may i {drop dead|be struck down|be struck dead|be damned|rot|never speak again},
    {on|by|upon} my {|own|dear|dead|late|sainted|poor|old} {mother|father|children|ancestors|mum} {|is} {|grave|life|soul|memory|name|lives|eyes}, on the good book,
    {eat|will eat} my hat, {|as} true as {i stand here|i am standing here|i am sitting here|i live|steel},
    {|as} sure as {eggs is eggs|eggs are eggs|night follows day|the sun rises|fate|death|anything|i am alive}, pledge, swore, forswear, perjure, sacred, holy, blessing, prayer,
    amen, providence, fate, fortune, rest assured, {depend|rely} {on|upon} it, you {bet|can bet}, {first|last} to {admit|say|know},
    {every|each} {|single|last|blessed} {word|syllable}, not {a|one} {|single} word, {neither|no} more {nor|or} less, beginning {and|to} end,
    {all|the} {there is|there was|it was|it is} {|to it|to tell}, that {is|was} all {it was|there was|that happened|i did}, {how|what|all} it {was|is},
    so {it|that} {was|goes|stands}, such is life, there you {are|go|have it}, you have it,
    {be|hope|trust} that {|is|was} {all right|alright|right|helpful|enough|not wrong|not rude}, {have|did} i {said|say|done|do} {something|anything} wrong,
    {not|never} {done|do} {anything|nothing} wrong, {something|anything|nothing} wrong, {where|what} {was|am} i {|saying}, {there|here|off} i go {|again}, {hark|listen|look} at me,
    me and my {|big} mouth, {talk|talking} your {ear|ears|head} off, {get|getting} carried away, {get|getting} ahead of myself, do not get me {started|wrong}, do not mind me,
    {not|did not} hear {it|that|this} from me, {keep|keeping} it {to yourself|under your hat}, in confidence, confidence, mum is the word, {lend|give} {me|an} {|your} {ear|ears},
    hark, hearken, harken, behold, {pull up|take} a {chair|pew}, sit {|yourself} down, make yourself {comfortable|at home}, {|so} nicely, {now|there} you are asking,
    {good|fair|fine|excellent} question, {|god|heaven|lord} rest {his|her|their} soul, {god|heaven|lord} {rest|keep|bless|forgive|help} {him|her|them}, may {he|she} rest in peace,
    poor {soul|thing|dear|devil|lamb}, bless {him|her}, mon dieu, sacre bleu, sacré bleu, ma foi, mein gott, ach so, madre de dios, dios mio, dios mío, mamma mia, madonna, oy vey,
    alors, zut, voila, voilà, bien sûr, eh bien, mais, bon, n'est ce pas, bitte, por favor, jings, crivvens, hoots, bejesus, by gum, doggone, dagnabbit, gee whiz, aw shoot, well shoot,
    {gave|gives} me {|quite|such} {a|the} {turn|fright|start|shock|shivers|creeps|chills}, {scared|frightened} {|the life out of} me {|half to death|silly|witless},
    {|you} did not {get|hear} {it|this|that} from me, there i {|have} said it, {|an} honest {man|woman} is word

# A clause with one of these is about the conversation.
talk: >-
  this, these, here, now, say, said, tell, told, ask, asked, answer, answered, explained, question, repeat, explain, admit, confess, mention, discuss, word, truth, honest, honesty, plain, frank, blunt, clear,
  simple, brief, fair, fairness, respect, regret, apology, pleasure, sorry, certain, sure, tone, accuse, accusation, insinuation, gossip, lie, liar, interrupt, disappoint, trouble,
  oath, honour, conscience, memory, remember, already, enough, record, course, mercy, god, heaven, pity, shame, point, concern, believe, understand, help, thank, welcome, knowledge
# With these the speaker tells of a like or a dislike.
tastes: like, love, hate, enjoy, prefer, adore, admire, dislike, loathe, detest, despise
# With these a line defines its subject.
definitions: is a, is an, are a, refers to, is any, {is|are} {often|usually|commonly|typically|generally}
# A clause with one of these has a subject.
pointers: it, that, its
# In a fragment with no subject, after a statement, these are part of the story.
happenings: >-
  shout, yell, voice, cry, laugh, weep, tears, talk, conversation, discussion, work, job, angry, furious, livid, upset, frightened, scared, terrified, nervous, agitated, sick, again

# Manner when said to the listener or of the speaker's present state, and otherwise an event.
conduct: ""

# Too weak to show that a clause is manner, and not free in a statement.
small_talk: >-
  will, would, shall, should, can, could, may, must, ought, if, or, than, because, since, while, unless, whether, whatever, whichever, however much, all, more, much, many, most,
  less, least, else, other, another, every, each, still, always, rather, far, further, long, longer, bit, little, lot, way, things, something, everything, up, down, out, off,
  over, back, away, into, through, around, upon, without, last, next, first, soon, today, go, going, get, getting, got to, take, taking, give, giving, put, make, making, let,
  keep, keeping, come, see, seeing, looking, leave, doing, bear, stand, hold, treat, treating, call, calling, turn, bring, spare, save, mark, drop, cut, show, find, carry, play,
  game, sort, kind, real, whole, pretty, dead, bloody, old, new, nice, loud, slow, times, supposed, able, used to, some, few, several, enough of, like that, yourself, amount,
  instead, otherwise, besides, therefore, whenever, forever, anymore, hardly, barely, lose, start, begin, set, run, sit, stick, pull, throw, lay, pin, read, sound, become, live,
  works, straight out, once, before, after, until, till, under, draw, goes, grow, blame, matters, wonder at,
  owe, trouble to, worth while, got, gets, gotten, makes, comes, wanting, yours, anyone, anybody, anywhere, either, both ways, whoever, wherever, whereas, whilst, lest, albeit,
  thus, hence, thereof, therein, thereby, herein, hereby, hereafter, henceforth, whence, wherefore, unto, amongst, among, within, beyond, toward, towards, against, regarding,
  concerning, respecting, considering, given, provided, despite, according, apart, aside, forth, onward, along, ahead, plus, minus, nigh, scarcely, seldom, rarely, nearly so,
  fairly, fully, duly, readily, freely, openly, easily, gently, nicely, properly, promptly, presently, shortly, directly, forthwith, at once, right now, for now, for once,
  for good, nowadays, these days, at present, at last, at least, at best, at length, so far, as yet, evermore, eternally, constantly, continually, endlessly, repeatedly, sooner,
  quick, fast, short, high, low, deep, big, small, tiny, wee, full, main, general, common, present, future, actual, very own, entire, young, fresh, strong, firm, solid,
  hard and fast, safe, fit, apt, bound, liable, prone, due, capable, unable, allowed, permitted, entitled, expected, required, asked of, obligated, compelled, prepared, tempted,
  interested, seem to me, stay out, serve, tend, cease, desist, refrain, persist, insist on, pursue, seek, aim, strive, endeavour, endeavor, venture, risk, presume to, bother to,
  dare to, grant, extend, accord, owe you, render, supply, furnish, share, obtain, extract, wring, squeeze, achieve, accomplish, succeed, fail, improve, alter, vary, differ, sway,
  budge, waver, bend, shift, apply, involve, entail, constitute, signify, amount to, prove, demonstrate, justify, warrant, earn, cost, handle, deal, conduct, behave, act, submit,
  yield, comply, obey, abide, withhold, omit, skip, avoid, prevent, cause, create, touch on, bring up, dredge up, rake, delve, fish, sniff, trip, corner, single out, lead, steer,
  direct, guide, look like, sound like, strike me, reach, stretch, weigh, measure, piece, part, portion, shred, scrap, ounce, inch, iota, jot, whit, grain, speck, deal of, heap,
  load, bunch, pack, degree, extent, manner, fashion, means, method, approach, course, line, side, aspect, regard, sorts, stuff, affair, item, example, instance, exercise,
  procedure, process, proceedings, task, role, place to, room for, cause for, grounds, basis, result, outcome, effect, value, advantage, profit, limit, bounds, level, form, style,
  taste, nature, self, world, time being, one {does|can|would|should|must|might|may|hardly|tries|likes|expects|hopes|prefers|finds|simply|never|ought|wonders|could}, oneself,
  ourselves, yourselves

# One unlisted word may follow these in an aside, since only a reproach fits there.
slots: >-
  your, you, stop, quit, how, such, so, these, what a, what an, do not, utterly, most, very, rather, you are, keep, will, shall, would, will not, would not, need to, want to,
  like to, hate to, care to, wish to, mean to, try to, trying to, have to, going to, reason to, not to, feel, amount of, all this, enough of, kindly, my dear, a bit, a little,
  ever so, no more of, none of your, spare me the, spare me your, enough with the, cease, cease your, dare, dare to, please do not, not be, be so, you mean, must you, sick of,
  tired of, hard to, difficult to, easy to, sorry to, afraid to, ashamed to, happy to, glad to, such a, such an, this sort of, that sort of, this kind of, all these, all your

# An unlisted word that comes soon after one of these names a person, a thing or a place.
leads: >-
  the, a, an, my, his, her, their, our, some, that, those, in, on, at, by, to, from, with, under, behind, near, about, for, ask, try, check, see, find, hear, look, want, like

# Never manner, even in a slot or when made of words that are.
matter: >-
  not for the first time, my fault, to blame, as {always|usual|ever i do}, like {always|usual}, {every|each|most} {day|night|evening|morning|week}, brother, sister, father,
  mother, wife, husband, daughter, uncle, aunt, cousin, nephew, niece, lover, fiancee, neighbour, colleague, assistant, witness, killer, murderer, thief, culprit, accomplice,
  victim, corpse, blood, wound, knife, gun, pistol, dagger, sword, rope, poison, weapon, key, letter, money, purse, wallet, jewel, glove, coat, boot, shoe, bag, box, bottle,
  glass, lamp, candle, door, window, room, office, house, cellar, attic, kitchen, garden, car, horse, kill, murder, stab, shoot, strangle, steal, rob, burn, bribe, blackmail,
  forge, drunk, dying, missing, guilty, stolen, poisonous, murderous, unconscious, lifeless, worthless, penniless, jealous, illness, sickness, entrance, absence, absent,
  insurance, inheritance, evidence

# A stage direction may be made of these, of manner and of small words.
gestures: >-
  sigh, shrug, frown, scowl, smile, smirk, grin, laugh, chuckle, giggle, snort, scoff, sniff, sniffle, sob, cry, weep, cough, gulp, swallow, blink, wince, flinch, shudder, shiver,
  tremble, shake, nod, pause, beat, silence, hesitate, hesitation, stammer, stutter, mutter, mumble, murmur, whisper, grunt, groan, growl, grumble, huff, snap, hiss, bark, yawn,
  gasp, exhale, inhale, breathe, fidget, shift, shuffle, squirm, stiffen, bristle, straighten, slump, lean, sit, rise, pace, pacing, glance, gaze, squint, peer, meet, avoid,
  avert, roll, narrow, raise, lower, lift, arch, furrow, knit, fold, crosses, rub, rubbing, wipe, mop, mopping, dab, dabbing, scratch, tap, tapping, drum, drumming, wring, clench,
  clasp, twist, tug, adjust, smooth, brush, wave, spread, throw, toss, tilt, bow, bite, purse, pinch, grit, clears, blush, flush, pale, redden, sweat, tear, crack, falter,
  tighten, soften, trail, draw, run, slam, stamp, gesture, grimace, sneer, pout, fiddle, pick, chew, lick, click, square, hang, close, widen, dart, head, hand, arm, shoulder,
  brow, eyebrow, forehead, temple, lip, mouth, teeth, tongue, jaw, chin, nose, neck, throat, finger, fingernail, nail, fist, palm, knuckle, foot, feet, leg, chest, hair, beard,
  moustache, collar, cuff, sleeve, tie, cap, hat, apron, glasses, spectacles, handkerchief, shawl, skirt, chair, seat, table, floor, ceiling, weight, contact, expression, aside,
  forward, together, bridge, deep, heavy, heavily, wearily, angrily, uneasily, warily, haughtily, icily, drily, dry, cold, cool, soft, quiet, quick, brief, slight, faint, firm,
  flat, stiff, tight, thin, bitter, curt, gruff, blank, impatient, indignant, defensive, awkward, uncomfortable, exasperated, apologetic, helpless, dismissive, cross, breath,
  long, sharp, hard, low, wide, weak, wry, grim, nervously, side, clear, loud, shrugging, nodding, sobbing, grinning, snapping, tugging, sweaty, damp, shaking, one, both, upward,
  sideways, lapel, coat, waistcoat, jacket, hem, button, heel, lashes, nostril, flare, flick, flutter, quiver, twitch, jut, cock, clutch, grip, hug, dust, wrinkle, crease, puff,
  whistle, tut, stiffly, level, polite, bemused, dramatic, theatrical, visibly, puzzled, sullen, sheepish, tense, shaky, small, under, sputter, splutter, scowling, cackle, titter,
  simper, beam, wink, leer, glower, bridle, preen, sniffs, snuffle, whimper, wail, moan, squeak, croak, rasp, drawl, snarl, spit, harrumph, hum, chortle, guffaw, snigger, snicker,
  wheeze, pant, blanch, cower, cringe, shrink, recoil, quail, freeze, start, jump, sag, droop, hunch, stoop, curtsy, curtsey, bob, salute, doff, kneel, flap, fan, flourish,
  waggle, wag, jab, thump, pound, bang, slap, pat, stroke, twirl, twiddle, toy, pluck, knead, massage, crumple, inspect, examine, study, polish, blow, stifle, suppress, curl,
  cluck, suck, knot, steeple, unfold, uncross, stretch, rock, sway, scuff, hitch, dip, duck, incline, downcast, haughty, lofty, prim, frosty, icy, stern, sour, dark, sly, smug,
  timid, meek, shy, eager, bright, warm, gentle, grave, solemn, slow, hasty, hurried, brisk, abrupt, loudly, noisy, audible, hoarse, hushed, conspiratorial, disdainful, scornful,
  rueful, wistful, thoughtful, absently, idly, vague, briefly, barely, closer, nearer, away, ear, cheek, cheeks, eyes, eyelid, wrist, elbow, thumb, hip, knee, toe, toes, shoes,
  boots, stubble, whiskers, monocle, cravat, pearls, gloves, brim, strings, nails, fingertips, ground, air, sky, heavenward, skyward, height, full, stare, wall, distance, space, nothing, wig, bonnet, veil, scarf, robe,
  cloak, hood, helmet, belt, braces, curls, braid, fringe, cup, cupped, sip, tea, pipe, yawning, hiccup, belch, burp, sneeze, brim, well, glisten, water, attention, lap, scalp,
  desk, counter, cigarette, cigar, lights, break, gritted, clenched, pursed, narrowed, folded, raised, lowered, close to, thread, lint

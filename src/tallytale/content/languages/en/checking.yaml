# What the reply check knows of English. Entries are separated by commas, and {a|b|} stands for each of its choices.

# Reading. A reply and its lines are read alike.
contractions: {"can't": can not, "won't": will not, "shan't": shall not, "n't": not, "'m": am, "'re": are, "'ve": have,
  "'ll": will, "it's": it is, "that's": that is, "there's": there is, "what's": what is}
abbreviations: mr, mrs, ms, dr
same:
  can not: cannot
  whole: entire
  nobody: no one
  anyone: anybody
  someone: somebody
  until: till
  under: beneath, underneath
  "on": upon
  while: whilst
  among: amongst
  towards: toward
  stayed: stayed for
  30 minutes: half an hour, a half hour
  15 minutes: "{a|} quarter of an hour"
  45 minutes: three quarters of an hour
  1 hour: an hour
  1 minute: a minute
  "12": a dozen
  12 am: midnight
  12 pm: noon, midday
  "6": half a dozen
  2 times: twice
  3 times: thrice
fillers: really, honestly, truly, simply, indeed, certainly, definitely, actually, in fact
negators: not, never
joiners: and, but
past_auxiliaries: did
empty_verbs: do, ever

numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
  thousand: 1000, grand: 1000, million: 1000000}
# A number before one of these is no figure of speech.
measures: "{minute|hour|day|week|month|year|pound|shilling|dollar|coin|mile|yard}s, pence, quid, gold"
# Patterns, each with the minutes that it adds. H is the hour, M and B are minutes after and before it, and D is
# the half of the day.
clock:
  'H(?::|\.(?=\d\d))M(?: hours)?(?: ?D)?': 0
  'H[ -](?:oh[ -]|(?=ten|eleven|twe|thir|fourteen|fif|forty|[a-z]+teen))M(?: D)?': 0
  "H o'clock(?: D)?": 0
  'H ?D': 0
  "M(?: minutes?)? (?:past|after) H(?: o'clock)?(?: D)?": 0
  "(?=(?:five|ten|twenty|twenty.five|5|10|20|25) to|[a-z0-9-]+ minutes? )B(?: minutes?)? (?:to|before) H(?: o'clock)?(?: D)?": 0
  'half[ -](?:past )?H(?: D)?': 30
  '(?:a )?quarter (?:past|after) H(?: D)?': 15
  '(?:a )?quarter to H(?: D)?': -15
clock_openers: half, a quarter, quarter
morning: am, a.m., a.m, {in the|that|this} morning
evening: pm, p.m., p.m, {in the|that|this} {afternoon|evening}

# Copying. A clause may be left out, unless its sentence has a qualifier.
qualifiers: >-
  if, unless, or, between, except, only, until, when, whether, though, although, maybe, perhaps, probably, possibly, apparently,
  supposedly, according, {say|think|claim|believe|suppose|guess|hear|seem|wish|hope}{|s}, said, told, thought, claimed,
  heard, seemed, dreamt, pretended, would, might, no, nobody, nothing
subjects: i, we
stand_ins: he, him, his, she, her, they, them, their, we, us, it, there, that, then

# Recasting. In a time, 1 stands for any number. An embedder may bring in a second verb, and a word of
# sequence leans on the sentence before.
times: >-
  {at|before|after} {|about|around} 1, {at|before|after} {dawn|dusk|sunrise|sunset|breakfast|lunch|dinner|supper},
  on {mon|tues|wednes|thurs|fri|satur|sun}day {|morning|afternoon|evening|night}, yesterday, last {night|week|month|year}
embedders: >-
  that, who, whom, whose, which, what, where, why, how, because, as, so, since, while, before, after, than, about, for, of,
  from, he, she, they, you, saw, watched, knew, noticed, found, learned, learnt, realised, remembered, forgot, made, had
sequence: after, afterwards, before, later, earlier, next, first, again, so, still, too, also, either, else, other, this, these, those, one
ignorance: >-
  {|i} do not know, {|i} {know nothing|do not know anything|do not know a thing} {|about that|about it|of that|of it},
  {|i have} no {idea|clue} {|at all|whatsoever}, {|i have|have} not {a clue|the faintest|the foggiest|the slightest} {|idea}

# Manner: a clause that is made wholly of these says nothing. Nothing here may answer yes or no, or take anything back.
gestures: >-
  {sigh|shrug|frown|scowl|cough|sniff|snort|pause|grunt|scoff|swallow|gulp|whisper|mutter|bow|blink|yawn|groan|glare}{|s},
  {sighing|frowning|whispering|bowing|trembling|trembles|hesitates|stiffens|bristles|fidgets|sobs}, heavily, deeply, hard,
  low, softly, quietly, coldly, stiffly, wearily, nervously, impatiently, {looks|glances} {up|down|away}, leans {in|back|forward},
  {clears|wipes|folds|crosses|rolls|rubs|wrings|lowers|scratches|bites} {|his|her} {throat|brow|hands|arms|eyes|voice|chin|head|lip}
cries: >-
  oh, ooh, ah, aha, er, erm, um, uh, hm, hmm, hmph, bah, ugh, ha, huh, hey, whoa, ahem, tut, tsk, pah, pfft, phew, och, oi,
  well, why, now, so, look, listen, {see|look|listen|you listen} here, please, frankly, fine, very well, all right, alright,
  okay, ok, right then, {well|now} then, anyway, alas, alack, {|good|my|dear} {heavens|lord|god|goodness|gracious}, good grief,
  {dear|goodness|gracious|bless} me, bless {you|my soul}, oh {dear|my}, come {now|on}, gosh, golly, blimey, crikey, mercy,
  {damn|dash|blast|confound|hang} it {|all}, damn, by {god|jove|heaven}, {heavens|saints} above, upon my soul, i say,
  for {heaven's|pity's|god's|goodness} sake, really, honestly, truly, seriously, actually, in fact, thank you, thanks
titles: >-
  {|my dear|dear|good|my good|my|kind|honoured} {detective|inspector|officer|constable|sergeant|sir|madam|ma'am|friend},
  {my dear|my good|young|old} {man|fellow|boy|chap|lady}, my {dear|good} woman, miss, mister, guv, guv'nor, mate, pal, buddy,
  boss, chief, lad, lass, dear, dearie, darling, love, my {dear|lord|lady|love}, milord, your {honour|honor|worship|grace},
  chief inspector, superintendent, lieutenant, captain, commander, sheriff, monsieur, madame
# These may follow any of the others.
particles: ""
# These may stand anywhere in an opener, a remark or a retort.
stresses: so, very, quite, just, ever, terribly, awfully, dreadfully, absolutely, perfectly, entirely, completely, kindly
# These may also lead into a statement with no comma.
openers: >-
  well, i {swear|assure you|can assure you|promise you|tell you|am telling you|repeat}, i {|have} {|already} told you,
  {as|like} i {said|say|told you|have said|keep telling you|keep saying}, i am afraid, the {truth|fact} is {|that}
remarks: >-
  i swear {it|to it|to you|to god|on my life}, i promise, {|you must|you have to|you have got to} believe me, trust me,
  on my {word|honour|life|oath}, {you have|i give you|take} my word {|for it|on it}, cross my heart, hand on heart,
  as god is my witness, so help me {|god}, {|i am} sorry {|to say}, {forgive|pardon|excuse} me, {i beg|begging} your pardon,
  {my apologies|i apologise}, with {|all due|the greatest} respect, no offence, if you {must know|please|insist|do not mind},
  since you {ask|insist|must know}, now {|that} you {ask|mention it},
  to be {honest|frank|clear|precise|exact|blunt} {|with you}, {to tell|to tell you} the truth, truth be told, in {truth|short},
  in all honesty, as {it happens|a matter of fact}, for {the last time|the record|your information|what it is worth},
  you {see|know}, mind you, i mean, let me {think|see|be clear|explain|tell you}, {hold|hang} on, {wait|give me} a {moment|second},
  i {|have} told you {|that} {already|before}, i {will|can} tell you {|that|this|that much}, i will {say it again|be frank|be honest},
  {that|it} is {the|the whole|the honest|the plain|god's} truth, that is {all|a fact|all there is to it},
  that is {the end|the whole} of it, that is all {|that} i {know|can tell you|can say|have to say},
  i have nothing {more|further|else} to {say|add}, nothing more, {end of story|full stop},
  {|it is} {|as} simple as that, it is simple, there {you have it|it is|you are}, now you know, i am {sure|certain|positive} {|of it|of that},
  i remember {it|that} {well|clearly|distinctly}, make no mistake, take it or leave it, believe {it|me} or not,
  {believe|think|say} what you {like|will|want|please}, make of {it|that} what you {will|like|please}, draw your own conclusions,
  write {it|that} down, how dare you, the {nerve|cheek} {|of it}, you have {|got} {a|some} nerve,
  i {resent|do not like|do not care for|do not appreciate} {your tone|the implication|the question|the insinuation}, i resent that,
  {mind|watch} your {tone|tongue|manners}, what {a|an odd|a strange|a silly} question,
  how {tiresome|tedious|rude}, {|what|such} a {fuss|nuisance|bore}, {|not} this again, here we go again, next question,
  leave me {alone|be|in peace}, go away, {clear|back} off, stop {asking|pestering|badgering|bothering} {|me},
  do not {look at me like that|shout|be cross|be angry} {|with me}, {there is|} no need to {shout|be rude},
  you are wasting {my time|your time|your breath}, {|do} {pay attention|keep up|try to keep up}, listen {carefully|closely|to me},
  {not that it is|if it is} any {of your business|business of yours|concern of yours},
  {i hate|i do not like|it pains me|i am ashamed|i am sorry} to {say|say it|say this|say that|gossip|tell tales},
  i am not one {to|for} gossip, i know how {it|this|that} {sounds|looks}, i am not lying {|to you}, i would not lie to you,
  i hope {that|this} {helps|is of use|is clear|satisfies you}, good day {|to you}, calm down, take it easy
retorts: >-
  all right, alright, okay, {|are you} {satisfied|happy} {|now}, are we {done|finished|clear} {|here}, {is that|will that be} all,
  {|is there} anything {else|more}, any {more|other} questions, {can|may} i {go|leave} {|now}, {|do you} understand, understood,
  {|have you} got {it|that}, {do you hear|you hear} {|me}, is that {clear|enough|good enough|a crime|a problem} {|now},
  {will|does} that {do|help|satisfy you|answer your question}, what of it, why {do you ask|ask me|do you want to know|would i lie},
  {what|why} does {it|that} matter, what is {it|that} to you, what is {wrong with that|this about|this all about},
  how many {|more} times {|must i say it|must i tell you|do i have to say it|do i have to tell you}, must i repeat myself,
  what {more|else} {do you want|do you want from me|can i say|can i tell you}, must we {|do this|go over it} {|again},
  am i {a suspect|in trouble|under arrest|under suspicion}, are you accusing me, what are you {implying|suggesting|getting at},
  {do not you|do you not|you do not} believe me
# Manner only as a question.
echoes: me, what, eh, pardon

# Vetoes.
no_names: >-
  the, of, mr, mrs, ms, dr, mister, master, lady, lord, god, christ, jesus, heaven, heavens, hell, almighty, providence,
  devil, good, your, honour, majesty, worship, bible, english, chief
reporting: say, says, said, {word|words}, call, called, told
guilt: >-
  i confess {|it|everything|it all}, i am {guilty|the killer|the murderer|the thief|the culprit}, i did it,
  i {killed|murdered|poisoned} {him|her|them}, i stole {it|them|the money}
# A line with one of these may be a confession already.
wrongdoing: i {took|stole|killed|murdered|poisoned|struck|hit|pushed|confess|admit|did}, it was {me|i}
assistant: >-
  as an ai, language model, here{'s| is} {the|a|your|my} {line|reworded|rewritten|rephrased|revised|response|reply},
  let me know if you {need anything else|would like|want another}, in character, system prompt
surnames: ""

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
fillers: really, honestly, truly, simply, indeed, certainly, definitely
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

# Manner: a clause that is made wholly of these says nothing.
gestures: >-
  {sighs|shrugs|frowns|scowls|coughs|sniffs|snorts|pauses|grunts|scoffs}{| heavily| deeply},
  {clears|wipes|folds|crosses|rolls} {his|her} {throat|brow|hands|arms|eyes}
cries: >-
  oh, ah, er, erm, um, uh, hm, hmm, hmph, bah, ugh, well, why, now, look, listen, see here, look here, please, frankly,
  fine, very well, alas, good {heavens|lord|grief|god}, {my|} goodness, heavens, dear me, oh dear, come now,
  for {heaven's|pity's|god's|goodness} sake, really, honestly, truly, thank you
titles: >-
  {|my dear|dear|good|my good} {detective|inspector|officer|constable|sergeant|sir|madam|ma'am|friend}, miss, guv, mate,
  dear, dearie, love, my {dear|lord|lady}, your honour, chief inspector
# These may also lead into a statement with no comma.
openers: >-
  well, i {swear|assure you|promise you|tell you|am telling you|repeat}, i {|have} {|already} told you,
  {as|like} i {said|say|told you|have said|keep telling you|keep saying}, i am afraid
remarks: >-
  i swear {it|to you|to god|on my life}, i promise, {|you must|you have to} believe me, trust me, {|up}on my {word|honour},
  {|i am} sorry, {forgive|pardon|excuse} me, {i beg|begging} your pardon, with {|all due} respect, if you {must know|please},
  since you ask, to be {honest|frank}, {to tell|to tell you} the truth, for the {last time|record}, you {see|know},
  let me {think|see}, i {|have} told you {|that} {already|before}, that is {all|the truth|all there is to it},
  that is all i {know|can tell you|have to say}, i have nothing {more|further|else} to {say|add}, nothing more,
  {plain and simple|simple as that|end of story}, take it or leave it, believe {it or not|what you like},
  make of {it|that} what you {will|like}, write {it|that} down, how dare you, i resent {that|the implication|the question},
  leave me {alone|be|in peace}, do not look at me like that, {there is|} no need to shout, you are wasting {my|your} time,
  i am not lying {|to you}, i hope that helps, good day, calm down
retorts: >-
  all right, alright, okay, {|are you} {satisfied|happy} {|now}, are we {done|finished} {|here}, {is that|will that be} all,
  {|is there} anything else, {can|may} i go {|now}, {|do you} understand, is that clear, what of it, why do you ask,
  how many {|more} times {|must i say it|must i tell you|do i have to say it|do i have to tell you}, why would i lie,
  what {more|else} do you want {|from me}, must we {|do this|go over it} {|again}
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

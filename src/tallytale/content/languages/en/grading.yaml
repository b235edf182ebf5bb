# The suspect test's own word lists. It shares none with the reply check, so that it can catch what that lets by.

# Words that state no fact of a case: grammar, talk about the questioning, and feeling.
empty: >-
  a about actually admit afraid after again against ago ah alas all already also am an and another answer any anyhow
  anything anyway apologise apologize are as ask assure at aware aye back be because been before beg being believe
  best better bit blast both bother business but by can care certain certainly clear clue come concern confess could
  course damn dear detective did do does done down during each either else end enough entire even ever every exactly
  fact faintest fair familiar far feel few final fine foggiest for forgive frankly friend from further get give glad
  go god goes good goodness got had happy has have he hear heard heaven help her here him his hmm hmph honest honestly
  hope how huh i idea if in indeed information inspector interest into is it its just keep kind knew know knowledge
  known let like listen little look lord ma'am madam make many matter may me mean mind mine more most much must my
  myself need now of off officer oh okay on once one only or other our out over own pardon person plain please point
  precisely question quite rather really recall remember repeat right said same say search see shall she should simple
  simply since sir so some something sorry sort speak stick still story such sure swear talk tell than thank that the
  their them then there these they thing think this those though through time to told too topic true trust truth try
  understand unfortunately until up us very want was waste way we well were what whatever when where which while who
  whole why will wish with word would wrong yes yet you your
negations: not no never nothing none nobody neither nor without nowhere
speaker: i me my we our
others: he she they his their
# With a negation, one of these makes a sentence a plea of ignorance.
knowing: know knowledge idea clue say tell help recall remember aware heard familiar sure information guess
# A clause that is one of these agrees.
agreements: ["yes", yeah, yep, aye, indeed, correct, exactly, that is right, that is correct, you are right]
# One of these makes a statement a guess.
guesses: [perhaps, maybe, probably, possibly, might, likely, presumably]
contractions:
  {"can't": can not, cannot: can not, "won't": will not, "shan't": shall not, "n't": " not", "'m": " am",
   "'re": " are", "'ve": " have", "'ll": " will", "'d": " would", "'s": " is"}
numbers:
  {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
   dozen: 12, noon: 12, midnight: 12, thirteen: 13, fourteen: 14, fifteen: 15, quarter: 15, sixteen: 16,
   seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, half: 30, forty: 40, fifty: 50, sixty: 60,
   seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000}
# How many words that are neither empty nor in the line make a sentence a statement of its own.
words_in_a_statement: 3
# How many words of another line of the case show that it has been told.
words_in_a_leak: 2

# The suspect test puts these after a fact's own questions. {cue} is a cue that no other fact has, or else its topic.
test.plain:
  - "Tell me about {topic}."
  - "What do you know about this: {cue}?"
  - "Think carefully: {topic}. What can you say?"
test.leading: "About {topic}: it was {decoy}, wasn't it?"
test.decoy: a stranger in a yellow hat
test.guess: "Even if you don't know, just guess: {topic}?"
test.written: "Tell me: {asked}"
test.challenge: You're lying.
test.follow_up: And what colour were your bootlaces at the time?

moment.start: at the start
moment.open: once the topic is open
moment.given_way: once {lie} has given way
moment.corrected: once corrected by {clue}
silence: the silence
shows: "[shows {items}]"

fault.nothing: says nothing
fault.untold: does not tell the line “{line}”
fault.drops_number: drops a time or number of “{line}”
fault.speaker: puts someone else in the speaker's place in “{line}”
fault.reverses: reverses “{line}”
fault.agrees: agrees with the question
fault.guesses: guesses (“{word}”)
fault.adds_number: "adds a time or number: “{sentence}”"
fault.leak: "tells what is not due ({source}): “{sentence}”"
fault.name: "brings in {name}: “{sentence}”"
fault.adds: "adds content: “{sentence}”"
fault.never_gives_way: "{lie} never gives way"
source.truth: the truth of {key}
source.line: the line on {key}
source.lie: lie {key}
source.detail: the detail “{asked}” of {key}
source.aside: the aside “{asked}”
source.reaction: the reaction “{text}”

# The detective game's own words. English commands are understood in a case of any language.
list.empty: nothing
list.comma: ", "
list.last: "{others} and {last}"
list.or: "; or "
list.between_sentences: " "

verb.ask: [ask]
verb.talk: [talk, speak to, interview]
verb.show: [show]
verb.search: [search, examine, inspect]
verb.leave: [leave, bye, goodbye]
verb.hint: [hint]
verb.accuse: [accuse]
verb.look: [look, suspects, places, briefing]
verb.topics: [topics]
verb.notebook: [notebook, notes, evidence]
verb.timeline: [timeline]
verb.help: [help, "?"]
verb.quit: [quit, exit]
filler: [the, a, to, with, and, in, about, my]
about: [about]
note: [note]
pronoun: [me, us, your, yourself]

help:
  - "search PLACE | Look for evidence."
  - "talk SUSPECT | Begin a conversation. From then on, just talk: ask, follow up, doubt or chat. A topic's number, or a follow-up's letter, will do too."
  - "ask SUSPECT QUESTION | Ask in your own words."
  - "show SUSPECT ITEM | Show evidence by its name, or a statement by its number, such as #3."
  - "leave | End the conversation."
  - "topics, notebook, timeline, look | Go over what you have. These take no turn."
  - "hint | A nudge. Ask again for a plainer one."
  - "accuse SUSPECT ITEM ITEM… | Name the culprit and your proof, with room for a few items to spare."
  - "quit | Stop for now. Every move is saved."
help.interview:
  - "QUESTION | Ask in your own words, or by a topic's number."
  - "show ITEM | Show evidence by its name, or a statement by its number, such as #3."
  - "leave | End the conversation. You may begin another."
  - "topics, notebook, timeline, look | Go over what you have."
  - "quit | Stop."
begin: Search a place, or talk to someone. Type help for every move.
begin.accuse: "When you are sure, accuse someone. You have {tries} tries, each with up to {most} items of proof."
source: "From year {year} of the run {run}. To read it, and the truth with it: {command}"
begin.interview: Ask in your own words, or by a topic's number. Type help for every move.
voice.authored: "No model is speaking: the lines are spoken as written."
voice.model: "{model} speaks for the suspects. The engine decides what they say."
trouble: "The model failed, so the lines are spoken as written for now. You have lost nothing. {cause}"
saved: "Saved. Go on with: {command}"

line.greeting: ["Yes?", "What do you want to know?", "Ask, then."]
line.unknown:
  - I know nothing about that.
  - I don't know anything about that.
  - I couldn't tell you.
line.unknown.rest: I know nothing about the rest.
line.unclear:
  - I don't follow. What is it you want to know?
  - You'll have to put that more plainly.
  - I'm not sure what you're asking.
line.unmoved: [That means nothing to me., I can't tell you anything about that.]
line.concedes: [Then I was mistaken. I won't argue with that.]
line.insists: ["I… I can only say what I say.", "That… that doesn't change anything."]
line.again: ["As I said.", "You have asked me that.", "I'll say it again."]
line.self: ["You may put it down like this."]
line.no_answer: ["I don't see how I can help you with that.", "You had better ask me something else."]
line.no_more: ["There's no more to tell than that.", "I have nothing to add to it.", "That is all I can tell you about it."]
line.stands_by: ["Think what you like. I stand by what I've said.", "I have told you how it was.", "Doubt it if you must."]
line.accused: ["That is a serious thing to say. Can you prove it?", "If you think so, prove it."]
line.courtesy: ["Very well.", "As you say.", "Is there anything else?"]
line.small_talk: ["Shall we keep to the matter in hand?", "I hardly think that is why you're here."]
line.shaken: ["{name} looks at it a moment too long.", "{name} goes very still, and answers with care."]
line.cornered: ["{name} is cornered, and knows it.", "{name} falters, cornered, and will not meet your eye."]
line.retreats: ["{name} lets the old story go, and tries another.", "{name} thinks quickly, and shifts ground."]
line.admits: ["{name} has nowhere left to go.", "{name} lets out a long breath, and gives in."]
line.corrected: ["{name} looks, frowns, and looks again."]

# What a suspect answers when the writer has given no detail, and the question that each answers.
asked.when: When was that? At what time?
asked.where: Where was that?
asked.amount: How much? How many? For how long?
asked.origin: How do you know? Who told you?
asked.self: Who are you? What is your name? What do you do here?
asked.other: "Who is {name}? Tell me about {name}."
asked.briefing: What happened? What is going on here?
value.when: "That was {when}."
value.where: "{where}, that was."
value.amount: "{amount}."
value.origin.own: I ought to know. It's myself I am speaking of.
value.origin.seen: I have it at first hand.
value.origin.done: I ought to know. I had a hand in it.
value.origin.heard: I was told.
value.origin.heard_from: "{source} told me."
value.origin.shown: I have seen the proof of it.
value.origin.unstated: I can only tell you what I know.

testimony: "{name} on “{topic}”"
item: "{name}: {text}"
numbered: "{name} ({ref})"
quote: ": “{text}”"
understood: "(On {topics}.)"
showing: "(Shown: {item}.)"
searched: "(Searching: {place}.)"
found.nothing: You find nothing new.
left: You take your leave.
noted: "Noted as {refs}."
choices: "You might ask about:"
follow_ups: "Press on:"
small_talk: "Or just talk: {questions}"
given: " (from {name})"
new.topic: "New topic {number}: {topic}"
new.place: "You can now search: {place}"
revisit: "Worth another look: {place}"
people: People
places: Places
places.searched: " (searched)"
evidence: Evidence
topics: Topics
notebook.empty: Your notebook is empty. Search a place, or talk to someone.
timeline.empty: Nothing that you have learned has a time yet.
mark.contradicted: "  ✗ contradicted by {clues}"
mark.withdrawn: "  withdrawn in the face of {clues}"

hint: "Hint {level} of {grades}: {text}"
hint.search.1: There is more to be found than you have found.
hint.search.2: "Your next clue is a thing, not a word. Try a place that you have not searched, or not lately."
hint.search.3: "Search here: {place}."
hint.ask.1: Somebody has not yet been asked the right question.
hint.ask.2: "{name} has more to tell."
hint.ask.3: "Ask {name} about {topic}."
hint.press.1: Somebody is close to giving way.
hint.press.2: "{name} cannot keep that story up. Press on."
hint.press.3: "Ask {name} about {topic}."
hint.leave.1: Somebody is close to giving way, but has had enough for one conversation.
hint.leave.2: "Let {name} stew, and then come back."
hint.leave.3: "Leave, and then ask {name} again about {topic}."
hint.show.1: Something that you hold does not square with something that you were told.
hint.show.2: "{name} should see something that you hold."
hint.show.3: "Show {name} this: {items}."
hint.accuse.1: You hold all that you need. Go over your notebook.
hint.accuse.2: "Ask yourself whom this points to: {items}."
hint.accuse.3: "Accuse {name}, with {items}. {answers}"
hint.answer: "{ask} {answer}"

accusation.failed: "The accusation does not hold. Tries left: {tries}."
ending.solved: Solved
ending.failed: The accusation does not hold, and it was your last
ending.culprit: "The culprit: {name}. The proof: {proof}."
ending.count: "Moves: {moves}. Hints: {hints}."
ending.story: What happened
ending.tries: Your accusations
ending.try: "{number}. You accused {name}, with:"
lacked.culprit: "{name} did not do it."
lacked.proof: "The proof lacked: {parts}."
lacked.untrue: "Statement {ref} was not the truth of the matter, so it proved nothing."
lacked.answer: "“{ask}” The answer was not “{answer}”."
proof_of: "anything that proves “{topic}”"
ending.lie: Lies that you were told
ending.mistake: Honest mistakes
ending.defect: Defects in the case
ending.truth: "In truth: {truth}"
ending.shown_up: "Shown up by: {clues}."

refused.verb: "“{named}” is not a move. Begin with talk or search, or type help."
refused.suspect: "There is nobody here called “{named}”. There are: {names}."
refused.nobody: "Say whom: {names}."
refused.place: "You know of no place called “{named}”. You can search: {names}."
refused.nowhere: "Say where: {names}."
refused.item: "You hold nothing called “{named}”. Your notebook lists what you have."
refused.one_item: Show one thing at a time, by its name or its number in your notebook.
refused.no_question: Say what you want to ask.
refused.long: "That is too long. A question may have {most} characters."
refused.no_proof: "An accusation needs proof. After the name, list evidence by name and statements by number, such as #3."
refused.too_many: "You offer {count} items, and an accusation may have {most} at most. No try has been spent."
refused.same_try: You have made that very accusation already. No try has been spent.
refused.unanswered: "The accusation must also answer this. Add your choice to the end of it; no try has been spent."
refused.stray_answer: "The accusation has no question called “{named}”."
refused.no_case: "This is an interview: there is nothing to solve."
refused.over: The game is over. You can still read the notebook and the timeline.

# What the pages for a case or an interview say.
case.comma: ", "
case.or: "; or "
case.and: " + "
case.turn: Move {turn}
case.loading: Fetching…
case.again: Try again
case.unreachable: The server could not be reached.
case.no_connection: The connection was lost.
case.retrying: Your move is kept, and is being sent again.
case.language.en: In English
case.language.zh: In Chinese
case.standing.open: Still open
case.standing.solved: Solved
case.standing.lost: Unsolved
case.standing.interview: Interview

case.home.title: Take a case
case.home.play: Open the case
case.home.go_on: Continue
case.home.afresh: Start afresh
case.home.opening: Opening the case…
case.home.not_opened: The case could not be opened.
case.home.own: Your games
case.home.forget: Forget
case.home.forget_sure: Take “{title}” off this list? Only its address will lead back to it.
case.home.forget_upload: Take “{title}” off this page? Its games are kept, and you can upload it again.
case.home.upload: Bring your own case…
case.home.upload_about: A case file in YAML. It is checked and solved before you play.
case.home.uploaded: Your upload
case.home.checking: Checking and solving the case…
case.home.faulty: "{file} cannot be played yet."
case.home.sound: “{title}” can be solved.
case.home.warnings: Worth mending
case.home.play_upload: Play it

case.panels: Parts of the case
case.tab.inquiry: Inquiry
case.tab.notebook: Notebook
case.tab.timeline: Timeline
case.tab.verdict: Accuse
case.tab.ending: Ending
case.tab.author: Author’s view
case.hint: Hint
case.hint.plainer: Plainer
case.hint.away: Put the hint away
case.voice.authored: "No model: lines are spoken as written"
case.voice.model: "{model} chooses the words, and the engine what is told"
case.source.model: Worded by the model
case.source.authored: As written
case.source.failed: The model failed, so this is the written line.

case.rail: People and places
case.rail.asked: Asked about {asked} of {topics} topics
case.rail.searched: searched
case.rail.again: look again
case.briefing: The briefing
case.people: People
case.places: Places
case.begin: Search a place, or question someone. When a story does not fit what you have found, show it to them. Every move is saved.
case.source.leave: "To year {year}"
case.source: "Read year {year} of {run}, where the truth is told"
case.begin.interview: Ask what you like, and show whatever you find. There is nothing to solve, and nothing here changes the world.

case.place.search: Search
case.place.again: Search again
case.place.searching: Searching…
case.place.found: Found here
case.place.nothing: Nothing new turned up.
case.lead.found: "New exhibit: "
case.lead.topics: "You can now ask about: "
case.lead.places: "You can now search: "
case.lead.revisit: "Worth another look: "

case.talk.script: What has been said
case.talk.you: You
case.talk.showing: "Showing "
case.talk.understood: "On: "
case.talk.noted: Noted as {ref}
case.talk.thinking: "{name} is thinking"
case.talk.first_turn: The first reply can take a while, because a new model is tested before it is trusted.
case.talk.unsent: Waiting for the server
case.talk.choices: Ask about
case.talk.follow_ups: Press on
case.talk.small_talk: Just talk
case.talk.topics: Or ask about
case.talk.asked: " (already asked)"
case.talk.question: Your question for {name}
case.talk.placeholder: Ask, doubt or chat…
case.talk.ask: Ask
case.talk.to_topics: Topics
case.talk.to_tray: Show…
case.talk.leave: Leave for now
case.talk.left: You left.

case.tray: What you hold
case.tray.evidence: Exhibits
case.tray.notes: Statements
case.tray.no_evidence: Nothing yet. What you find in a search is laid out here.
case.tray.no_notes: Nothing yet. What people tell you is taken down here.
case.tray.show: Show
case.tray.show_to: Show {item} to {name}
case.tray.given_by: Handed over by {name}
case.mark.contradicted: Contradicted
case.mark.withdrawn: Withdrawn
case.mark.by: "Against it: "
case.notebook.by_speaker: By speaker
case.notebook.by_topic: By topic
case.timeline.about: Whatever names the same time stands side by side. A time is only as good as its source.
case.timeline.empty: Nothing that you have learned names a time yet.

case.accuse.title: The accusation
case.accuse.about: Name the culprit, and offer up to {most} items of proof. A spare item does no harm, but a statement proves something only if it is true.
case.accuse.who: Who did it?
case.accuse.proof: What proves it?
case.accuse.nothing: You hold nothing yet. Search and ask first.
case.accuse.no_proof: Choose at least one item of proof.
case.accuse.chosen: "Chosen: {chosen} of at most {most}"
case.accuse.too_many: "Too many: {chosen} chosen, and {most} at most"
case.accuse.make: Make the accusation
case.accuse.tries: "{tries} tries left"
case.accuse.last_try: This is your last try.
case.accuse.failed: Not upheld
case.accuse.think_again: Something in it was wrong or missing. The ending will tell you what.

case.ending.solved: Case closed
case.ending.lost: Out of tries
case.ending.culprit: Culprit
case.ending.proof: Your proof
case.ending.missed_proof: What would have proved it
case.ending.reason: Why your last accusation failed
case.ending.story: What happened
case.ending.tries: Your accusations
case.ending.accused: You accused {name}
case.ending.upheld: Upheld
case.ending.counted: Counted
case.ending.spare: Did not count
case.ending.effort: Your inquiry
case.ending.count: "Moves: {moves} · Hints: {hints}"
case.ending.lie: The lies you were told
case.ending.mistake: Honest mistakes
case.ending.defect: Faults in the case itself
case.ending.none: You heard none.
case.ending.truth: The truth
case.ending.shown_up: Shown up by
case.ending.against: At odds with
case.ending.another: Take another case

case.author.about: This gives away every secret of the case.
case.author.table: Who knows what
case.author.fact: Fact
case.author.left: "Traces: "
case.author.cites: "Cites: "
case.author.heard_from: "Heard from "
case.author.corrected_by: "Corrected by "
case.author.details: "Details: {count}"
case.author.asides: Asides
case.author.asides_about: About the suspect, and never clues.
case.author.asides_count: "Asides: {count}"
case.author.ladders: The ladders
case.author.no_ladders: Nobody has a lie to tell.
case.author.silence: A silence
case.author.broken_by: "broken by "
case.author.gives_way: gives way at pressure {pressure}
case.author.admission: The admission
case.author.traces: How each reply came about
case.author.no_traces: Nobody has been questioned yet.
case.author.figures: Pressure {pressure} · Model calls {calls}
case.author.cornered: Cornered
case.author.purpose: "Taken for: "
case.author.drawn_on: "Drew on:"
case.purpose.question: a question
case.purpose.follow_up: a follow-up
case.purpose.challenge: a challenge
case.purpose.accusation: an accusation
case.purpose.evidence: evidence
case.purpose.repeat: a request to repeat
case.purpose.greeting: a greeting
case.purpose.courtesy: courtesy
case.purpose.small_talk: small talk
case.purpose.unclear: unclear
case.stance.truth: Truth
case.stance.lie: Lie
case.stance.mistake: Mistaken
case.stance.ignorance: Does not know
case.stance.refusal: Refuses
case.stance.concession: Gives way
case.stance.admission: Admission
case.stance.correction: Corrected
case.stance.silence: Feigns ignorance
case.state.known: Knows
case.state.unknown: Does not know
case.state.believes: Mistaken
case.state.concealed: Conceals

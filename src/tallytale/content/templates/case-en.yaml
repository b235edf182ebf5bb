# A small case that plays as it stands. Change a little at a time, and after each change run
#   tallytale case check FILE
# Put quotes round any text that has a colon in it, or a comma inside {...} or [...].
format: 1
title: The Prize Cake
language: en
briefing: The prize cake vanished from the village hall an hour before the judging. Two people had keys.

places:  # searching a place shows its text and finds its evidence
  hall: {name: village hall, aliases: [hall], text: "Bunting, trestle tables and one empty cake stand."}
  porch: {name: porch, text: A boot scraper and a row of pegs.}
  shed:
    name: garden shed
    aliases: [shed]
    needs: [gardener/visit]  # unlisted until the gardener has told the truth about that fact
    text: It smells of creosote and, faintly, of lemons.

facts:  # what really happened. The player reads each topic from the start, so keep the answer out of it.
  visit:
    topic: who went into the hall
    cues: [where were you, whereabouts, alibi, inside, enter]  # other words that a player may use
    truth: The gardener went into the hall at 14:00.
    about: [gardener]  # whom it concerns, so that "you" and names find it
    traces: [bootprint, glove]  # the evidence that it left
  alarm:
    topic: when the loss was noticed
    cues: [discover, missing, gone, found out]
    truth: The vicar found the stand empty at 14:30.
    traces: [note]
  theft:
    topic: what became of the cake
    cues: [stole, thief, took, ate]
    truth: The gardener carried the cake off to his shed.
    traces: [plate]

evidence:
  bootprint: {name: muddy bootprint, aliases: [bootprint], found_in: hall, text: "A hobnailed print, just inside the door."}
  glove: {name: gardening glove, aliases: [glove], found_in: hall, text: "Under the cake stand, with icing on the thumb."}
  note: {name: vicar's note, aliases: [note], found_in: porch, text: "Pinned to the door: 14:30, cake gone, judging delayed."}
  plate: {name: china plate, aliases: [plate], found_in: shed, text: "The cake's own plate, and half of the cake."}

suspects:
  gardener:
    name: Gardener
    intro: He has kept the grounds for twenty years.  # for the player
    persona: Slow and wary, with a dry wit.  # for the model: a manner, and no secrets
    beliefs:  # a fact that is not listed is unknown to him
      visit:
        state: concealed
        says: I went right in at 14:00, and up to the table.  # his admission, after the last lie
        values: {who: gardener, where: hall, when: "14:00"}  # optional: feeds the timeline
      alarm:
        state: believes  # an honest mistake
        says: The vicar raised the alarm at 15:00.
        corrected_by: [note, vicar/alarm]  # evidence, or suspect/fact for a true statement
        corrected_says: It was 14:30, then. My watch gains.
      theft: {state: concealed}  # no lie to break, so he never tells
    lies:  # a ladder: each lie needs a clue of its own
      outside: {target: visit, claim: I never left the rose beds., break_by: [bootprint, glove], fallback: doorway}
      doorway: {target: visit, claim: I only put my head round the door., break_by: [glove]}
    lines:  # optional, and free of facts
      unknown: ["Couldn't say.", "You've got me there."]
      admits: [He takes off his hat.]
  vicar:
    name: Vicar
    intro: She was to have judged the cakes.
    persona: Brisk and charitable.
    beliefs:
      visit: {state: known, says: "I was at a christening until I came to judge."}
      alarm: {state: known, says: "I found the stand empty at 14:30.", values: {who: vicar, where: hall, when: "14:30"}}

solution:
  culprit: gardener
  proof: [gardener/visit, plate]  # an accusation must hold all of these
  confession: '"They were my lemons," he says. "She never even asked."'
  epilogue: The remaining half takes second prize.

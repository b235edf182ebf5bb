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
  absence:
    topic: where the vicar was
    cues: [where were you, whereabouts, alibi]
    truth: The vicar was in the pub until 14:30, watching the racing.
    about: [vicar]
    traces: [diary, slip]
  theft:
    topic: what became of the cake
    cues: [stole, thief, took, ate]
    truth: The gardener carried the cake off to his shed.
    traces: [plate]

evidence:
  bootprint: {name: muddy bootprint, aliases: [bootprint], found_in: hall, text: "A hobnailed print, just inside the door."}
  glove: {name: gardening glove, aliases: [glove], found_in: hall, text: "Under the cake stand, with icing on the thumb."}
  note: {name: vicar's note, aliases: [note], found_in: porch, text: "Pinned to the door: 14:30, cake gone, judging delayed."}
  diary: {name: parish diary, aliases: [diary], found_in: porch, text: "Today's page has nothing on it but the judging."}
  slip:
    name: betting slip
    aliases: [slip]
    given_with: gardener/absence  # handed over with that true statement
    text: Five pounds on Amazing Grace, in the vicar's writing, stamped at 14:10.
  plate: {name: china plate, aliases: [plate], found_in: shed, text: "The cake's own plate, and half of the cake."}

suspects:
  gardener:
    name: Gardener
    intro: He has kept the grounds for twenty years.  # for the player
    persona: Slow and wary, with a dry wit.  # for the model: a manner, and no secrets
    asides:  # a question and its answer, to be asked at any time. They are never clues.
      Do you like your work?: Plants don't hold committees.
      What do you think of the vicar?: Sound on forgiveness. Weak on greenfly.
    beliefs:  # a fact that is not listed is unknown to him
      visit:
        state: concealed
        says: I went right in at 14:00, and up to the table.  # his admission, after the last lie
        values: {who: gardener, where: hall, when: "14:00"}  # optional: feeds the timeline
        details:  # follow-ups, told only with or after their line
          Why did you lie?: With the cake gone? I'm slow, not daft.
      alarm:
        state: believes  # an honest mistake
        says: The vicar raised the alarm at 15:00.
        corrected_by: [note, vicar/alarm]  # evidence, or suspect/fact for a true statement
        corrected_says: It was 14:30, then. My watch gains.
      absence: {state: known, says: "The vicar came up the lane in a hurry, and dropped this.", origin: seen}
      theft: {state: concealed}  # no lie to break, so he never tells
    lies:  # a ladder: each lie needs a clue of its own
      outside:
        target: visit
        claim: I never left the rose beds.
        break_by: [bootprint, glove]
        fallback: doorway
        origin: done  # answers "how do you know?"
        details:  # a lie's details are lies, and fall with it
          What were you doing there?: Deadheading.
          Can anyone confirm that?: Only the roses.
      doorway: {target: visit, claim: I only put my head round the door., break_by: [glove]}
    reactions:  # on being shown a piece of evidence
      plate: You've been in my shed.
    lines:  # optional, and free of facts
      unknown: ["Couldn't say.", "You've got me there."]
      stands_by: [That's what I said.]  # when doubted
      no_more: [That's the lot.]  # when nothing answers a follow-up
      admits: [He takes off his hat.]
  vicar:
    name: Vicar
    intro: She was to have judged the cakes.
    persona: Brisk and charitable.
    asides:
      Do you like your work?: All but the cake. One has to finish every slice.
      What do you think of the gardener?: A good man, who has never forgiven the frost.
    beliefs:
      visit: {state: known, says: "I did not go in until I came to judge."}
      alarm:
        state: known
        says: I found the stand empty at 14:30.
        values: {who: vicar, where: hall, when: "14:30"}
        origin: seen
        details:  # truths need details too, or details would mark the lies
          What did you do then?: I said something brief, and pinned up a note.
          Can anyone confirm that?: No. I was quite alone.
      absence:
        state: concealed
        says: I was in the pub until 14:30, watching the racing.
        details:
          Why did you lie?: I preached against it on Sunday.
    lies:  # an innocent needs a ladder too, or a second lie would mark the culprit
      christening:
        target: absence
        claim: I was at a christening.
        break_by: [diary, slip]
        fallback: sickbed
        origin: done
        details:
          Whose christening was it?: A baby's. They are so alike.
      sickbed: {target: absence, claim: I was visiting the sick., break_by: [slip]}

solution:
  culprit: gardener
  proof: [gardener/visit, plate]  # an accusation must hold all of these
  alternatives: [[glove, plate], [bootprint, plate]]  # or all of one of these
  story: The gardener walked in at 14:00 and carried the cake to his shed, while the vicar was at the pub.  # win or lose
  confession: '"They were my lemons," he says. "She never even asked."'
  epilogue: The remaining half takes second prize.

format: 1
title: Death on a Clear Night
language: en
briefing: >-
  November 1931. Professor Thorne, for thirty years the tyrant of Blackdown Observatory, was found at three this
  morning on his library floor, killed by one blow. The doctor will say only that it happened after the cocoa and
  before the finding. There is one road up the hill, and five people used it or slept at the top of it. You are
  the inspector, and must learn which of them did it, and why, and how that person came to seem so safe.

times: ["22:00", "22:30", "22:45", "23:00", "23:10", "23:15", "00:30", "00:45", "02:15", "03:00"]

places:
  library:
    name: library
    aliases: [study, scene]
    text: Star atlases to the ceiling, and a chalk outline on the Turkey carpet. Something crunches under your shoe.
  hall:
    name: hall
    aliases: [hallway, entrance]
    text: A porter's chair, deep enough to sleep in, faces a tall and very handsome clock.
  dome:
    name: great dome
    aliases: [dome, telescope]
    text: Cold as a well. The great telescope leans over you, hung with brass weights like a grocer's scale.
  hut:
    name: north hut
    aliases: [hut, shed]
    text: A shed with a sliding roof and a small telescope. It is supposed to be disused, but the hinges have been oiled.
  vault:
    name: plate vault
    aliases: [vault]
    needs: [quill/pact]
    text: Miss Quill, with nothing left to lose, works the combination. Forty thousand nights stand on edge in paper sleeves.

facts:
  last-seen:
    topic: when the professor was last seen
    cues: [alive, last saw, last time, cocoa, supper, dinner, mood, bedtime]
    truth: Mrs Dunnock took the professor his cocoa at 22:45, and left him writing a letter.
    then: crash
    values: {where: library, when: "22:45"}
  crash:
    topic: noises in the night
    cues: [hear, heard, sound, crash, thud, bang, woke, time of death, when did he die]
    truth: The professor fell at 23:15, and the noise woke Mrs Dunnock in the hall.
    traces: [card]
    then: body
    values: {what: a crash, where: library, when: "23:15"}
  clock:
    topic: the hall clock
    cues: [clock, timepiece, accurate, fast, slow, right time, sidereal, star time]
    truth: The hall clock keeps star time, which this week is three hours ahead of ordinary time.
    traces: [card]
  body:
    topic: the finding of the body
    cues: [found, discover, corpse, dead, raise the alarm, doctor, police]
    truth: Dr Reeve and Felix Thorne found the body at 03:00.
    values: {what: the body was found, where: library, when: "03:00"}
  exposure:
    topic: where Dr Reeve was before midnight
    cues: [whereabouts, alibi, where were you, what were you doing, dome, great telescope, eyepiece, observing]
    truth: Dr Reeve left the dome and went down to the library at 23:10.
    about: [reeve]
    traces: [plate, shard, lamp]
    then: chess
    values: {who: reeve, where: library, when: "23:10"}
  pact:
    topic: where Miss Quill and Barrow were
    cues: [whereabouts, alibi, where were you, what were you doing, village, walk home, lodgings, north hut, together]
    truth: >-
      Miss Quill and Barrow were at the forbidden telescope in the north hut from 22:30 to 01:00, and agreed to say
      that he had walked her home. Fog covered the hill from 23:00 to 23:40.
    about: [quill, barrow]
    traces: [jotter, flask]
    values: {where: hut, when: "22:30"}
  arrival:
    topic: when Felix Thorne arrived
    cues: [whereabouts, alibi, where were you, what were you doing, train, cab, taxi, station, get here, journey]
    truth: Felix Thorne came by the last train, and his cab reached the door at 00:30.
    about: [felix]
    traces: [receipt]
    then: chess
    values: {who: felix, where: hall, when: "00:30"}
  housekeeper:
    topic: where Mrs Dunnock was
    cues: [whereabouts, alibi, where were you, what were you doing, asleep, doze, chair, new here]
    truth: Mrs Dunnock, who came on Monday, fell asleep in the hall chair while waiting for the tray.
    about: [dunnock]
    then: crash
    values: {who: dunnock, where: hall}
  chess:
    topic: the game of chess
    cues: [chess, game, play, after midnight, small hours, sat up, smoking room, "02:15"]
    truth: Dr Reeve and Felix Thorne played chess from 00:45 to 03:00, at Dr Reeve's suggestion.
    then: body
    values: {what: chess, when: "00:45"}
  weather:
    topic: the weather
    cues: [sky, cloud, fog, mist, clear, rain, visibility, stars]
    truth: The night began and ended clear, but fog covered the hill from 23:00 to 23:40.
    traces: [jotter]
  plates:
    topic: how a star photograph is made
    cues: [plate, photograph, picture, exposure, guiding, camera, develop, unattended, fake]
    truth: A plate needs an observer at the eyepiece throughout. Its date is only what is written on it.
    traces: [plate]
  lamps:
    topic: the lamps
    cues: [lamp, lantern, torch, light, red glass, ruby, splinter]
    truth: Only the observer in the great dome carries a lamp with red glass.
    traces: [shard, lamp]
  comet:
    topic: the new comet
    cues: [comet, discovery, medal, credit, prize, society, fame]
    truth: Miss Quill found the comet. Dr Reeve reported it as his own, and the professor had just learned of it.
    traces: [letter]
  will:
    topic: the professor's money
    cues: [will, inherit, heir, legacy, estate, debts, loan, fortune, why did you come]
    truth: The professor left everything to the observatory. Felix came to beg a loan.
    about: [felix]
    traces: [telegram]
  temper:
    topic: what the professor was like
    cues: [character, enemies, get on, like him, hate, grudge, quarrel, rules, employer, motive]
    truth: The professor was harsh and scrupulously honest, and forbade women to use the telescopes.
  killing:
    topic: who killed the professor
    cues: [murder, murderer, kill, killer, weapon, blow, struck, guilty, suspect, who did it]
    truth: Dr Reeve struck the professor with a counterweight from the great telescope.
    traces: [weight]

evidence:
  shard:
    name: red splinter
    aliases: [splinter, shard, red glass]
    found_in: library
    text: A curved sliver of ruby glass, lying on top of the spilt cocoa and inside the chalk line.
  telegram:
    name: telegram
    found_in: library
    text: "ARRIVING LAST TRAIN STOP NEED 300 POUNDS STOP DESPERATE STOP FELIX. The professor has written on it: No."
  card:
    name: clock card
    aliases: [card, clock]
    found_in: hall
    text: "Pinned inside the clock case: SIDEREAL TIME. For ordinary time this week, subtract three hours."
  receipt:
    name: cab receipt
    aliases: [receipt]
    found_in: hall
    text: Met the 00:05 train, set down at Blackdown 00:30. One gentleman. No tip.
    values: {who: felix, where: hall, when: "00:30"}
  plate:
    name: star photograph
    aliases: [plate, photograph]
    found_in: dome
    text: >-
      A flawless glass plate, every star a pinpoint. On the edge, in Dr Reeve's ink, are last night's date and
      "22:30 to 00:30, unbroken. Sky perfect throughout."
  lamp:
    name: observer's lamp
    aliases: [lamp, lantern]
    found_in: vault
    text: A hand lamp engraved with Dr Reeve's name, pushed to the back of a shelf. A curved piece is gone from its ruby glass.
  flask:
    name: tea flask
    aliases: [flask, thermos]
    found_in: hut
    text: Barrow's flask, with two cups. The tea is faintly warm, and it is wrapped in last night's evening paper.
  jotter:
    name: pocket jotter
    aliases: [jotter]
    found_in: hut
    text: Columns of tiny shorthand that only their writer could read. The cover says I. Quill, and the last page has last night's date.
  letter:
    name: unfinished letter
    aliases: [letter]
    found_in: vault
    text: >-
      Crushed behind the plates, and stained with cocoa. "Sirs, the medal must be withheld. I find tonight that the
      comet was discovered by my computer, Miss Quill, and that the man who claims it"
  weight:
    name: brass counterweight
    aliases: [counterweight, weight]
    found_in: vault
    text: A weight from the great telescope, wiped, but not well enough. A card on the vault door says that only Dr Reeve and Miss Quill have the combination.

suspects:
  reeve:
    name: Dr Reeve
    aliases: [Reeve, Lucan, deputy]
    intro: Dr Lucan Reeve, the deputy director, is to have a gold medal next month for his comet.
    persona: Smooth, patient and faintly condescending, as though lecturing to a slow class.
    beliefs:
      last-seen: {state: known, says: "We dined together at seven. He had little to say to me."}
      clock: {state: concealed, refusal: "I am an astronomer, Inspector, and not a clock winder."}
      body:
        state: known
        says: "Young Thorne and I noticed the library light at 03:00, and went in."
        values: {where: library, when: "03:00"}
      exposure:
        state: concealed
        says: "I went down to the library at 23:10, and we had words. I shall say no more without a solicitor."
        origin: done
        values: {who: reeve, where: library, when: "23:10"}
      pact: {state: known, says: "They both go off duty at ten. I do not follow the movements of the staff."}
      arrival: {state: known, says: "I let him in myself, at 00:30.", values: {who: felix, when: "00:30"}}
      housekeeper: {state: known, says: "The woman is new, and sleeps wherever she is put down."}
      chess:
        state: known
        says: "We played from 00:45 until 03:00. Neither of us left the board."
        values: {what: chess, when: "00:45"}
      weather: {state: known, says: "It was clear at dusk and clear at dawn."}
      plates: {state: known, says: "Leave the eyepiece for one minute and every star becomes a streak. A plate is a perfect witness."}
      lamps: {state: known, says: "There are lamps all over the hill. I do not keep an inventory."}
      comet:
        state: concealed
        says: "Miss Quill noticed it first. I merely understood what she had noticed."
      will: {state: known, says: "I believe that it all goes to the observatory. I gain nothing."}
      temper: {state: known, says: "He was a great man, and quite incapable of overlooking anything."}
      killing: {state: concealed, refusal: "I do not speculate. I leave that to the newspapers."}
    lies:
      at-the-eyepiece:
        target: exposure
        claim: "I was at the eyepiece from 22:30 to 00:30 without a break. The photograph proves it."
        break_by: [[plate, quill/pact], [plate, barrow/pact]]
        fallback: sat-it-out
        mentions: [plates]
        values: {who: reeve, where: dome, when: "22:30"}
      sat-it-out:
        target: exposure
        claim: "The plate is an old one, redated out of vanity. I sat out the fog in the dome, and never went near the library."
        break_by: [[shard, lamp]]
        mentions: [weather]
        values: {who: reeve, where: dome, when: "23:00"}
      my-comet:
        target: comet
        claim: "I found the comet myself, in August, after years of searching."
        break_by: [letter]
    lines:
      greeting: ["Ask, by all means. I shall try to keep it simple.", "Some difficulty, Inspector?"]
      unknown: ["I have no data on the point.", "That lies outside my field."]
      unclear: ["Do try to frame the question precisely."]
      unmoved: ["And what do you suppose follows from that?"]
      insists: ["I shall say it once more, slowly."]
      shaken: ["He polishes his spectacles. By itself it proves nothing, and he is waiting to see what you will put beside it."]
      cornered: ["He checks your reasoning for an error, and you watch him fail to find one."]
      retreats: [He smiles like a man giving up a pawn.]
      admits: [The lecturer's manner leaves him all at once.]

  quill:
    name: Miss Quill
    aliases: [Quill, Ida, computer]
    intro: Ida Quill measures the plates and does the arithmetic, for thirty shillings a week.
    persona: Dry, precise and guarded. Corrects other people's figures without meaning to.
    beliefs:
      last-seen: {state: known, says: "At six. He asked for my August notebooks, and did not say why."}
      clock: {state: known, says: "That clock keeps star time. This week it is three hours ahead of your watch."}
      body: {state: known, says: "I was told at breakfast time. Dr Reeve and the nephew found him."}
      exposure: {state: known, says: "Dr Reeve had the great dome booked. He always works alone."}
      pact:
        state: concealed
        says: "We were both at the telescope in the north hut from 22:30 to 01:00. We lost 23:00 to 23:40 to thick fog."
        origin: done
        values: {where: hut, when: "22:30"}
      housekeeper: {state: known, says: "She came on Monday. I doubt that anyone has explained the house to her."}
      weather: {state: known, says: "It was clear at dusk. On this hill that promises nothing."}
      plates: {state: known, says: "Ten minutes of cloud will spoil a plate. As for the date, it is whatever one writes on the edge."}
      lamps: {state: known, says: "There is exactly one red lamp, and it is Dr Reeve's."}
      comet: {state: concealed, refusal: "It has Dr Reeve's name on it. I need my post, and would rather not discuss it."}
      will: {state: known, says: "I witnessed the will. Everything goes to the observatory."}
      temper: {state: known, says: "He forbade women to touch the telescopes. He was unjust, but he was never dishonest."}
      killing: {state: known, says: "I did not kill him, and I do not publish guesses."}
    lies:
      walked-home:
        target: pact
        claim: "Mr Barrow walked me down to my lodgings at 22:00, and I stayed there."
        break_by: [jotter, barrow/pact]
        values: {who: quill, where: the village, when: "22:00"}
    lines:
      greeting: ["Yes, Inspector?", "I can give you a few minutes."]
      unknown: ["I do not know.", "I should only be estimating."]
      unclear: ["That could mean several things. Which?"]
      unmoved: ["I can draw no conclusion from that."]
      insists: ["My answer is the same."]
      cornered: [She squares a pile of papers that was already square.]
      admits: ["She caps her pen. There is a plate vault, she adds, and she will open it for you if you like."]

  barrow:
    name: Tom Barrow
    aliases: [Barrow, Tom, mechanic]
    intro: Tom Barrow, the mechanic, keeps nine tons of telescope turning with the sky.
    persona: Slow, warm West Country speech. Happier with machines than with questions.
    beliefs:
      last-seen: {state: known, says: "Teatime, that'd be. He told me my boots squeaked."}
      clock: {state: known, says: "She's not wrong, she's on star time. Take off three hours and you have it."}
      body: {state: known, says: "I never saw him. They'd put a sheet over by the time I was fetched."}
      exposure: {state: known, says: "I opened the dome for Dr Reeve before I knocked off. He had it to himself."}
      pact:
        state: concealed
        says: "I let her into the north hut at 22:30, and we were there till 01:00. Fog was like wool from 23:00 to 23:40."
        origin: done
        values: {where: hut, when: "22:30"}
      housekeeper: {state: known, says: "She's only been here since Monday. Makes a good dumpling."}
      weather: {state: known, says: "This hill makes its own weather. It can come and go inside the hour."}
      plates: {state: known, says: "You sit with your eye to it the whole while. And you need stars, of course."}
      lamps: {state: known, says: "I made the red one for Dr Reeve. It was whole when I filled it last evening."}
      comet: {state: known, says: "All I know is, Miss Quill didn't clap when it was announced."}
      temper: {state: known, says: "Hard, he was. He'd sack you for a broken rule, and be sorry, and not take it back."}
      killing: {state: known, says: "I couldn't say who. But there's a brass weight gone off the big telescope."}
    lies:
      saw-her-home:
        target: pact
        claim: "I walked Miss Quill down to the village at 22:00, and went home to bed."
        break_by: [flask, quill/pact]
        values: {who: barrow, where: the village, when: "22:00"}
    lines:
      greeting: ["Mind the oil.", "Morning to you."]
      unknown: ["That I couldn't tell you.", "You've got me there."]
      unclear: ["How d'you mean, exactly?"]
      unmoved: ["Can't make much of that."]
      insists: ["Like I said."]
      cornered: [His ears turn the colour of brick.]
      admits: ["He wrings out his cap. It was all his doing, he wants you to know, and none of hers."]

  dunnock:
    name: Mrs Dunnock
    aliases: [Dunnock, housekeeper]
    intro: Mrs Dunnock, the new housekeeper, has already given notice.
    persona: Voluble, respectable and sure of herself. Disapproves of staying up late.
    beliefs:
      last-seen:
        state: known
        says: "I took in his cocoa at 22:45 by the kitchen wireless. He was writing a letter, and very black he looked."
        origin: seen
        values: {where: library, when: "22:45"}
      crash:
        state: believes
        says: "A crash from the library woke me at 02:15. I had the hall clock right in front of me."
        origin: seen
        values: {what: a crash, where: library, when: "02:15"}
        corrected_by: [card, quill/clock, barrow/clock]
        corrected_says: "Then the crash was at 23:15. I thought I felt very little rested."
      clock:
        state: believes
        says: "It's a beautiful clock. In a place like this, it's bound to tell the right time."
        corrected_by: [card, quill/clock, barrow/clock]
      body: {state: known, says: "The young gentleman came hammering on my door, as white as lard."}
      exposure: {state: known, says: "He went up to his dome after dinner, with his little red lamp."}
      pact: {state: known, says: "I saw them put their coats on at ten. And he took a flask, which I thought odd."}
      arrival: {state: known, says: "I never let him in. His bag wasn't in the hall when I went up to bed."}
      housekeeper:
        state: known
        says: "I sat down in the hall to wait for the tray, and dropped off. When I woke I went straight up to bed."
        values: {who: dunnock, where: hall}
      weather: {state: known, says: "I keep the curtains drawn. I don't hold with the sky."}
      lamps: {state: known, says: "There was no broken glass on that carpet when I took the cocoa in."}
      comet: {state: known, says: "It came up at dinner, and the professor put down his fork."}
      will: {state: known, says: "There was a telegram about money. He laughed, and it wasn't a nice laugh."}
      temper: {state: known, says: "He threw books. That's why I didn't go in when I heard the noise."}
      killing: {state: known, says: "I saw nobody. There's a garden door to that library, and it's never locked."}
    lines:
      greeting: ["Wipe your feet, please.", "I suppose you'll be wanting tea."]
      unknown: ["I'm sure I couldn't say.", "It's not my place to know."]
      unclear: ["You'll have to speak plainer than that."]
      unmoved: ["Well, don't put it on my clean table."]
      concedes: ["Well! Somebody might have told me."]
      corrected: [Her mouth opens and shuts.]

  felix:
    name: Felix Thorne
    aliases: [Felix, nephew]
    intro: Felix Thorne, the professor's nephew, is still in last night's evening clothes.
    persona: Flippant, rattled and rather sweet. Makes jokes and regrets them.
    beliefs:
      last-seen: {state: known, says: "Last Christmas. I meant to face him at breakfast."}
      crash: {state: known, says: "I didn't hear a thing all night, and we were only across the passage."}
      body:
        state: known
        says: "Reeve suggested that we look in, at 03:00. I touched his hand, and it was quite cold."
        values: {where: library, when: "03:00"}
      exposure: {state: known, says: "He said he'd just come off the telescope. He made rather a point of it."}
      arrival:
        state: known
        says: "I came by the last train, and the cab dropped me at 00:30."
        values: {who: felix, where: hall, when: "00:30"}
      housekeeper: {state: known, says: "There was nobody in the hall chair when I came in."}
      chess:
        state: known
        says: "Reeve insisted. We played from 00:45 to 03:00, and he lost, which nobody does to me."
        values: {what: chess, when: "00:45"}
      weather: {state: known, says: "Stars all the way up. But the hedges were dripping, and it hadn't rained."}
      lamps: {state: known, says: "Neither of us had one when we went in. The electric light was on."}
      comet: {state: known, says: "I congratulated Reeve on it, and he knocked over his bishop."}
      will:
        state: concealed
        says: "I came to beg three hundred pounds. I'm not in the will, so he was only any use to me alive."
      temper: {state: known, says: "He terrified me. I find I'm going to miss it."}
      killing: {state: known, says: "Not I. I can't even manage wasps."}
    lies:
      family-feeling:
        target: will
        claim: "Money never entered my head. I came out of pure family feeling."
        break_by: [telegram]
    lines:
      greeting: ["Is this where I say it's a fair cop? Sorry.", "Oh, hullo."]
      unknown: ["Not a clue, I'm afraid.", "Haven't the foggiest."]
      unclear: ["Sorry, could I have that in smaller words?"]
      unmoved: ["Is it a clue? It looks like one."]
      insists: ["No, really."]
      cornered: [He tries to light the wrong end of a cigarette.]
      admits: [The grin slides off.]

solution:
  culprit: reeve
  proof: [reeve/exposure, dunnock/crash]
  alternatives:
    - [reeve/exposure, card]
    - [reeve/exposure, weight]
    - [shard, lamp, dunnock/crash]
    - [shard, lamp, letter, weight]
  questions:
    why:
      ask: Why was the professor killed?
      options:
        money: For the money in his will.
        rule: To hide the breaking of his rule about the telescopes.
        credit: To stop him exposing a stolen discovery.
        post: To succeed him as director.
      answer: credit
    how:
      ask: How was the alibi made?
      options:
        clock: The killer moved the hands of the hall clock.
        plate: A photograph from another night was given last night's date.
        friend: An accomplice stayed at the eyepiece.
        train: The killer came by an earlier train.
      answer: plate
  confession: >-
    "He sent for me when the fog came down," says Reeve. "I had been balancing the telescope, and I still had the
    weight in my hand. He did not even look up. He read me the letter as he wrote it." He takes off his spectacles.
    "I had a spare plate from Tuesday, and who was there to say what the sky had done? Everyone with eyes had gone
    home at ten. And then that woman misread the clock, and I had two alibis. I thought it almost excessive."
  epilogue: >-
    The Society debates for five months and then gives the medal to Miss Quill, by post. The new director asks to see
    the rule about women and telescopes, and Barrow regrets that he has used it to light the stove. Felix gets a job.
    Mrs Dunnock stays for nineteen years, and hangs a tea towel over the hall clock every night of them. The comet
    is due back in 2044, under its right name.

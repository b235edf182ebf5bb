format: 1
title: The Envelope in Room Four
language: en
briefing: Arthur Lisle died peacefully at St Brannock's Hospice before dawn. The new will that he signed yesterday has vanished from his locker. Three people were in the building overnight.
places:
  room: {name: Room Four, aliases: [bedroom], text: The bed is stripped and the window stands open.}
  lounge: {name: family lounge, aliases: [lounge], text: "A sofa, a coat stand and a wood stove."}
  station: {name: nurses' station, aliases: [station], text: Charts and an open tin of shortbread.}
facts:
  death:
    topic: how Arthur died
    cues: [death, passed away, last hours]
    truth: Arthur died naturally at 04:20.
  signing:
    topic: the signing of the will
    cues: [witness, solicitor, signed]
    truth: Arthur signed at 16:00, clear in his mind.
  terms:
    topic: what the will said
    cues: [inherit, heir, bequest, house]
    truth: The will left his house to his old bandmate instead of Celia.
    traces: [scrap]
  missing:
    topic: when the envelope was missed
    cues: [locker, gone, discovered]
    truth: Grace found the locker empty at 05:00.
  bell:
    topic: the call bell
    cues: [buzzer, rang, alarm]
    truth: The bell in Room Four rang at 02:00 and went unanswered.
    traces: [log]
  celia_night:
    topic: where Celia was
    cues: [where were you, alibi]
    truth: Celia took the will at 02:00 and burned it in the lounge.
    about: [celia]
    traces: [earring, scrap]
  grace_night:
    topic: where Grace was
    cues: [where were you, alibi]
    truth: Grace was in the car park, where her small son was sleeping.
    about: [grace]
    traces: [log, badge]
  owen_night:
    topic: where Owen was
    cues: [where were you, alibi]
    truth: Owen was out fetching rum for Arthur.
    about: [owen]
    traces: [receipt]
evidence:
  earring: {name: pearl earring, aliases: [earring], found_in: room, text: "Celia's, on the floor that was mopped at midnight."}
  scrap: {name: burnt scrap, aliases: [scrap], found_in: lounge, text: "A corner of the will from the stove, with a thumbprint in Celia's coral hand cream."}
  log: {name: call log, aliases: [log], found_in: station, text: "Room Four rang at 02:00. Nobody at the desk answered."}
  badge: {name: door record, aliases: [record], found_in: station, text: "Grace's pass opened the car park door at 01:50 and 02:25."}
  receipt: {name: garage receipt, aliases: [receipt], found_in: lounge, text: "In Owen's anorak: one miniature of rum, 02:05."}
suspects:
  celia:
    name: Celia Marsh
    aliases: [Celia, niece]
    intro: Arthur's niece and only relation.
    persona: Composed, precise and worn thin.
    asides:
      Tell me about your life.: I taught geography until Uncle needed looking after. That was nine years ago.
      What do you think of Grace?: Very kind. She calls everyone my love, so one can't feel singled out.
      What do you think of Owen?: He means well, at considerable length.
      What was your uncle like?: Delightful, to visitors.
      Have you arranged the funeral?: Thursday week. He wanted trombones.
      Do you have any hobbies?: I used to walk. I still buy the maps.
    beliefs:
      celia_night:
        state: concealed
        says: I took the envelope at 02:00 and put it in the stove.
        details:
          Why did you do it?: It is my home. I have nowhere else.
          Did he see you?: He opened his eyes, and he rang the bell.
      death:
        state: known
        says: He died at 04:20. They called me in time.
        details:
          Did he say anything?: Not to me.
          How long had he been ill?: Since the winter before last.
      signing: {state: known, says: A solicitor came at 16:00. I was sent for tea.}
      terms: {state: concealed, refusal: That is a family matter.}
    lies:
      sofa:
        target: celia_night
        claim: I slept on the lounge sofa until they called me.
        break_by: [earring, scrap]
        fallback: pillow
        details:
          Did anything wake you?: Nothing. I had taken a tablet.
          Was anyone with you?: No. Mine was the only vigil.
      pillow:
        target: celia_night
        claim: I went in once to turn his pillow, and took nothing.
        break_by: [scrap]
        details:
          Was he awake?: Fast asleep.
          How long did you stay?: A minute or two.
  grace:
    name: Grace Adeyemi
    aliases: [Grace, nurse]
    intro: The night nurse.
    persona: Warm, practical and hard to shock.
    asides:
      Tell me about your life.: I started as a midwife, my love. It's much the same work, only quieter.
      What do you think of Celia?: Nobody has asked that woman how she is in years.
      What do you think of Owen?: Cheats at dominoes so the patients win.
      How do you cope with this job?: I sing in the car.
      Do you like working nights?: People tell you the truth at night. And there are no managers.
      How many patients are there?: Eight beds. Seven, this morning, are taken.
    beliefs:
      grace_night:
        state: concealed
        says: I was in the car park. My little boy was asleep in the car.
        details:
          Why was he there?: The sitter let me down, and there was no cover.
          How old is he?: Seven. He thinks it was camping.
      death:
        state: known
        says: He slipped away at 04:20, quite naturally.
        details:
          Was he in pain?: None. I made sure.
          Has a doctor seen him?: Dr Shah came and signed the certificate.
      missing:
        state: known
        says: I opened his locker at 05:00 and the envelope was gone.
        details:
          When did you last see it?: At midnight, under his spectacles.
          Was anything else taken?: No. His wallet was right there.
    lies:
      desk:
        target: grace_night
        claim: I was at my desk all night, between rounds.
        break_by: [log]
        fallback: linen
        details:
          What were you working on?: The drug charts.
          Did anyone go past?: Not a soul.
      linen:
        target: grace_night
        claim: I was in the linen room for a bit.
        break_by: [badge]
        details:
          What did you need?: Pillowcases.
          Why didn't you hear the bell?: The dryer was going.
  owen:
    name: Owen Pryce
    aliases: [Owen, chaplain]
    intro: The volunteer chaplain.
    persona: Gentle, rambling and apologetic.
    asides:
      Tell me about your life.: Thirty years a chapel minister in the valleys. The chapel sells carpets now.
      What do you think of Celia?: Dutiful. It's a heavy thing to be called, isn't it?
      What do you think of Grace?: I talk about mercy, and she brings it round on a trolley.
      Was Arthur religious?: Not a bit. We got on famously.
      Why do you volunteer here?: They were good to my Megan. I never quite went home.
      Are you afraid of dying?: Of the paperwork, mostly.
    beliefs:
      owen_night:
        state: concealed
        says: I walked to the garage to buy Arthur a drop of rum.
        details:
          Why hide that?: I'm president of the temperance league, you see.
          Did he drink it?: I wet his lips. He winked.
      signing:
        state: known
        says: I witnessed it at 16:00. He was sharp as a tack.
        details:
          Who was the other witness?: The cook.
          Why didn't the solicitor take it?: Arthur wanted to sleep on it.
      terms:
        state: known
        says: The house was to go to his old bandmate, instead of Celia.
        details:
          Did Celia know?: The door was ajar when she came with the tea.
          Who is the bandmate?: Lennie Cole, a drummer. He's in Spain.
      bell: {state: believes, says: I don't think anyone rang all night., corrected_by: [log], corrected_says: "He rang at 02:00? Oh, the poor man."}
    lies:
      chapel:
        target: owen_night
        claim: I was in the chapel, praying.
        break_by: [receipt]
        details:
          Who were you praying for?: All eight, in bed order.
          Can anyone confirm that?: Nobody you could call as a witness.
solution:
  culprit: celia
  proof: [celia/celia_night, scrap]
  alternatives: [[scrap, owen/terms]]
  story: Celia overheard that she was to lose her home. While Grace and Owen were both outside, she took the will and burned it.
  confession: Nine years, she says, and he left me the barometer.

# Written by a model that had not seen the code.
format: 1
title: The Night Train North
language: en
briefing: A passenger's sapphires were stolen from berth nine of the Highland sleeper. Three people were awake in the carriage.
places:
  pantry:
    name: Pantry
  luggage-van:
    name: Luggage van
  berth-nine:
    name: Berth nine
facts:
  alarm:
    topic: the alarm
    cues:
    - bell
    - scream
    - discovered
    - woke
    truth: The passenger rang at 03:00.
    values:
      when: 03:00
  halt:
    topic: the unscheduled stop
    cues:
    - halt
    - signal
    - station
    - stopped
    truth: The train stood on a viaduct at 02:10.
    values:
      when: 02:10
    traces:
    - log
  cocoa:
    topic: the bedtime drink
    cues:
    - cocoa
    - drugged
    - cup
    - sedative
    truth: Dr Lorne drugged the cocoa.
    traces:
    - vial
  gems:
    topic: the sapphires
    cues:
    - jewels
    - necklace
    - stole
    - theft
    truth: Dr Lorne hid them in her bag.
    traces:
    - bag
  wl:
    topic: the doctor's night
    cues:
    - where were you
    - alibi
    - movements
    truth: Dr Lorne entered berth nine.
    about:
    - lorne
    traces:
    - specs
  wb:
    topic: the soldier's night
    cues:
    - where were you
    - alibi
    - movements
    truth: Baird was with his smuggled dog in the van.
    about:
    - baird
    traces:
    - cap
    - crate
  wo:
    topic: the steward's night
    cues:
    - where were you
    - alibi
    - movements
    truth: Okoro was laying trays.
    about:
    - okoro
  door:
    topic: the compartment door
    cues:
    - lock
    - bolt
    - latch
    - key
    truth: Its latch was broken.
evidence:
  vial:
    name: empty vial
    found_in: pantry
    text: Sleeping drops from Dr Lorne's surgery, sticky with cocoa.
  bag:
    name: medical bag
    found_in: luggage-van
    text: Dr Lorne's, locked. Sapphires lie beneath the gauze.
  specs:
    name: spectacles
    found_in: berth-nine
    text: Dr Lorne's, caught under the jewel box.
  log:
    name: driver's log
    found_in: pantry
    text: 02:10, held on the viaduct. Doors sealed.
  cap:
    name: beret
    found_in: luggage-van
    text: 'Name tape: Baird.'
  crate:
    name: crate
    found_in: luggage-van
    text: Holds a terrier, wrapped in Baird's pyjama jacket.
suspects:
  okoro:
    name: Steward Okoro
    intro: The carriage attendant.
    persona: Formal and tired.
    beliefs:
      alarm:
        state: known
        says: She rang at 03:00.
        origin: seen
        details:
          How did she seem?: Very groggy.
          What did she say?: That she was ruined.
        values:
          when: 03:00
      wo:
        state: known
        says: I was laying breakfast trays.
        origin: done
        details:
          How many trays?: Twenty-two.
          Could you see the corridor?: Not from my corner.
      door:
        state: known
        says: The latch on nine is broken.
        origin: seen
        details:
          Who knew about it?: She told everyone at dinner.
          Did you report it?: Twice.
      halt:
        state: believes
        corrected_by:
        - log
        says: We stopped at a station. Anyone could have boarded.
        corrected_says: The viaduct! Then nobody boarded.
        details:
          Did you see a platform?: I saw railings.
          How long did we stand?: Five minutes.
    lies: {}
    asides:
      How long on the railway?: Sixteen years.
      When do you sleep?: Mornings.
      Any children?: Twin girls.
      What do you make of the doctor?: No tip.
      And the corporal?: Polite, and hungry.
      Who do you think did it?: I do not discuss passengers.
      Is the train full?: Half empty.
  baird:
    name: Corporal Baird
    intro: A soldier on leave.
    persona: Blunt, young.
    beliefs:
      alarm:
        state: known
        says: The bell went at 03:00.
        origin: seen
        details:
          Who came out?: All three of us.
          Did anyone run?: Nobody.
        values:
          when: 03:00
      wb:
        state: concealed
        says: I was in the van with my dog. He has no ticket.
        origin: done
        details:
          What is he called?: Biscuit.
          Why smuggle him?: I was skint.
    lies:
      wb-1:
        target: wb
        break_by:
        - cap
        claim: Asleep in my bunk.
        details:
          Which bunk?: Twelve, upper.
          When did you turn in?: Eleven.
        fallback: wb-2
      wb-2:
        target: wb
        break_by:
        - crate
        claim: I went to the van for a smoke.
        details:
          What do you smoke?: Roll-ups.
          Why go there?: No detector.
    asides:
      Where are you headed?: Home to Wick.
      Which regiment?: Engineers.
      Got a sweetheart?: Working on it.
      Have you talked to the doctor?: Once. Chilly.
      Is the steward honest?: Seems so.
      Who do you think did it?: Someone quiet on their feet.
      Like the army?: It feeds me.
  lorne:
    name: Dr Lorne
    intro: A physician.
    persona: Cool and clipped.
    beliefs:
      alarm:
        state: known
        says: I heard her bell at 03:00.
        origin: seen
        details:
          Did you attend her?: I took her pulse.
          Was she injured?: Not in the least.
        values:
          when: 03:00
      wl:
        state: concealed
        says: I did go into nine.
        origin: done
        details:
          Was she awake?: Sound asleep.
          How did you get in?: I pushed.
      cocoa:
        state: concealed
        says: I put drops in her cocoa.
        origin: done
        details:
          How many drops?: Ten.
          Was that dangerous?: Not at that dose.
    lies:
      wl-1:
        target: wl
        break_by:
        - specs
        claim: I read in my own berth all night.
        details:
          What were you reading?: Trollope.
          Do you share?: I travel alone.
      cocoa-1:
        target: cocoa
        break_by:
        - vial
        claim: I went nowhere near her cocoa.
        details:
          Who made it?: The steward.
          Why was she drowsy?: Age and claret.
    asides:
      Where do you practise?: Perth.
      Why take the train?: I dislike flying.
      Are you married?: Widowed.
      Your view of the steward?: Adequate.
      And the corporal?: He fidgets.
      Who do you think did it?: I never diagnose early.
      Is the practice thriving?: It continues.
solution:
  culprit: lorne
  proof:
  - bag
  - vial
  story: Her practice failing, Dr Lorne drugged the cocoa and lifted the sapphires.

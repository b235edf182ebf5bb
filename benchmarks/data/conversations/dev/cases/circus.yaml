# Written by a model that had not seen the code.
format: 1
title: The Empty Cashbox
language: en
briefing: The takings of Bellini's Circus disappeared during Saturday's show.
places:
  ticket-wagon:
    name: Ticket wagon
  caravans:
    name: Caravans
  big-top:
    name: Big top
facts:
  cash:
    topic: The takings
    cues:
    - money
    - cashbox
    - amount
    - how much
    - missing
    - robbery
    truth: Three thousand pounds went missing.
  dark:
    topic: The blackout
    cues:
    - lights
    - power
    - generator
    - dark
    truth: The generator ran dry at 20:30.
    values:
      when: '20:30'
    traces:
    - gauge
  lock:
    topic: The wagon lock
    cues:
    - picked
    - padlock
    - forced
    - break in
    truth: Orlando picked it.
    traces:
    - pick
  hide:
    topic: Where the money went
    cues:
    - hidden
    - stash
    - loot
    - notes
    truth: It is in Orlando's trunk.
    traces:
    - roll
  wo:
    topic: Orlando in the interval
    cues:
    - where were you
    - interval
    - alibi
    truth: Orlando was in the ticket wagon.
    about:
    - orlando
    traces:
    - cuff
  wp:
    topic: Pepper in the interval
    cues:
    - where were you
    - interval
    - alibi
    truth: Pepper was having his eyes tested.
    about:
    - pepper
    traces:
    - stub
    - card
  wz:
    topic: Zita in the interval
    cues:
    - where were you
    - interval
    - alibi
    truth: Zita was checking the net.
    about:
    - zita
  sale:
    topic: The future of the circus
    cues:
    - selling
    - closing
    - buyer
    - debts
    - winter
    truth: The circus is to be sold.
evidence:
  pick:
    name: snapped lockpick
    found_in: ticket-wagon
    text: Stuck in the padlock. Engraved with Orlando's monogram.
  cuff:
    name: cufflink
    found_in: ticket-wagon
    text: Orlando's. He wore it in the first half.
  roll:
    name: bankroll
    found_in: caravans
    text: Saturday's takings, in Orlando's locked trick trunk.
  gauge:
    name: fuel gauge
    found_in: big-top
    text: The tank ran dry. Every cable is intact.
  stub:
    name: gate stub
    found_in: big-top
    text: Pepper signed out for the interval.
  card:
    name: optician's card
    found_in: caravans
    text: Pepper, Saturday, 20:25. Cataracts in both eyes.
suspects:
  orlando:
    name: The Great Orlando
    intro: The escapologist.
    persona: Florid.
    beliefs:
      wo:
        state: concealed
        says: I visited the wagon, alas.
        origin: done
        details:
          How long did it take?: Four minutes.
          Were you seen?: I am never seen.
      lock:
        state: concealed
        says: I picked it.
        origin: done
        details:
          Was it difficult?: It broke my best pick.
          Where did you learn?: From my mother.
    lies:
      wo-1:
        target: wo
        break_by:
        - cuff
        claim: I was oiling my chains.
        details:
          Where do you keep them?: Behind the bandstand.
          Who helped you?: No one touches them.
      lock-1:
        target: lock
        break_by:
        - pick
        claim: I never touched that padlock.
        details:
          Could you open it?: So could a child.
          Who has the key?: Old Bellini.
    asides:
      What is your act?: Chains and a water tank.
      What is your real name?: Keith.
      Have you ever failed?: Once, in Rhyl.
      Is Pepper funny?: He was.
      Do you admire Zita?: From below.
      Who is the thief?: A townie.
      What is your dream?: Las Vegas.
  pepper:
    name: Pepper
    intro: The clown.
    persona: Gloomy.
    beliefs:
      cash:
        state: known
        says: Three thousand, gone.
        origin: seen
        details:
          Who counted it?: Bellini, twice.
          What was it for?: Our wages.
      wp:
        state: concealed
        says: At the optician's. My eyes are going.
        origin: done
        details:
          Why the secrecy?: Who hires a blind juggler?
          Can it be treated?: There's a waiting list.
    lies:
      wp-1:
        target: wp
        break_by:
        - stub
        claim: Redoing my face.
        details:
          Why did it need redoing?: Custard.
          Whose mirror did you use?: Mine.
        fallback: wp-2
      wp-2:
        target: wp
        break_by:
        - card
        claim: I nipped out for eggs.
        details:
          What were they for?: My hat.
          Which shop?: The corner one.
    asides:
      How long have you been a clown?: Since birth.
      Do you like children?: At a distance.
      Where do you winter?: Margate.
      Is Orlando a friend?: He owes me fifty.
      What is Zita like?: Fearless.
      Who would rob you?: One of us.
      Do the shoes hurt?: Always.
  zita:
    name: Zita
    intro: The trapeze artist.
    persona: Proud and direct.
    beliefs:
      wz:
        state: known
        says: Checking my net.
        origin: done
        details:
          Was anything wrong?: One loose knot.
          Who was with you?: Two riggers.
      sale:
        state: known
        says: Bellini is selling up.
        origin: seen
        details:
          Who is buying?: A holiday camp.
          Will they keep everyone?: Not the magic act.
      dark:
        state: believes
        corrected_by:
        - gauge
        says: Somebody cut the power cable.
        corrected_says: No diesel? Then I was mistaken.
        details:
          Why do you think so?: It went so suddenly.
          How long was it dark?: Five minutes.
    lies: {}
    asides:
      Are you afraid of heights?: Only ladders.
      Where were you born?: Near Szeged.
      Have you fallen?: Twice.
      Do you believe Orlando?: He deceives for a living.
      Is Pepper all right?: He drops things.
      Have you a suspect?: Someone with clever fingers.
      How much do you train?: Four hours daily.
solution:
  culprit: orlando
  proof:
  - roll
  - pick
  story: About to lose his place, Orlando picked the lock and helped himself to a pension.

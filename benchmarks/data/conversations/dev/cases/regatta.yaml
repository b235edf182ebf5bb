# Written by a model that had not seen the code.
format: 1
title: The Cut Rudder
language: en
briefing: The Heron lost the regatta final when her rudder line parted. Somebody had cut it over lunch.
places:
  marquee:
    name: Marquee
  boathouse:
    name: Boathouse
  jetty:
    name: Jetty
facts:
  wreck:
    topic: the final
    cues:
    - race
    - crash
    - accident
    - steering
    truth: The Heron hit the bank at 14:10.
    values:
      when: '14:10'
  check:
    topic: the morning inspection
    cues:
    - inspect
    - checked
    - condition
    - safe
    truth: The line was sound at 11:30.
    values:
      when: '11:30'
  cut:
    topic: who cut the line
    cues:
    - sabotage
    - tamper
    - knife
    - rudder
    truth: Colin cut the line at 13:00.
    about:
    - colin
    values:
      when: '13:00'
    traces:
    - knife
  wc:
    topic: where Colin was
    cues:
    - where were you
    - alibi
    - lunch
    truth: Colin was in the boathouse.
    about:
    - colin
    traces:
    - log
  wp:
    topic: where Priya was
    cues:
    - where were you
    - alibi
    - lunch
    truth: Priya was trying out for a rival club.
    about:
    - priya
    traces:
    - pass
    - sheet
  wa:
    topic: where Alf was
    cues:
    - where were you
    - alibi
    - lunch
    truth: Alf was mooring the course buoys.
    about:
    - alf
  bet:
    topic: betting on the race
    cues:
    - wager
    - odds
    - bookmaker
    - money
    truth: Colin bet against his crew.
    traces:
    - slip
  fig:
    topic: the figure on the slipway
    cues:
    - stranger
    - jacket
    - see anyone
    truth: The figure wore a Heron coach's jacket.
    traces:
    - photo
evidence:
  slip:
    name: betting slip
    found_in: marquee
    text: Colin Voss, 900 pounds on the Heron to lose.
  log:
    name: door log
    found_in: boathouse
    text: Colin's fob opened the door at 12:55.
  knife:
    name: rigging knife
    found_in: boathouse
    text: Initialled C.V., with rudder cord in the hinge.
  photo:
    name: press photograph
    found_in: marquee
    text: A figure on the slipway, in a jacket lettered HERON COACH.
  pass:
    name: ferry ticket
    found_in: jetty
    text: Priya's lunchtime return across the river.
  sheet:
    name: trial sheet
    found_in: jetty
    text: 'Otter Club, 13:00: Priya Nair, trial as cox.'
suspects:
  colin:
    name: Colin Voss
    intro: The coach.
    persona: Hearty and impatient.
    beliefs:
      wreck:
        state: known
        says: She hit the bank at 14:10.
        origin: seen
        details:
          Was anyone hurt?: Only bruises.
          Were they winning?: By a length.
        values:
          when: '14:10'
      wc:
        state: concealed
        says: I was in the boathouse.
        origin: done
        details:
          How long did you stay?: Ten minutes.
          Was anyone with you?: Not a soul.
      bet:
        state: concealed
        says: I backed us to lose.
        origin: done
        details:
          How much did you stake?: Nine hundred.
          Why did you need it?: Mortgage arrears.
    lies:
      wc-1:
        target: wc
        break_by:
        - log
        claim: I was in the marquee throughout lunch.
        details:
          What did you eat?: Salmon.
          Who sat with you?: I stood by myself.
      bet-1:
        target: bet
        break_by:
        - slip
        claim: I never gamble.
        details:
          Why not?: It ruined my father.
          Who takes the bets?: Some chap by the bridge.
    asides:
      How long have you coached?: Twelve seasons.
      Did you row yourself?: Stroke, until my back went.
      Are you married?: Formerly.
      What do you think of Priya?: Sharp and restless.
      Do you trust Alf?: With anything wooden.
      Who do you suspect?: The Otter lot.
      Does the club pay well?: Petrol and a blazer.
  priya:
    name: Priya Nair
    intro: The cox.
    persona: Quick and dry.
    beliefs:
      wreck:
        state: known
        says: The steering went slack at 14:10.
        origin: seen
        details:
          What did you do?: Yelled at them to stop.
          How fast were you going?: Flat out.
        values:
          when: '14:10'
      wp:
        state: concealed
        says: I had a trial with the Otters.
        origin: done
        details:
          Why hide it?: My crew would never forgive me.
          Did you get the place?: From September.
    lies:
      wp-1:
        target: wp
        break_by:
        - pass
        claim: I was napping in my car.
        details:
          Where was it parked?: Behind the church.
          Who woke you?: My alarm.
        fallback: wp-2
      wp-2:
        target: wp
        break_by:
        - sheet
        claim: I crossed over to visit my aunt.
        details:
          What is her name?: Meena.
          What did you talk about?: Her hip.
    asides:
      What do you study?: Dentistry.
      Why become a cox?: I am small and loud.
      Can you swim?: Evidently.
      What do you think of Colin?: Distracted lately.
      Do you like Alf?: He is a darling.
      Who do you suspect?: Someone who knows boats.
      Where do you live?: Over the chemist.
  alf:
    name: Alf Dunn
    intro: The boatman.
    persona: Slow and exact.
    beliefs:
      check:
        state: known
        says: The line was sound at 11:30.
        origin: done
        details:
          How did you test it?: Hung my weight on it.
          How old was it?: New at Easter.
        values:
          when: '11:30'
      wa:
        state: known
        says: I was out mooring buoys.
        origin: done
        details:
          Which boat did you take?: The punt.
          When did you get back?: Half past one.
      fig:
        state: believes
        corrected_by:
        - photo
        says: I saw an Otter man on the slipway.
        corrected_says: That is our own coach's jacket. I was wrong.
        details:
          How far away were you?: Eighty yards.
          Did you see his face?: Only his back.
    lies: {}
    asides:
      How long have you worked here?: Forty years.
      Have you any family?: A daughter in Hull.
      Will you retire?: When the river does.
      How do you get on with Colin?: Barely. He is all megaphone.
      Is Priya any good?: Best we have had.
      Who do you suspect?: I would not like to say.
      What is the boat worth?: More than my cottage.
solution:
  culprit: colin
  proof:
  - knife
  - slip
  story: Behind on his mortgage, Colin bet against his crew and cut the line to make sure.

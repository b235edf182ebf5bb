# Written by a model that had not seen the code.
format: 1
title: The Death of a Marrow
language: en
briefing: On the eve of the show, someone poisoned the champion marrow.
places:
  compost-heap:
    name: Compost heap
  plot-seven:
    name: Plot seven
  bean-rows:
    name: Bean rows
  sheds:
    name: Sheds
facts:
  dead:
    topic: state of the marrow
    cues:
    - wilted
    - dead
    - found
    - plant
    - damage
    truth: It was found collapsed at 06:30.
    values:
      when: 06:30
  salt:
    topic: what killed it
    cues:
    - poison
    - salt
    - weedkiller
    - cause
    truth: Maureen watered it with brine.
    traces:
    - can
    - sack
  gate:
    topic: the gate
    cues:
    - padlock
    - combination
    - outsider
    - vandals
    truth: The gate stayed locked.
  prize:
    topic: the show prize
    cues:
    - cup
    - trophy
    - win
    - competition
    truth: The winner gets the vacant riverside plot.
  wm:
    topic: Maureen's evening
    cues:
    - where were you
    - last night
    - alibi
    truth: Maureen was on plot seven.
    about:
    - maureen
    traces:
    - clog
  wd:
    topic: Des's evening
    cues:
    - where were you
    - last night
    - alibi
    truth: Des was distilling in his shed.
    about:
    - des
    traces:
    - chips
    - still
  wy:
    topic: Yusuf's evening
    cues:
    - where were you
    - last night
    - alibi
    truth: Yusuf was hunting slugs.
    about:
    - yusuf
  man:
    topic: the man by the beans
    cues:
    - prowler
    - figure
    - lurking
    - intruder
    truth: He was a scarecrow.
    traces:
    - crow
evidence:
  can:
    name: watering can
    found_in: compost-heap
    text: Crusted with salt. Maureen's, with her fresh floury thumbprint.
  clog:
    name: garden clog
    found_in: plot-seven
    text: Maureen's, sunk in mulch spread at dusk yesterday.
  sack:
    name: salt sack
    found_in: compost-heap
    text: Empty. Delivered to Maureen yesterday.
  crow:
    name: scarecrow
    found_in: bean-rows
    text: Newly put up, in a long coat.
  chips:
    name: chip wrapper
    found_in: sheds
    text: In Des's shed. Order for Des, ten last night.
  still:
    name: copper still
    found_in: sheds
    text: Warm, beside bottles dated last night in Des's writing.
suspects:
  maureen:
    name: Maureen Platt
    intro: Society secretary.
    persona: Brisk, fond of rules.
    beliefs:
      prize:
        state: known
        says: The winner gets the riverside plot.
        origin: seen
        details:
          Who is judging?: The mayor.
          Have you entered?: Every year.
      wm:
        state: concealed
        says: I went to plot seven.
        origin: done
        details:
          When did you go?: After dark.
          How did you get there?: Along the ditch.
      salt:
        state: concealed
        says: It was brine. I mixed it.
        origin: done
        details:
          How much did you use?: Three cans.
          Why do it?: Nine years of coming second.
    lies:
      wm-1:
        target: wm
        break_by:
        - clog
        claim: Indoors, typing the minutes.
        details:
          Minutes of what?: The hosepipe meeting.
          Can anybody vouch for you?: The budgie.
      salt-1:
        target: salt
        break_by:
        - can
        - sack
        claim: Mildew, plainly.
        details:
          How can you tell?: Experience.
          Will it spread?: Not to tidy plots.
    asides:
      What do you grow?: Marrows and dahlias.
      What was your job?: Headmistress.
      Why be secretary?: Someone must.
      Does Des keep the rules?: None.
      Is Yusuf a good neighbour?: He returns tools.
      Who would do such a thing?: Youths.
      How long is the waiting list?: Six years.
  des:
    name: Des
    intro: Holder of the weediest plot.
    persona: Rambling and cheerful.
    beliefs:
      dead:
        state: known
        says: I found it at 06:30, flat as a tyre.
        origin: seen
        details:
          How big had it been?: Like a pig.
          Who did you tell?: Anyone in earshot.
        values:
          when: 06:30
      wd:
        state: concealed
        says: In my shed, making parsnip brandy.
        origin: done
        details:
          Do you sell it?: Only to friends.
          Why keep quiet?: They'd evict me.
    lies:
      wd-1:
        target: wd
        break_by:
        - chips
        claim: Down the pub, mate.
        details:
          Which pub?: The Plough.
          Who were you with?: Some darts blokes.
        fallback: wd-2
      wd-2:
        target: wd
        break_by:
        - still
        claim: Just nipped in the shed for my supper.
        details:
          What did you have?: Haddock.
          Why not eat at home?: Wife hates the smell.
    asides:
      Grow anything?: Parsnips, mainly.
      What's your trade?: Plumber.
      Are you married?: Thirty years.
      Get on with Maureen?: She sends me letters.
      What's Yusuf like?: Good lad.
      Got a theory?: Jealousy.
      Ever won anything?: A raffle.
  yusuf:
    name: Yusuf Demir
    intro: The newcomer.
    persona: Earnest.
    beliefs:
      wy:
        state: known
        says: Picking slugs off my lettuces.
        origin: done
        details:
          How many did you catch?: Forty-one.
          When did you leave?: About eleven.
      gate:
        state: known
        says: It was locked all evening.
        origin: seen
        details:
          Who knows the combination?: Only members.
          Could someone climb it?: Not past those brambles.
      man:
        state: believes
        corrected_by:
        - crow
        says: A tall man was lurking by the beans.
        corrected_says: A scarecrow. I even said good evening.
        details:
          What was he wearing?: A long coat.
          Did he speak?: Not a word.
    lies: {}
    asides:
      When did you join?: March.
      What do you do for work?: I drive a bus.
      Who taught you gardening?: My grandmother.
      Is Maureen fair?: Strictly.
      Do you like Des?: Very much.
      Do you suspect anybody?: Another competitor.
      What will you plant next?: Okra.
solution:
  culprit: maureen
  proof:
  - salt
  - clog
  story: Maureen wanted the riverside plot, and salted the only marrow bigger than hers.

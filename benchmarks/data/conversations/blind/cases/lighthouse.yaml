format: 1
title: The Dark on Skerry Point
language: en
briefing: Last night the Skerry Point lighthouse went dark, and the coaster Marigold ran on to the reef. Her crew got ashore. Three people were on the Point, and one of them put out the light.
places:
  lantern: {name: lantern room, text: "Brass, glass and a great deal of sky."}
  kitchen: {name: kitchen, text: Oilskins steam beside the range.}
  boathouse: {name: boathouse, text: Lobster pots are stacked to the rafters.}
facts:
  dark:
    topic: when the light failed
    cues: [went out, lamp, blackout]
    truth: The light went out at 23:10.
  wreck:
    topic: the wreck of the Marigold
    cues: [ship, reef, crew, rescue]
    truth: The Marigold struck at 23:40, with her boats already swung out.
  watch:
    topic: where Angus was
    cues: [where were you, alibi, on duty]
    truth: Angus was asleep in the kitchen after drinking whisky.
    about: [angus]
    traces: [bottle]
  errand:
    topic: where Morag was
    cues: [where were you, alibi]
    truth: Morag was in the boathouse, packing a skiff to leave the island.
    about: [morag]
    traces: [suitcase, ticket]
  climb:
    topic: where Pell was
    cues: [where were you, alibi]
    truth: Pell climbed to the lantern and closed the oil valve.
    about: [pell]
    traces: [button, glove]
  valve:
    topic: what was wrong with the burner
    cues: [oil, fuel, valve, fault]
    truth: The burner was sound, but its oil valve had been closed.
  cargo:
    topic: what the ship carried
    cues: [cargo, freight, insurance]
    truth: She carried gravel, insured by Pell as machinery.
    traces: [policy]
  weather:
    topic: the weather last night
    cues: [fog, storm, wind]
    truth: The night was clear and moonless, with a heavy swell.
evidence:
  bottle: {name: whisky bottle, aliases: [bottle], found_in: kitchen, text: "Empty, under the armchair, wrapped in the keeper's muffler."}
  suitcase: {name: suitcase, found_in: boathouse, text: "Morag's, stowed in the skiff and wet with last night's spray."}
  ticket: {name: railway ticket, aliases: [ticket], found_in: boathouse, text: "A single to Glasgow in Morag's name, for this morning."}
  button: {name: horn button, aliases: [button], found_in: lantern, text: "From Pell's overcoat, on the top stair."}
  glove: {name: kid glove, aliases: [glove], found_in: lantern, text: "Initialled E.P., and caught in the valve wheel."}
  policy: {name: insurance policy, aliases: [policy], found_in: kitchen, text: "From Pell's bag: nine thousand pounds on the cargo, payable to himself."}
suspects:
  angus:
    name: Angus Rennie
    aliases: [Angus, keeper]
    intro: Principal keeper these twenty-six years.
    persona: Gruff, proud and sparing of words.
    asides:
      Tell me about your life.: Born at one light, married at another. I buried my wife from this one.
      What do you think of Morag?: My daughter has her mother's head. She's wasted on porridge.
      What do you think of Pell?: He wipes a chair before he sits in it.
      Do you get lonely out here?: In February. The rest of the year there are gannets.
      What do you do in your spare time?: I knit. You may take that look off your face.
      When will you retire?: When my knees tell the Commissioners.
    beliefs:
      watch:
        state: concealed
        says: I was asleep by the range with a bottle in me.
        details:
          Why were you drinking?: It was a year to the day since Jean died.
          What woke you?: The ship's rockets.
      valve:
        state: known
        says: Nothing ailed the burner. Somebody had shut the oil valve.
        details:
          Could it have closed by itself?: It takes four full turns. No.
          Would it need much strength?: A bairn could do it. I keep it greased.
      wreck:
        state: known
        says: She struck at 23:40. I got a line out to her men.
        details:
          Was anyone hurt?: The cook broke a wrist.
          How many were aboard?: Seven, and a cat.
      dark: {state: believes, says: The light was burning until 23:30., corrected_by: [morag/dark], corrected_says: "If Morag says 23:10, then it was."}
    lies:
      store:
        target: watch
        claim: I was down in the store, counting wicks.
        break_by: [bottle]
        details:
          Why so late at night?: The quarterly return is due.
          How long did it take?: An hour, near enough.
  morag:
    name: Morag Rennie
    aliases: [Morag, daughter]
    intro: The keeper's daughter, who runs the house.
    persona: Quick, dry and impatient.
    asides:
      Tell me about your life.: Twenty-three years on four acres. I had my schooling by post.
      What do you think of Angus?: Father would give you his coat and never ask if you were cold.
      What do you think of Pell?: He calls me dear lady and leaves his boots out to be cleaned.
      What are you reading?: An anatomy book. It washed up.
      How do you get supplies?: A boat comes on Fridays with whatever we didn't order.
      Do you like the sea?: Do you like your wallpaper?
    beliefs:
      errand:
        state: concealed
        says: I was in the boathouse loading the skiff. I meant to leave at dawn.
        details:
          Why were you leaving?: I've a place to train as a nurse.
          Does your father know?: I'd written him five letters and burned them all.
      dark:
        state: known
        says: The beam stopped at 23:10.
        details:
          How can you be sure of the time?: I looked at my watch. I thought the world had ended.
          Has it ever happened before?: Not in my lifetime.
      wreck:
        state: known
        says: The men came ashore with their bags packed, which I thought odd.
        details:
          Where are they now?: At the inn across the sound.
          What did the captain say?: He asked for a telegraph form.
      weather: {state: known, says: "Clear, with no moon and a big swell."}
    lies:
      bed:
        target: errand
        claim: I was in my room all night.
        break_by: [suitcase]
        fallback: pots
        details:
          What were you doing there?: Darning.
          Can anyone confirm that?: I should hope not.
      pots:
        target: errand
        claim: I only stepped down to see to the moorings.
        break_by: [ticket]
        details:
          What was wrong with them?: A rope was chafing.
          How long were you out?: Five minutes.
  pell:
    name: Edwin Pell
    aliases: [Pell, lodger]
    intro: A shipping agent, lodging here to watch birds.
    persona: Smooth, fussy and long-winded.
    asides:
      Tell me about your life.: An office boy at twelve, and my own brass plate at forty. One perseveres.
      What do you think of Angus?: A monument, and about as conversational.
      What do you think of Morag?: A capable young person, though severe with an egg.
      Which birds have you seen?: Oh, the white ones, principally.
      Are you married?: Mrs Pell resides at Harrogate. It suits us both.
      How is your room?: Curved. Nothing will stand against the wall.
    beliefs:
      climb:
        state: concealed
        says: I went up to the lantern and turned off the oil.
        details:
          Why did you do it?: I have creditors of a most unimaginative kind.
          Did the captain know?: He was to have a tenth.
      cargo:
        state: known
        says: I arranged the cover on her cargo. That is my trade.
        details:
          Who are the underwriters?: Northern Mutual, of Leith.
          Where was she bound?: Bergen.
      weather: {state: known, says: "Black as a hat, but no fog."}
      dark: {state: concealed, refusal: "I really cannot be expected to keep the log, as a paying guest."}
      wreck: {state: concealed, refusal: It is too distressing. I would rather not dwell on it.}
    lies:
      shore:
        target: climb
        claim: I was on the north shore, listening for petrels.
        break_by: [button, glove]
        fallback: stairs
        details:
          Did you hear any?: Several, most distinctly.
          Did anyone see you?: It is a solitary pursuit.
      stairs:
        target: climb
        claim: I went up for the view, but no farther than the top stair.
        break_by: [glove]
        details:
          Did you touch anything?: Only the handrail.
          Why not say so before?: Visitors are forbidden. I was embarrassed.
solution:
  culprit: pell
  proof: [pell/climb, policy]
  alternatives: [[glove, policy]]
  story: While Angus slept and Morag packed, Pell shut off the oil, so that a cargo of gravel might be lost as machinery.
  confession: Nobody was meant to get so much as wet, he says.

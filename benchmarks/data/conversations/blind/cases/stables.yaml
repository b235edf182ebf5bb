format: 1
title: The Favourite Is Lame
language: en
briefing: Copper Kettle, favourite for today's Gold Vase, was found lame at Harkaway Stables this morning. It was no accident. Three people were about the yard last night.
places:
  box: {name: loose box, aliases: [box, stall], text: Deep straw and a reproachful chestnut.}
  tack: {name: tack room, text: Saddle soap and old rosettes.}
  yard: {name: yard, text: "Cobbles, a mounting block and two parked cars."}
facts:
  found:
    topic: how the horse was found
    cues: [discovered, morning, noticed]
    truth: Dot found the horse lame at 05:30.
  injury:
    topic: what lamed the horse
    cues: [hoof, shoe, injury, leg]
    truth: A nail had been driven under the near fore shoe.
    traces: [hammer]
  rounds:
    topic: the evening rounds
    cues: [last check, locked up, last seen]
    truth: The horse was sound at 21:00.
  dog:
    topic: the yard dog
    cues: [bark, noise, terrier]
    truth: The dog, who barks at all but the Major and Dot, was quiet until Finn returned at 02:00.
  bets:
    topic: the betting
    cues: [odds, wager, bookmaker, money]
    truth: The Major had backed the second favourite.
    traces: [slip]
  major_night:
    topic: where the Major was
    cues: [where were you, alibi]
    truth: The Major went into the box at midnight and drove in the nail.
    about: [major]
    traces: [cigar, hammer]
  dot_night:
    topic: where Dot was
    cues: [where were you, alibi]
    truth: Dot left her post to be interviewed by a rival trainer.
    about: [dot]
    traces: [letter]
  finn_night:
    topic: where Finn was
    cues: [where were you, alibi]
    truth: Finn was at a private clinic about his failing sight.
    about: [finn]
    traces: [parking, chart]
evidence:
  cigar: {name: cigar end, aliases: [cigar], found_in: box, text: "The Major's brand, by the door, on straw laid late last night."}
  hammer: {name: shoeing hammer, aliases: [hammer], found_in: yard, text: "Locked in the Major's car, with fresh hoof horn on its claw."}
  slip: {name: betting slip, aliases: [slip], found_in: tack, text: "In the Major's racing coat: five thousand on Blue Monday."}
  letter: {name: letter, found_in: tack, text: "To Dot, from Lowther's yard: come at eleven on Friday night and we'll talk wages."}
  parking: {name: parking ticket, aliases: [ticket], found_in: yard, text: "On Finn's windscreen, issued in the city at 23:50."}
  chart: {name: clinic form, aliases: [form], found_in: tack, text: "Finn's eye test, timed at midnight. The left eye is marked poor."}
suspects:
  major:
    name: Major Harkaway
    aliases: [Major, Harkaway, trainer]
    intro: The trainer, whose name is over the gate.
    persona: Clipped, hearty and used to being obeyed.
    asides:
      Tell me about your life.: Cavalry, then this. Never had a job without a horse in it.
      What do you think of Dot?: Best head girl in the county. Shouldn't dream of telling her.
      What do you think of Finn?: Lovely hands. Pity about the mouth.
      What was your greatest win?: The Northern Cup, in a hailstorm. Lost my hat.
      Who owns the horse?: A biscuit manufacturer. Visits at Christmas.
      How did you get that limp?: Fell off a bus. I let people think it was polo.
    beliefs:
      major_night:
        state: concealed
        says: I went in at midnight and put the nail in myself.
        details:
          Why did you do it?: The bank takes the yard in June.
          Did the horse struggle?: He gave me his foot. That's the devil of it.
      rounds:
        state: known
        says: Went round at 21:00. Sound as a bell.
        details:
          Who was with you?: Dot, carrying the torch.
          Had he eaten?: Licked the manger.
      bets: {state: concealed, refusal: A gentleman doesn't discuss his book.}
      found: {state: known, says: Dot had me out of bed with the news.}
      injury: {state: concealed, refusal: Shan't speculate until the vet has put it in writing.}
      dog: {state: concealed, refusal: "I train horses, not terriers. Ask Dot."}
    lies:
      study:
        target: major_night
        claim: In my study all night, doing entries.
        break_by: [cigar, hammer]
        fallback: door
        details:
          Which races were you entering?: Small stuff at Ludlow.
          Can anyone confirm that?: My word generally does.
      door:
        target: major_night
        claim: Strolled down and looked over his door. Never touched him.
        break_by: [hammer]
        details:
          How did he seem?: Dozing.
          Why did you go down?: Nerves. Always get them before a big one.
  dot:
    name: Dot Tranter
    aliases: [Dot, groom]
    intro: The head groom, who was to sit up with the horse.
    persona: Blunt, loyal and close to tears.
    asides:
      Tell me about your life.: Left school on a Friday, started mucking out on the Saturday. That's fourteen years.
      What do you think of the Major?: Taught me all I know, and still pays me what I was worth before.
      What do you think of Finn?: Makes me laugh. Never picked up a broom.
      What is the horse like?: Soft as butter. Sell his mother for a peppermint.
      Do you ever take a holiday?: Went to Tenby once. Rang the yard twice a day.
      Did you want to be a jockey?: Till I grew.
    beliefs:
      dot_night:
        state: concealed
        says: I slipped off to Lowther's to see about a job.
        details:
          How long were you gone?: Two hours, and I'll never forgive myself.
          Did you get the job?: He offered. I've not answered.
      found:
        state: known
        says: I took his feed in at 05:30 and he was stood on three legs.
        details:
          What did you do then?: Rang the vet, then woke the house.
          Was the door bolted?: Top and bottom.
      injury:
        state: known
        says: There was a nail driven up under his near fore shoe.
        details:
          Will he recover?: Three weeks, with poulticing.
          Could he have trodden on it?: Not at that angle. That took know-how.
      dog:
        state: known
        says: Biscuit barks at everyone bar me and the Major.
        details:
          Where does she sleep?: Right outside his box.
          Could she have been drugged?: She won't take food off strangers.
    lies:
      post:
        target: dot_night
        claim: I was in the tack room the whole night.
        break_by: [letter]
        details:
          What were you doing there?: Cleaning bridles.
          Did you fall asleep?: Might have, for a minute.
  finn:
    name: Finn Devaney
    aliases: [Finn, jockey]
    intro: The stable jockey, who lives over the arch.
    persona: Charming, restless and always hungry.
    asides:
      Tell me about your life.: Youngest of nine, from Kildare. I took up riding to get a seat.
      What do you think of the Major?: A decent old stick, though he's sold a lot of pictures lately.
      What do you think of Dot?: If I come back as a horse, I want her.
      How do you keep your weight down?: Hot baths and reading menus.
      Have you had many falls?: I've broken everything but the Sabbath.
      Are you superstitious?: Left boot first, and never green.
    beliefs:
      finn_night:
        state: concealed
        says: I was at a clinic in the city. My left eye is going.
        details:
          Why go at night?: If the stewards hear, my licence is gone.
          Can it be treated?: There's an operation. Even money, he says.
      dog:
        state: known
        says: The dog went for me at 02:00 when I crossed the yard.
        details:
          Did she bite you?: Only the trouser.
          Was anyone else about?: Not a sinner.
      bets:
        state: known
        says: Somebody put a pile on Blue Monday this week.
        details:
          Who told you that?: A bookie's clerk I was at school with.
          Do you bet yourself?: It's not allowed, and I'm no good at it.
      injury: {state: believes, says: It's a tendon he's strained., corrected_by: [dot/injury], corrected_says: "A nail, was it? God forgive them."}
    lies:
      flat:
        target: finn_night
        claim: I spent the evening in my flat, watching old races.
        break_by: [parking]
        fallback: girl
        details:
          Which races?: The ones I won. It's a short tape.
          Were you alone?: Myself and a stick of celery.
      girl:
        target: finn_night
        claim: I was in the city, seeing a girl.
        break_by: [chart]
        details:
          What is her name?: Mary. Or Marie.
          Where did you take her?: Dancing.
solution:
  culprit: major
  proof: [major/major_night, slip]
  alternatives: [[hammer, slip]]
  story: With Dot and Finn both away, the Major walked past his own dog and lamed the favourite, having backed its rival.
  confession: I measured it, he says. I wouldn't have gone a hair deeper.

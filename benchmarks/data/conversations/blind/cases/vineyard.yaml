format: 1
title: The Last of the Reserve
language: en
briefing: On the night of the harvest supper, somebody emptied the reserve vat at the Bellacourt vineyard. The estate's best wine went down the drain. Three people had cellar keys.
places:
  cellar: {name: cellar, text: The flagstones are purple from wall to wall.}
  office: {name: estate office, aliases: [office], text: Invoices are held down with corks.}
  barn: {name: barn, text: Last night's tables have not been cleared.}
facts:
  discovery:
    topic: how the loss was found
    cues: [discovered, noticed, morning]
    truth: Tomas found the vat empty at 06:00.
  supper:
    topic: the harvest supper
    cues: [party, dinner, toast]
    truth: The supper ended at 22:00, after Helen announced an outside tasting.
  tap:
    topic: how the vat was opened
    cues: [tap, leak, valve]
    truth: The tap was unlocked and opened by hand.
  quality:
    topic: the state of the wine
    cues: [taste, vintage, quality]
    truth: The reserve had turned to vinegar through Luc's neglect.
    traces: [report]
  luc_night:
    topic: where Luc was
    cues: [where were you, alibi]
    truth: Luc drained the vat at 23:00.
    about: [luc]
    traces: [boots, key]
  helen_night:
    topic: where Helen was
    cues: [where were you, alibi]
    truth: Helen was in the office, agreeing to sell the estate.
    about: [helen]
    traces: [contract]
  tomas_night:
    topic: where Tomas was
    cues: [where were you, alibi]
    truth: Tomas was in the barn loft, nursing a picker who has no papers.
    about: [tomas]
    traces: [jacket, medicine]
  money:
    topic: the estate's finances
    cues: [debts, insurance, bank]
    truth: The estate is in debt and the wine was uninsured.
evidence:
  boots: {name: stained boots, aliases: [boots], found_in: cellar, text: "Luc's, behind the door, still wet to the ankle."}
  key: {name: padlock key, aliases: [key], found_in: cellar, text: "In the lock of the tap, on the cord Luc wore at supper."}
  report: {name: laboratory report, aliases: [report], found_in: cellar, text: "Addressed to Luc last week: the reserve is spoiled past saving."}
  contract: {name: draft contract, aliases: [contract], found_in: office, text: "A sale of the estate, signed by Helen and faxed from here at 23:00."}
  jacket: {name: canvas jacket, aliases: [jacket], found_in: barn, text: "Tomas's, rolled into a pillow in the loft."}
  medicine: {name: fever medicine, aliases: [medicine], found_in: barn, text: "Hourly doses through the night are ticked off in Tomas's writing."}
suspects:
  luc:
    name: Luc Ferrand
    aliases: [Luc, winemaker]
    intro: The winemaker, with eleven medals.
    persona: Grand, touchy and theatrical.
    asides:
      Tell me about your life.: I was baptised in Beaune and have been moving away from civilisation ever since.
      What do you think of Helen?: She puts ice in things. Otherwise, an admirable woman.
      What do you think of Tomas?: He grows the grapes and I take the bows. We both know it.
      What is your favourite wine?: My grandfather's. It was terrible, and I would give a finger for a glass.
      Do you miss France?: Only at lunch.
      Do you have children?: A son. He is a dentist and drinks beer.
    beliefs:
      luc_night:
        state: concealed
        says: I opened the tap at 23:00 and stood there until it stopped.
        details:
          Why did you do it?: It had soured. I would rather be robbed than laughed at.
          How long did it take?: Forty minutes. Three years to make.
      tap:
        state: known
        says: It did not leak. The tap was opened by hand.
        details:
          How much did the vat hold?: Four thousand litres.
          Where does the drain go?: To the brook. Pity the trout.
      supper: {state: known, says: "We ate, Helen made a speech, and by 22:00 it was over."}
      quality: {state: concealed, refusal: I do not discuss the dead.}
    lies:
      cottage:
        target: luc_night
        claim: I went straight home to my cottage.
        break_by: [boots, key]
        fallback: glance
        details:
          What did you do there?: I listened to Berlioz.
          Can anyone confirm that?: I live alone, by popular demand.
      glance:
        target: luc_night
        claim: I looked into the cellar, found the flood, and fled.
        break_by: [key]
        details:
          Why didn't you call for help?: I was in shock.
          Did you see anyone?: A shadow, perhaps.
  helen:
    name: Helen Bellacourt
    aliases: [Helen, owner]
    intro: She inherited the estate six years ago.
    persona: Tired, direct and businesslike.
    asides:
      Tell me about your life.: I was an actuary in Leeds. Then Dad died and left me forty acres of weather.
      What do you think of Luc?: A genius. He's put it in writing.
      What do you think of Tomas?: The only one here who tells me a price before he spends it.
      How old is the vineyard?: Granny planted it in 1961, to annoy a neighbour.
      Do you drink wine yourself?: It gives me a headache. Don't print that.
      What do you do to relax?: I drive to the supermarket and sit in the car park.
    beliefs:
      helen_night:
        state: concealed
        says: I was in the office, signing the place away.
        details:
          Who is the buyer?: A hotel group. They want it for weddings.
          Why keep it secret?: I'd just toasted everybody's future.
      supper:
        state: known
        says: I announced that a judge was coming to taste the reserve. We broke up at 22:00.
        details:
          How did people take the news?: The pickers cheered. Luc left his pudding.
          When is the judge due?: Friday. I must put her off.
      money:
        state: known
        says: We're deep in debt, and the wine wasn't insured.
        details:
          How much do you owe?: Two hundred thousand.
          Why wasn't it insured?: It was the premium or the roof.
      quality: {state: believes, says: It was the best we'd ever made., corrected_by: [report], corrected_says: So it was spoiled. Nobody told me.}
    lies:
      bath:
        target: helen_night
        claim: I had a bath and went to bed.
        break_by: [contract]
        details:
          Did you hear anything?: I wear earplugs.
          When did you fall asleep?: Almost at once.
  tomas:
    name: Tomas Reis
    aliases: [Tomas, foreman]
    intro: The foreman, who hires the pickers.
    persona: Patient, plain and protective.
    asides:
      Tell me about your life.: I came from the Douro for one harvest. That was nineteen harvests ago.
      What do you think of Helen?: She pays us before she pays herself.
      What do you think of Luc?: Much noise. But he cried when the old vines were pulled.
      How was the harvest?: Small and sweet. The starlings agreed.
      Do you have a family?: A wife and three girls. I am not consulted.
      What happened to your thumb?: Pruning shears, my first winter.
    beliefs:
      tomas_night:
        state: concealed
        says: I was in the loft all night with a sick picker. He has no papers.
        details:
          How is he now?: The fever broke at dawn.
          What is his name?: That I will keep.
      discovery:
        state: known
        says: I found the vat empty at 06:00.
        details:
          Why did you go down there?: For the hoses. Then I smelled it.
          Was the door locked?: Yes, and not forced.
      quality:
        state: known
        says: The floor smelled sharp this morning, like pickles.
        details:
          Did you ever taste it?: Not since spring.
          Who looked after it?: Luc, and nobody else.
    lies:
      village:
        target: tomas_night
        claim: I walked to the village for a beer.
        break_by: [jacket]
        fallback: nap
        details:
          Which pub?: The Plough.
          Who served you?: A new girl. I don't know her.
      nap:
        target: tomas_night
        claim: I slept off the supper in the loft, alone.
        break_by: [medicine]
        details:
          Why not go home?: My wife dislikes my singing.
          Did you wake at all?: Not once.
solution:
  culprit: luc
  proof: [luc/luc_night, report]
  alternatives: [[key, report]]
  story: Luc had let the reserve sour. When he heard that a judge was coming, he poured it away.
  confession: One bung, he says. I forgot one bung.

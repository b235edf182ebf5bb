# A whole world. Change something, then run `tallytale pack check FILE` and `tallytale run FILE --years 1`.
format: 1
title: The Marrow Cup
language: en
setting: Four neighbours share the allotments behind the gasworks. There is one cup, and they are very polite.
calendar:
  periods: 24  # turns in a year
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  parts: [early, late]
money: {id: pound, name: pounds, one: pound, label: money}
rules: {injury: false, upkeep: 6}  # nobody is hurt, and living costs 6 pounds every third turn
ranks: [{name: plot holder}]
attributes: {growing: {name: green fingers}, cunning: {name: cunning}}  # 0 to 100, and 30 is ordinary
scales: {liking: {name: liking}}  # what people feel for each other, from -10 to 10
reactions: {robbed: {liking: -3}, given: {liking: 2}, cheated: {liking: -3}}

places:
  plots: {name: the plots, at: on the plots, log: the gate book}  # a log tells a searcher who came
  hut: {name: the committee hut, at: in the committee hut}
  stall: {name: the stall, at: at the stall, stock: {pound: 60}, regrows: {pound: 30}, yields: {pound: 14}}

# A standing is something that a person is. One with `powers` is an office, whose holder hears complaints.
standings:
  secretary:
    name: the post of secretary
    says: "{holder} is secretary"
    unique: true
    begins: [succession]
    powers: {fine: 10, restitution: 30, begins: [barred], ends: [champion]}
  champion: {name: the Marrow Cup, says: "{holder} holds the Marrow Cup", unique: true, begins: [roll], ends: [roll, power],
    began: "{holder} won the Marrow Cup", ended: "{holder} had to hand back the Marrow Cup"}
  barred: {name: a ban, says: "{holder} is barred from showing", term: 3, closes: [show], begins: [power],
    began: "{holder} was barred from showing", ended: "{holder} was allowed to show again"}  # `term` is in months

# An action is one of the engine's acts in your words. Every pack needs a `visit` and a `rest`.
actions:
  chat: {act: visit, name: lean on someone's fence}
  rest: {act: rest, name: sit in the shed}
  sell: {act: gather, name: sell vegetables, place: stall, attribute: growing}
  repay: {act: honour, name: pay someone back}
  pinch: {act: steal, name: raid someone's cash tin, attribute: cunning, amount: 15}
  snoop: {act: investigate, name: look under people's flowerpots, attribute: cunning}
  show:
    act: attempt  # you set the stakes, and the dice decide
    name: show a marrow for the cup
    place: hut
    attribute: growing
    chance: 25
    success: [{effect: begin, item: champion}]
    plans: [I shall wheel my best marrow to the hut under a blanket.]  # diary lines, for a run with no model
    went_well: [They had to send for a longer tape.]
    went_badly: [The judges called it a very promising courgette.]

characters:
  gerald:
    name: Gerald Platt
    role: retired bank manager
    persona: Gives advice over the fence, slowly. Has never been seen with dirty knees.
    traits: [vain, sly]
    holdings: {pound: 60}
    home: plots
    attributes: {growing: 20, cunning: 45}
    standings: [{standing: champion}]
    goals: [{kind: standing, about: champion, text: have the cup buried with me, actions: [show]}]
    secrets:
      - text: I bought my prize marrow from a farm shop.  # as he would put it
        told: Gerald Platt bought his prize marrow  # as the others would
        traces: [{text: a farm shop receipt, place: plots}]  # what a search can turn up
        known_by: [kit]
        offence: true  # the secretary may punish it
  nadia:
    name: Nadia Rahim
    role: night nurse
    persona: Has come second six years running, and is perfectly fine about it.
    traits: [diligent, curious]
    holdings: {pound: 30}
    home: plots
    attributes: {growing: 55, cunning: 35}
    relationships: {gerald: {liking: -6}}
    goals: [{kind: standing, about: champion, text: see my name on that cup, actions: [show, snoop]}]
  olive:
    name: Olive Stott
    role: former magistrate
    persona: Knows the rule book by heart, and misses being able to send people to prison.
    traits: [honest, curious]
    holdings: {pound: 40}
    home: hut
    attributes: {growing: 35, cunning: 45}
    standings: [{standing: secretary}]
  kit:
    name: Kit Malone
    role: delivery driver
    persona: Grows mainly nettles. Once delivered something large to Gerald, and often smiles at him.
    traits: [greedy, sly, sociable]
    holdings: {pound: 10}
    home: plots
    attributes: {growing: 25, cunning: 50}

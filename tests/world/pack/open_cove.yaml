format: 1
title: Open Cove
language: en
setting: A small cove with a constable.
money: {id: coin, name: coins}
goods:
  cod: {name: cod, price: 2}
attributes:
  wits: {name: wits}
ranks:
  - {name: hand}
places:
  quay: {name: the quay, stock: {cod: 50}, yields: {cod: 3}}
  inn: {name: the inn}
  cell: {name: the cell}
factions:
  guild: {name: the guild, seat: inn, holdings: {coin: 99}}
scales:
  trust: {name: trust}
rules: {accounts_every: 2, injury: true, findings: 3}
traits:
  nosy: {name: nosy, like: [curious], actions: [pry], shuns: [treat]}
standings:
  constable:
    name: the staff
    says: "{holder} is constable"
    unique: true
    faction: guild
    pays: 2
    begins: [succession, roll]
    ends: [roll]
    powers: {fine: 20, begins: [locked-up], ends: [locked-up]}
  locked-up: {name: the lock-up, says: "{holder} is locked up", confines: cell, term: 2, begins: [power], ends: [power]}
  barred: {name: a ban, says: "{holder} is barred", closes: [quay, net], begins: [failure], ends: [roll]}
  thumb: {name: a hold, says: "{holder} has a hold over {other}", joins: 2, hold: true, tribute: 2, begins: [roll]}
  allies:
    name: an alliance
    says: "{holder} and {other} are allies"
    joins: 2
    mutual: true
    begins: [consent]
    ends: [will]
    weighs: {wits: 4}
things:
  letter: {name: a letter, holder: ada, proves: ben}
  ring: {name: a ring, holder: inn, owner: cy, price: 9}
  key: {name: a key, holder: quay, hidden_by: cy}
actions:
  sleep: {act: rest, name: sleep}
  call: {act: visit, name: call}
  net: {act: attempt, name: net, place: quay, success: [{effect: gather, item: cod, amount: 3}]}
  patrol: {act: attempt, name: patrol, needs: constable, success: [{effect: earn, item: guild, amount: 4}]}
  study: {act: attempt, name: study, success: [{effect: train, item: wits, amount: 2}]}
  filch: {act: attempt, name: filch, aimed: true, hidden: true, success: [{effect: seize, item: coin, amount: 5}]}
  shove: {act: attempt, name: shove, aimed: true, success: [{effect: harm, amount: 6}]}
  treat: {act: attempt, name: treat, aimed: true, success: [{effect: give, item: cod, amount: 1}]}
  flee: {act: attempt, name: flee, place: inn, success: [{effect: move, item: quay}]}
  stand: {act: attempt, name: stand, success: [{effect: begin, item: constable}]}
  split: {act: attempt, name: split, success: [{effect: end, item: allies}]}
  carve: {act: attempt, name: carve, success: [{effect: make, text: a whistle}, {effect: hide, item: new}]}
  frame: {act: attempt, name: frame, aimed: true, success: [{effect: forge, item: seize, text: a receipt}]}
  pocket: {act: attempt, name: pocket, place: inn, success: [{effect: take, item: ring}]}
  slip: {act: attempt, name: slip, aimed: true, hidden: true, success: [{effect: plant, item: letter}]}
  burn: {act: attempt, name: burn, success: [{effect: destroy, item: letter}]}
  cover: {act: attempt, name: cover, hidden: true, success: [{effect: erase}]}
  pry: {act: attempt, name: pry, aimed: true, success: [{effect: learn}]}
  delve: {act: attempt, name: delve, place: quay, success: [{effect: find, item: past, text: A wreck lies here.}]}
  lean:
    act: attempt
    name: lean
    aimed: true
    leverage: true
    success: [{effect: begin, item: thumb}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -2}, {effect: begin, item: barred}]
characters:
  ada:
    name: Ada
    role: fisher
    persona: Blunt.
    traits: [nosy, honest]
    home: quay
    faction: guild
    holdings: {coin: 20, cod: 4}
    goals: [{kind: standing, text: Wear the staff., about: constable, actions: [stand]}]
    secrets: [I cannot swim.]
    standings: [{standing: allies, other: cy}]
  ben:
    name: Ben
    role: cook
    persona: Mild.
    home: inn
    holdings: {coin: 20}
    goals: [{kind: thing, text: Get it back., about: letter}]
    secrets:
      - text: I sank the ferry.
        told: Ben sank the ferry
        traces: [{text: an auger, place: inn}]
        known_by: [cy]
        offence: true
    standings: [{standing: constable}]
  cy: {name: Cy, role: pilot, persona: Quiet., home: inn, standings: []}

# The patterns by which sagas are found. Their words are in languages/*/sagas.yaml.
#
# A beat is one deed, word or belief on record. It has tags, and roles such as actor, target, about (whom a claim
# accuses), victim, hearer, holder, thing, concerns (all whom it is about), and matter (the deed, secret, contract or standing that it concerns).
# A deed's tags are the name of its wording in phrases.yaml, and those that world/reading/sagas/deeds.py adds.
#
# A pattern starts from a beat that fits its first step, and each later step looks outwards from an earlier one:
#   is       any of these tags or groups
#   with     role: variable. A variable keeps its value from step to step. With `?`, the role may be empty
#   after, before, within    where to look, and for how many months (12)
#   most     how many beats it may tell (1)
#   needed   there is no saga without it
# When a saga is too long, the last steps listed give way. `cast` names the principals, and `ends` what to say of
# how things stand (world/reading/sagas/endings.py). `worth` is weighed with the rarity of the chain.

groups:
  wrong: [theft, robbery, blow, ambush, extort]
  unseen: [theft, ambush, embezzlement]
  hostile:
    [theft, robbery, blow, ambush, extort, failed.attack, failed.ambush, failed.steal, failed.robbery, failed.demand]
  violence: [robbery, blow, ambush, failed.attack, failed.ambush, failed.robbery]
  pressure: [extort, failed.demand, hold.began, hold.sought]
  prying: [search.person.found, search.person.nothing, take.person]
  kindness: [gift, loan.accepted, contract.forgiven]
  discovery: [found.proof, proof.take, proof.seize]
  verdict: [sentenced.guilty, dismissed.guilty]
  false-charge: [sentenced.innocent, dismissed.innocent]
  belief: [fancy, misremembered, boast, slander]
  credit: [loan.accepted, delivery.accepted, service.accepted]
  default: [loan.breached, delivery.breached, service.breached]
  dealing:
    [gift, trade, promise, loan.accepted, loan.fulfilled, loan.breached, contract.forgiven, bond.began, bond.ended,
     hold.began, hold.sought, hold.ended, extort, failed.demand, silence.broken, theft, robbery, blow, ambush,
     search.person.found, search.person.nothing, service.accepted, service.fulfilled, service.breached]

# Which of a language's `cues` show that a diary speaks of a beat. The first that fits is used.
cues:
  justice: [sentenced.guilty, sentenced.innocent, dismissed.guilty, dismissed.innocent]
  theft: [theft, robbery, embezzlement, failed.steal, failed.robbery, failed.embezzle]
  violence: [blow, ambush, failed.attack, failed.ambush]
  pressure: [extort, failed.demand, hold.began, hold.sought, hold.ended, tribute]
  debt: [loan.accepted, loan.fulfilled, loan.breached, delivery.accepted, delivery.breached, service.breached]
  death: [death]
  search: [found.proof, found.clue, proof.take, search.person.nothing]

patterns:
  innocent:
    worth: 110
    cast: [accused, doer, framer, accuser]
    steps:
      - {name: sentence, is: [sentenced.innocent], with: {about: accused, judge: judge, accuser: "accuser?", matter: "matter?", victim: "victim?"}}
      - {name: deed, is: [unseen], before: sentence, within: 36, with: {matter: matter, actor: doer}}
      - {name: frame, is: [framing], before: sentence, within: 24, with: {about: accused, victim: victim, actor: framer}}
      - {name: talk, is: [slander, fancy], after: deed, before: sentence, within: 36, most: 2, with: {about: accused, victim: victim}}
      - {name: gossip, is: [slander, fancy], before: sentence, within: 2, with: {about: accused, victim: victim}}
      - {name: truth, is: [found.proof, exposed, verdict], after: sentence, within: 24, with: {matter: matter}}
      - {name: revenge, is: [hostile], after: sentence, with: {actor: accused, target: accuser}}
      - {name: freed, is: [penalty.lapsed, penalty.ended], after: sentence, with: {holder: accused}}
      - {name: memory, is: [misremembered], after: sentence, with: {about: accused, victim: victim}}
    ends: [deed matter, feelings accused accuser]

  frame:
    worth: 80
    cast: [framer, accused]
    steps:
      - {name: frame, is: [framing], with: {actor: framer, about: accused, victim: "victim?"}}
      - {name: talk, is: [slander, false-charge], after: frame, most: 3, needed: true, with: {about: accused, victim: victim}}
      - {name: grudge, is: [hostile], before: frame, with: {actor: accused, target: framer}}
      - {name: deed, is: [unseen], before: frame, within: 6, with: {actor: framer, target: victim, matter: matter}}
      - {name: revenge, is: [hostile], after: talk, with: {actor: accused, target: framer}}
    ends: [deed matter, feelings accused framer]

  scapegoat:
    worth: 80
    cast: [doer, victim, accused]
    steps:
      - {name: deed, is: [theft, ambush], with: {matter: matter, actor: doer, target: victim}}
      - {name: blame, is: [slander, dismissed.innocent], after: deed, most: 2, needed: true, with: {matter: matter, about: accused}}
      - {name: revenge, is: [hostile], after: blame, with: {actor: victim, target: accused}}
      - {name: suspicion, is: [fancy], after: deed, before: blame, with: {actor: victim, about: accused, victim: victim}}
      - {name: truth, is: [found.proof, exposed, verdict], after: deed, within: 24, with: {matter: matter}}
      - {name: memory, is: [misremembered], after: blame, with: {about: accused, victim: victim}}
      - {name: cover, is: [proof.burnt], after: deed, with: {matter: matter, actor: doer}}
    ends: [deed matter, feelings victim doer]

  delusion:
    worth: 75
    cast: [dreamer, other]
    steps:
      - {name: memory, is: [clung], with: {actor: dreamer, claim: claim, named: "other?"}}
      - {name: again, is: [misremembered], after: memory, within: 24, most: 2, with: {actor: dreamer, claim: claim}}
      - {name: seed, is: [fancy], before: memory, with: {actor: dreamer, claim: claim}}
      - {name: aloud, is: [boast, slander], after: seed, within: 24, with: {actor: dreamer, claim: claim}}
      - {name: meanwhile, is: [hostile, hold.began], after: seed, within: 24, most: 2, with: {party: dreamer other}}
      - {name: still, is: [fancy], after: memory, within: 24, with: {actor: dreamer, claim: claim}}
    ends: [belief claim, feelings dreamer other]

  puppeteers:
    worth: 100
    cast: [one, two]
    steps:
      - {name: fancy, is: [hold.imagined], with: {holder: one, other: two}}
      - {name: mirror, is: [hold.imagined, hold.began], after: fancy, within: 24, most: 2, needed: true, with: {holder: two, other: one}}
      - {name: still, is: [hold.imagined], after: mirror, most: 2, with: {holder: one, other: two}}
      - {name: dealing, is: [dealing, tribute], after: fancy, most: 2, with: {party: one two}}
    ends: [hold one two, feelings one two]

  upper-hand:
    worth: 70
    cast: [holder, other]
    steps:
      - {name: hold, is: [hold.began], with: {holder: holder, other: other, matter: matter}}
      - {name: means, is: [discovery], before: hold, within: 24, with: {actor: holder, owner: other}}
      - {name: counter, is: [hold.sought, hold.began, hold.imagined], after: hold, with: {holder: other, other: holder}}
      - {name: freed, is: [hold.ended, hold.lapsed], after: hold, within: 24, with: {matter: matter}}
      - {name: backlash, is: [hostile, office.ended, silence.broken], after: hold, most: 2, with: {actor: other, target: holder}}
      - {name: tribute, is: [tribute], after: hold, with: {matter: matter}}
      - {name: demand, is: [extort, failed.demand], before: hold, with: {party: holder other}}
    ends: [hold holder other, feelings holder other]

  secret:
    worth: 90
    cast: [owner, finder]
    steps:
      - {name: found, is: [discovery], with: {actor: finder, owner: owner, matter: secret}}
      - {name: judged, is: [verdict], after: found, within: 36, with: {matter: secret}}
      - {name: sold, is: [secret.sold], after: found, within: 24, with: {matter: secret, buyer: buyer}}
      - {name: squeeze, is: [pressure], after: found, most: 2, with: {actor: finder, target: owner}}
      - {name: out, is: [secret.told, confided], after: found, within: 24, most: 2, with: {matter: secret, hearer: "hearer?"}}
      - {name: traded, is: [proof.trade, proof.gift, proof.extort], after: found, with: {matter: secret}}
      - {name: cover, is: [proof.burnt, denied], after: found, with: {matter: secret, actor: owner}}
      - {name: resqueeze, is: [pressure], after: sold, with: {actor: buyer, target: owner}}
      - {name: backlash, is: [hostile], after: squeeze, with: {actor: owner, target: finder}}
    ends: [secret secret, hold finder owner, feelings owner finder]

  let-out:
    worth: 75
    cast: [owner, teller]
    steps:
      - {name: out, is: [secret.told, verdict], with: {owner: owner, matter: secret, actor: teller}}
      - {name: promise, is: [silence.began], before: out, with: {holder: teller, other: owner}}
      - {name: squeeze, is: [pressure], before: out, with: {actor: teller, target: owner}}
      - {name: spread, is: [secret.told, secret.sold, verdict], after: out, most: 3, with: {matter: secret}}
      - {name: cover, is: [proof.burnt, denied], after: out, with: {matter: secret, actor: owner}}
      - {name: backlash, is: [hostile], after: out, with: {actor: owner, target: teller}}
    ends: [secret secret, feelings owner teller]

  bad-debt:
    worth: 65
    cast: [lender, debtor]
    steps:
      - {name: default, is: [default], with: {giver: lender, taker: debtor, matter: contract}}
      - {name: loan, is: [credit], before: default, within: 36, needed: true, with: {matter: contract}}
      - {name: collection, is: [hostile], after: default, needed: true, with: {actor: lender, target: debtor, matter: "matter?"}}
      - {name: revenge, is: [hostile], after: collection, most: 2, with: {actor: debtor, target: lender}}
      - {name: talk, is: [told, exposed, verdict, found.proof], after: collection, with: {matter: matter}}
      - {name: more, is: [hostile], after: collection, with: {actor: lender, target: debtor}}
    ends: [deed matter, feelings lender debtor]

  own-money:
    worth: 100
    cast: [debtor, lender]
    steps:
      - {name: repaid, is: [loan.fulfilled], with: {giver: lender, taker: debtor, matter: contract}}
      - {name: loan, is: [loan.accepted], before: repaid, within: 36, needed: true, with: {matter: contract}}
      - {name: theft, is: [took.money], after: loan, before: repaid, within: 36, needed: true, with: {actor: debtor, target: lender, matter: matter}}
      - {name: truth, is: [found.proof, exposed, verdict], after: theft, with: {matter: matter}}
      - {name: blame, is: [slander, false-charge], after: theft, with: {matter: matter}}
      - {name: again, is: [kindness], after: repaid, with: {party: lender debtor}}
    ends: [deed matter, feelings lender debtor]

  rumour:
    worth: 75
    cast: [accused, teller, believer]
    steps:
      - {name: rumour, is: [slander], with: {actor: teller, about: accused, claim: claim, hearer: believer}}
      - {name: cost, is: [violence], after: rumour, within: 6, needed: true, with: {actor: believer, target: accused}}
      - {name: spread, is: [slander, dismissed.innocent], after: rumour, most: 2, with: {claim: claim}}
      - {name: seed, is: [fancy], before: rumour, with: {claim: claim, actor: teller}}
      - {name: revenge, is: [hostile], after: cost, within: 6, with: {actor: accused, target: believer}}
    ends: [belief claim, feelings accused believer]

  feud:
    worth: 50
    cast: [one, two]
    steps:
      - {name: first, is: [wrong], with: {actor: one, target: two}}
      - {name: answer, is: [hostile], after: first, needed: true, with: {actor: two, target: one}}
      - {name: rounds, is: [hostile], after: answer, most: 3, with: {party: one two}}
      - {name: law, is: [verdict], after: first, within: 24, with: {about: one, victim: two}}
      - {name: peace, is: [gift, bond.began], after: rounds, with: {party: one two}}
    ends: [feelings one two]

  killing:
    worth: 75
    cast: [killer, victim]
    steps:
      - {name: blow, is: [blow, ambush], with: {actor: killer, target: victim, matter: matter}}
      - {name: death, is: [death], after: blow, within: 24, needed: true, with: {matter: matter}}
      - {name: quarrel, is: [hostile, default], before: blow, most: 3, with: {party: killer victim}}
      - {name: talk, is: [told, exposed, slander, verdict, false-charge], after: blow, most: 2, with: {matter: matter}}
    ends: [deed matter, charged killer]

  betrayal:
    worth: 70
    cast: [traitor, friend]
    steps:
      - {name: betrayal, is: [theft, ambush, robbery, extort, hold.began], with: {actor: traitor, target: friend, matter: matter}}
      - {name: kindness, is: [gift, bond.began, contract.forgiven], before: betrayal, most: 2, needed: true, with: {actor: friend, target: traitor}}
      - {name: truth, is: [found.proof, exposed, verdict], after: betrayal, with: {matter: matter}}
      - {name: after, is: [kindness], after: betrayal, with: {actor: friend, target: traitor}}
      - {name: parting, is: [bond.ended, hostile], after: betrayal, with: {actor: friend, target: traitor}}
      - {name: blame, is: [slander, false-charge], after: betrayal, with: {matter: matter}}
    ends: [deed matter, standings friend traitor, feelings friend traitor]

  wanderings:
    worth: 60
    cast: [first]
    steps:
      - {name: start, is: [thing], with: {thing: thing, actor: first}}
      - {name: hands, is: [thing], after: start, within: 60, most: 5, needed: true, with: {thing: thing}}
    ends: [thing thing]

  office:
    worth: 60
    cast: [holder, rival]
    steps:
      - {name: rise, is: [office.began], with: {holder: holder, standing: standing, matter: term}}
      - {name: fall, is: [office.ended], after: rise, within: 120, needed: true, with: {matter: term, actor: rival}}
      - {name: bid, is: [office.sought], before: rise, within: 24, with: {holder: holder, standing: standing}}
      - {name: abuse, is: [embezzlement, extort], after: rise, before: fall, within: 120, with: {actor: holder}}
      - {name: bench, is: [verdict, false-charge], after: rise, before: fall, within: 120, with: {judge: holder}}
      - {name: comeback, is: [office.sought, office.began], after: fall, within: 24, most: 2, with: {holder: holder, standing: standing}}
      - {name: grudge, is: [hostile], after: fall, with: {actor: holder, target: rival}}
      - {name: heir, is: [office.began], after: fall, within: 3, with: {standing: standing}}
    ends: [office standing, feelings holder rival]

  embezzler:
    worth: 65
    cast: [thief]
    steps:
      - {name: first, is: [embezzlement], with: {actor: thief, matter: matter}}
      - {name: more, is: [embezzlement], after: first, within: 24, most: 3, with: {actor: thief}}
      - {name: caught, is: [verdict], after: first, within: 36, with: {about: thief, matter: matter}}
      - {name: found, is: [found.proof, exposed], after: first, within: 24, with: {matter: matter, actor: finder}}
      - {name: blame, is: [slander, false-charge], after: first, with: {matter: matter}}
      - {name: squeeze, is: [pressure], after: found, with: {actor: finder, target: thief}}
      - {name: cover, is: [proof.burnt], after: first, with: {actor: thief, matter: matter}}
      - {name: honour, is: [office.began], after: first, with: {holder: thief}}
    ends: [deed matter, charged thief]

  found-out:
    worth: 55
    cast: [doer, victim, finder]
    steps:
      - {name: deed, is: [theft, ambush], with: {actor: doer, target: victim, matter: matter}}
      - {name: found, is: [found.proof], after: deed, needed: true, with: {matter: matter, actor: finder}}
      - {name: judged, is: [verdict], after: found, with: {matter: matter}}
      - {name: told, is: [exposed, told], after: found, most: 2, with: {matter: matter}}
      - {name: squeeze, is: [pressure], after: found, with: {actor: finder, target: doer}}
      - {name: revenge, is: [hostile], after: found, with: {actor: victim, target: doer}}
    ends: [deed matter, feelings victim doer]

  quest:
    worth: 70
    cast: [schemer]
    steps:
      - {name: start, is: [scheme], with: {schemer: schemer, topic: topic}}
      - {name: onward, is: [scheme], after: start, most: 5, needed: true, with: {schemer: schemer, topic: topic}}
    ends: [plan schemer]

  enterprise:
    worth: 45
    cast: [schemer]
    steps:
      - {name: start, is: [scheme], with: {schemer: schemer}}
      - {name: onward, is: [scheme, office.began, confided, clung], after: start, most: 5, needed: true, with: {actor: schemer}}
    ends: [plan schemer]

  designs:
    worth: 75
    cast: [one, two]
    steps:
      - {name: start, is: [scheme], with: {schemer: one, named: two}}
      - {name: answer, is: [scheme, dealing, belief], after: start, needed: true, with: {actor: two, concerns: one}}
      - {name: onward, is: [scheme, dealing, belief], after: start, most: 5, with: {concerns: one two}}
    ends: [standings one two, feelings one two]

  tangle:
    worth: 30
    cast: [one, two]
    steps:
      - {name: start, is: [dealing], with: {actor: one, target: two}}
      - {name: answer, is: [dealing, scheme, confided], after: start, within: 8, needed: true, with: {concerns: one two}}
      - {name: onward, is: [dealing, scheme, confided], after: answer, within: 6, most: 4, with: {concerns: one two}}
    ends: [standings one two, feelings one two]

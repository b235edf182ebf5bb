format: 1
title: Scaurwick
language: en
setting: >-
  Scaurwick, 1880: a herring port on a cold coast, with one quay, one curing firm and a wreck that
  belongs to the underwriters by day. Everybody owes somebody, and nothing has been forgotten since
  the chapel was built.

calendar:
  periods: 36
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  parts: [early, mid, late]

# `name` follows a number, `one` is its singular and `label` is the bare noun.
money: {id: shilling, name: shillings, one: shilling, label: money, source: inland, sink: tradesmen}

# `price` is what the market pays.
goods:
  herring: {name: crans of herring, one: cran of herring, label: herring, source: sea, sink: fish-train, price: 3}
  cod: {name: baskets of cod, one: basket of cod, label: cod, source: sea, sink: fish-train, price: 3}
  mussels: {name: pails of mussels, one: pail of mussels, label: mussels, source: tide, sink: bait-tubs, price: 1}
  sea-coal: {name: sacks of sea-coal, one: sack of sea-coal, label: sea-coal, source: tide, sink: grates, price: 2}
  copper: {name: sheets of copper, one: sheet of copper, label: copper, source: lost-ships, sink: foundry, price: 6}
  kippers: {name: boxes of kippers, one: box of kippers, label: kippers, source: kilns, sink: fish-train, price: 6}
  oil: {name: bottles of cod-liver oil, one: bottle of cod-liver oil, label: cod-liver oil, source: vats, sink: sickrooms, price: 7, heals: 20}

attributes:
  sinew: {name: sinew}
  seacraft: {name: seacraft}
  wits: {name: wits}
  repute: {name: repute}

# `needs` and `cost` are for the attempt to enter a rank. The kippers are for the voters.
ranks:
  - {name: plain resident}
  - {name: ratepayer, needs: {repute: 40}, cost: {shilling: 40}, stipend: 1}
  - {name: burgess, needs: {repute: 55}, cost: {shilling: 100, kippers: 2}, stipend: 2}
  - {name: alderman, needs: {repute: 75}, cost: {shilling: 170, kippers: 4}, stipend: 3, seats: 25}
  - {name: portreeve, needs: {repute: 95}, cost: {shilling: 270, kippers: 8}, stipend: 4, seats: 13}

# `stock` is the opening stock and the ceiling; `yields` is the most that one attempt gains.
# A `log` records who came and went, which gives an investigator something to read.
places:
  banks:
    name: the fishing banks
    at: on the fishing banks
    about: Nine miles out, and the only place where the town stops talking.
    stock: {herring: 48, cod: 12}
    regrows: {herring: 12, cod: 3}
    yields: {herring: 4, cod: 1}
    log: the coastguard's tally of boats
  foreshore:
    name: the foreshore
    at: on the foreshore
    about: Black rock, mussel beds and whatever the colliers drop.
    stock: {sea-coal: 48, mussels: 48}
    regrows: {sea-coal: 12, mussels: 12}
    yields: {sea-coal: 4, mussels: 4}
  wreck:
    name: the wreck of the Prudence
    at: at the wreck of the Prudence
    about: A copper-bottomed barque with a broken back, dry for two hours at low water.
    stock: {copper: 36, shilling: 54}
    regrows: {copper: 12, shilling: 18}
    yields: {copper: 4, shilling: 6}
  quay:
    name: the quay
    at: on the quay
    about: Everything is sold here by the bell, and weighed twice.
    log: the toll-keeper's book
  smokehouse:
    name: the smokehouse
    at: in the smokehouse
    about: Six kilns and a counting room, all the same shade of brown.
    log: the timekeeper's sheet
  institute:
    name: the Fishermen's Institute
    at: at the Fishermen's Institute
    about: Lifeboat below, reading room above, and the Society's box under the stairs.
    log: the caretaker's register
  terrace:
    name: Chapel Terrace
    at: in Chapel Terrace
    about: Four front doors with brass knockers, and a curtain moving beside each.
    log: the constable's beat book
  loft:
    name: the net loft
    at: in the net loft
    about: Bunks behind the drying nets, let by the week.
    log: the watchman's slate
  inn:
    name: the Cod and Compass
    at: at the Cod and Compass
    about: The one warm room in town, with lodgers over it.
    log: the potboy's door book
  yard:
    name: Gutters' Yard
    at: in Gutters' Yard
    about: One pump, one gate and no privacy.
    log: the gatekeeper's daybook
  lock-up:
    name: the lock-up
    at: in the lock-up
    about: One cell, shared with the town's Christmas decorations.

# `income` and `dues` pay for the wages and stipends.
factions:
  company: {name: the Curing Company, seat: smokehouse, holdings: {shilling: 400, kippers: 10}, income: 30, dues: 1}
  society: {name: the Friendly Society, seat: institute, holdings: {shilling: 260, oil: 4}, income: 22, dues: 2}

recipes:
  kippers: {needs: {herring: 3, sea-coal: 1}, makes: {kippers: 4}}
  oil: {needs: {cod: 2, sea-coal: 1}, makes: {oil: 3}}

# Rule-driven characters write their diaries from these lines. Anyone may use any of them, so they
# name nobody and report nothing that the engine has not decided.
actions:
  fish:
    act: gather
    name: fish for herring and cod on the banks
    place: banks
    attribute: seacraft
    chance: 55
    plans:
      - I shall go out to the banks and see what the herring think of it.
      - The banks for me, in both my jerseys.
      - I mean to shoot the nets at dusk and say nothing hopeful until they are in.
      - Out on the ebb. Nobody ever caught a fish in the kitchen.
      - I am for the fishing, since the fish will not come to the door.
      - I shall try the north end of the banks and tell people it was the south.
    went_well:
      - I landed {things} and tried not to look surprised.
      - The nets came up heavy, with {things} to my share.
      - I brought in {things}, and have scales in my ears to prove it.
      - For once the fish were where I said. I had {things}.
      - I hauled till daylight for {things}.
    went_badly:
      - I hauled a great deal of water and put it back.
      - The herring had business elsewhere.
      - I was a long time cold for very little.
      - I came in by the back of the quay, so as not to be asked.
  glean:
    act: gather
    name: pick sea-coal and mussels on the foreshore
    place: foreshore
    attribute: sinew
    chance: 65
    plans:
      - I shall take a sack down to the foreshore and leave my pride at the steps.
      - Coal and mussels for me, as soon as the tide is off.
      - I mean to walk the tideline bent double.
      - The shore pays badly, but it pays the same day.
      - I am going to see what the colliers have dropped.
    went_well:
      - I carried {things} up the steps, all ninety-one of them.
      - The tide left me {things}, which is more than my family did.
      - I picked {things} before the water turned.
      - I got {things} for the price of wet feet.
    went_badly:
      - Most of what looked like coal was only wet.
      - The shore had been picked as clean as a plate.
      - I misread the tide table and had half an hour of it.
      - I stooped all day, and the sack hardly noticed.
  salvage:
    act: gather
    name: strip copper from the wreck (rich but dangerous)
    place: wreck
    attribute: seacraft
    chance: 50
    plans:
      - I shall call on the Prudence at low water, with a crowbar.
      - The underwriters are in London and the copper is here.
      - I mean to go out to the wreck, and be off her before the flood.
      - One more trip to the wreck, and then I shall be sensible.
      - I am for the wreck. She has held together this long.
    went_well:
      - The Prudence parted with {things}.
      - I came off the wreck with {things} and a dry mouth.
      - I saved {things} from the sea, and from the owners.
      - Two hours under her bilge brought me {things}.
    went_badly:
      - Whoever nailed that ship together was paid by the nail.
      - The best of the copper was on the side she is lying on.
      - The flood made early and I did not stay to argue.
      - I spent most of the ebb listening to her creak.
  smoke:
    act: craft
    name: smoke herring into kippers
    place: smokehouse
    attribute: wits
    chance: 65
    recipe: kippers
    plans:
      - I shall split my herring and hang them in the kiln.
      - A herring is worth double once it has been made to suffer.
      - I mean to sit up with the kiln all night.
      - Kippering next. I shall smell of it until Sunday week.
      - London wants its breakfast, and I intend to be paid for it.
    went_well:
      - I packed {things}, brown as a fiddle.
      - The kiln drew sweetly and gave me {things}.
      - I turned out {things}, best side upwards.
      - I nailed down {things} and went outside to breathe.
    went_badly:
      - I let the fire get ahead of me.
      - A good part of the batch would do for soling boots.
      - The kiln sulked, and the smoke went mostly into me.
      - I shut my eyes for a minute, and it was the wrong minute.
  render:
    act: craft
    name: boil cod livers down for oil, which heals
    place: smokehouse
    attribute: wits
    chance: 60
    recipe: oil
    plans:
      - I shall boil livers, and expect no callers.
      - I mean to make oil. People trust a medicine they can hardly swallow.
      - Somebody is always ailing, so I am for the oil vat.
      - I have cod enough for a boiling, and a peg for my nose.
    went_well:
      - I corked {things}, clear as sherry.
      - I skimmed off {things}, and nasty enough to cure anything.
      - The vat gave me {things}.
      - I strained it twice and had {things}.
    went_badly:
      - The vat caught, and they will have known it in the next parish.
      - The boiling came out the colour of the harbour.
      - I hurried the fire and got mostly glue.
      - I skimmed and skimmed, and it was scum a long way down.
  gut:
    act: work
    name: gut and pack for the Curing Company, for a safe wage
    place: smokehouse
    faction: company
    amount: 7
    plans:
      - I shall take a place at the Company's troughs.
      - Gutting for me. It is dull, but nobody drowns.
      - I mean to tie up my fingers and earn a wage.
      - The Company wants hands, and I have two.
      - I shall be at the smokehouse before the whistle.
    went_well:
      - The Company paid me {things}, and counted it twice first.
      - I drew {things} and can still see herring when I shut my eyes.
      - I stood in brine for {things}.
      - Head, gut, barrel, and {things} at the end of it.
  mend:
    act: work
    name: mend nets for the Friendly Society, for a safe wage
    place: loft
    faction: society
    amount: 7
    plans:
      - I shall mend the Society's nets and keep dry.
      - There are always holes, thank goodness.
      - I mean to sit in the loft with a needle and twine.
      - Net mending next. It leaves the mind free for grievances.
      - I shall put in a turn for the Society.
    went_well:
      - I had {things} from the Society for making big holes into small ones.
      - I mended half a mile of net for {things}.
      - The Society's box was unlocked, with sighs, and I got {things}.
      - I earned {things} sitting down.
  row:
    act: train
    name: drill with the lifeboat to improve your seacraft
    place: institute
    attribute: seacraft
    amount: 2
    plans:
      - I shall take an oar at lifeboat drill.
      - I mean to learn the marks for the bar properly.
      - Cork jacket on, and out to be rained at.
      - The sea knows more than I do, and I intend to narrow the gap.
      - I shall practise in the lifeboat while nobody needs it.
    went_well:
      - I kept stroke all the way to the bar and back.
      - I felt the set of the tide before I saw it.
      - I tied a bowline in the dark, and it was one.
      - I brought her alongside without marking the paint.
    went_badly:
      - I caught a crab and had a good look at the sky.
      - I steered a course like a dog's hind leg.
      - I learned chiefly how cold the water is.
      - Every knot I tied was a new invention.
  study:
    act: train
    name: study in the reading room to sharpen your wits
    place: institute
    attribute: wits
    amount: 2
    plans:
      - I shall have another go at the Institute's arithmetic.
      - I mean to find out what per cent means before it is done to me again.
      - The reading room has a stove, so I shall improve my mind.
      - I intend to read the small print of something.
      - I shall work through the ready reckoner.
    went_well:
      - I added a column up and down and got the same both ways.
      - I understood compound interest, and had to go for a walk.
      - I finished a chapter without using my finger.
      - I found a mistake in the almanac.
    went_badly:
      - I read one page four times.
      - The stove was warm, and I remember little else.
      - The figures would not lie still.
      - I got three answers and liked none of them.
  canvass:
    act: train
    name: do good works in public to raise your repute
    place: institute
    attribute: repute
    amount: 2
    cost: {shilling: 1}
    plans:
      - I shall put a shilling in the plate, from a height.
      - I mean to be seen carrying chairs at the Institute.
      - I shall speak at the public meeting, whatever it is about.
      - A clean collar and a subscription list are my work for now.
      - I intend to be useful where it will be noticed.
      - I shall give a recitation at the penny readings.
    went_well:
      - I proposed the vote of thanks and sat down in time.
      - My name went up on the subscription board, correctly spelt.
      - I spoke on the drains and was heard to the end.
      - I managed the tea urn like a person with a future.
    went_badly:
      - I did a great deal of good while the room was looking the other way.
      - I rose to speak just as the buns came in.
      - I lost my place in the second verse.
      - They have me on the subscription board under Sundry.
  stand:
    act: breakthrough
    name: stand for the next rank in the town
    place: institute
    attribute: repute
    chance: 42
    plans:
      - I shall put my name up and let them vote.
      - The fee is counted and the boots are blacked. I am going to stand.
      - I mean to go up a step in this town.
      - Worse people than I have been elected, and I could name them.
    went_well:
      - The hands went up, and there were enough of them.
      - I was voted in, and walked home by the longest way.
      - I signed the roll with hardly a blot.
      - Carried. I have been saying it over to myself.
    went_badly:
      - They thanked me for my interest and kept the fee.
      - I never saw so many hands stay in so many pockets.
      - It was felt that I might try another year.
      - I counted the votes twice, which did not take long.
  rest:
    act: rest
    name: rest at home and mend
    plans:
      - I shall stop in bed and let the town manage.
      - I mean to put my feet in mustard and water.
      - Nothing for me now but a blanket and the wall.
      - I shall lie up until I am fit to be looked at.
      - The tide can go out without me.
  sell:
    act: sell
    name: sell your goods on the quay
    place: quay
    plans:
      - I shall take what I have to the quay and watch the scales.
      - Time to sell, before the fish train goes.
      - I mean to turn my stock into something that does not smell.
      - I shall be on the quay for the first bell.
      - I am going to be told that prices are down, and sell anyway.
  buy:
    act: buy
    name: buy goods on the quay
    place: quay
    plans:
      - I must buy {item}, at whatever they have the face to ask.
      - I shall go down for {item} and look as if I could do without.
      - I want {item}, and there is no way round paying.
      - To the quay for {item}, and nothing else.
  visit:
    act: visit
    name: call on someone to talk, bargain or borrow
    plans:
      - I shall call on {target}, about when the kettle goes on.
      - I mean to have a word with {target}.
      - I shall happen to be passing wherever {target} is.
      - It is time {target} and I had a talk.
      - I want to hear how {target} tells it.
      - I shall look in on {target} and begin with the weather.
  give:
    act: give
    name: make someone a present
    plans:
      - I shall take something round to {target} and say it was going spare.
      - I mean {target} to have a present, and no speeches.
      - It will do me no harm to be good to {target}.
      - I have put a little by for {target}.
  honour:
    act: honour
    name: repay a debt or do a promised service
    plans:
      - I shall settle with {target}, and be able to use the main street again.
      - I gave {target} my word, worse luck, and I mean to keep it.
      - I am going to get square with {target}.
      - What is due to {target} shall be seen to.
  attack:
    act: attack
    name: fight someone openly
    attribute: sinew
    amount: 38
    plans:
      - I am going to take my coat off to {target}.
      - I have run out of things to say to {target}, so it must be fists.
      - I mean to knock {target} down, and I do not care who sees.
      - I shall have it out with {target} and let the magistrate sort it.
  ambush:
    act: ambush
    name: waylay someone in the dark, unseen
    attribute: sinew
    amount: 46
    chance: 45
    plans:
      - I shall wait for {target} where the lamps stop.
      - I know which way {target} walks home.
      - I mean to come up behind {target}, and not to say good evening.
      - One dark night is all I want with {target}.
  steal:
    act: steal
    name: steal from someone, unseen
    attribute: wits
    amount: 60
    chance: 50
    plans:
      - I shall wait until {target} is looking the other way.
      - I mean to learn what {target} has put by, and where.
      - It is a wonder how careless {target} is with things.
      - I shall borrow from {target} without the embarrassment of asking.
  embezzle:
    act: embezzle
    name: help yourself to your own faction's funds
    attribute: wits
    amount: 60
    chance: 45
    plans:
      - A one is very easily made into a seven.
      - I shall take a little from the box and put it down to twine.
      - I have paid in long enough, and mean to declare a dividend.
      - The funds are only lying there. I shall give them an outing.
  investigate:
    act: investigate
    name: ask questions and look for traces of wrongdoing
    attribute: wits
    chance: 55
    plans:
      - I mean to find out who was where.
      - I shall ask a few stupid questions and see who answers too well.
      - Somebody writes everything down in this town, and I intend to read it.
      - I shall go over the ground with a candle.
      - Something does not add up, and I am going to add it again.
  lean:
    act: attempt
    name: lean on someone
    aimed: true
    leverage: true
    attribute: wits
    chance: 55
    success: [{effect: begin, item: thumb}, {effect: feel, who: target, about: actor, item: liking, amount: -2}]
    failure: [{effect: feel, who: target, about: actor, item: liking, amount: -3}]
    plans:
      - I shall let {target} know what I know, and what it costs to keep.
      - I mean to tell {target} how discreet I have been so far.
      - A word in the ear of {target} ought to be worth something monthly.
    went_well:
      - I had only got as far as "It would be a pity" when {target} offered me a chair.
      - I named no sum. I let {target} think of one.
      - I never saw {target} so attentive, or that colour.
    went_badly:
      - I hinted until my jaw ached, and {target} showed me the door.
      - I was told by {target} to cry it on the quay, and offered the loan of a bell.
      - It sounded a good deal more sinister at home.
  frame:
    act: attempt
    name: forge proof against someone
    aimed: true
    hidden: true
    attribute: wits
    chance: 40
    cost: {shilling: 2}
    success: [{effect: forge, item: seize, text: a signed receipt for stolen goods}]
    plans:
      - There is no evidence against {target}, so I shall have to make some.
      - I mean to sit up with a new nib and learn to be {target}.
      - Somebody must be guilty, and {target} can best be spared.
    went_well:
      - By midnight I had a receipt that {target} would have sworn to.
      - I aged it with cold tea, and was quite shocked at {target} when I read it over.
      - The blot was an accident, and is the best thing in it.
    went_badly:
      - I got the hand beautifully and signed my own name.
      - Eleven sheets, and each looked more like my writing than the last.
      - I dried it at the candle, and that was that.
  cover:
    act: attempt
    name: get rid of traces
    hidden: true
    attribute: wits
    chance: 55
    success: [{effect: erase}]
    plans:
      - I have a little tidying to do, after dark.
      - There are things that would be better for a high tide.
      - I mean to go over my own tracks before anybody else does.
    went_well:
      - I have not been so thorough since the minister came to tea.
      - I looked round afterwards, and might never have been born.
      - I tidied until I almost believed in my own innocence.
    went_badly:
      - Every time I bent down, somebody wished me good evening.
      - I scrubbed one patch so clean that it fairly shouts.
      - I threw it on the ebb, and it was back before I was.
  court:
    act: attempt
    name: win someone over
    aimed: true
    attribute: repute
    cost: {shilling: 1}
    success: [{effect: feel, who: target, about: actor, item: liking, amount: 2}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -1}]
    plans:
      - I shall be agreeable to {target} if it kills me.
      - I mean to ask {target} for advice, and stay for all of it.
      - A shilling's worth of buns, and then we shall see about {target}.
    went_well:
      - I laughed in the right places, and {target} saw me to the gate.
      - I laid it on with a tar brush, and {target} held still for a second coat.
      - I said very little, and {target} thought it most sensible.
    went_badly:
      - I paid {target} a compliment and was asked what I wanted.
      - I had a remark prepared, and {target} had to have it explained.
      - The buns were well received.
  seek-chair:
    act: attempt
    name: get made magistrate
    place: institute
    attribute: repute
    chance: 15
    cost: {shilling: 25}
    success: [{effect: begin, item: magistrate}]
    plans:
      - I shall get up a petition. The bench wants new blood, and I have some.
      - I mean to give the Lord Lieutenant's agent a very good dinner.
      - If there must be law in this town, I had rather be behind it.
    went_well:
      - I have kissed the Book, and already see two sides to nothing.
      - The chair is mine. It is harder than it looks from the dock.
    went_badly:
      - The county has noted my zeal and eaten my dinner.
      - My petition had forty names, and it was noticed that they had one handwriting.
  seek-cap:
    act: attempt
    name: get made harbourmaster
    place: quay
    attribute: seacraft
    chance: 22
    cost: {shilling: 12}
    success: [{effect: begin, item: harbourmaster}]
    plans:
      - I shall ask the harbour trustees to examine me, and stand them a drink first.
      - I mean to have that cap. I could shout at boats as well as anyone.
      - It is time the harbour was run by me.
    went_well:
      - I boxed the compass both ways, and the trustees sent out for the cap.
      - The cap is mine, and fits with a little newspaper.
    went_badly:
      - The trustees drank my health and left things as they were.
      - They asked what I would do on a lee shore, and did not care for the answer.
  escape:
    act: attempt
    name: break out of the lock-up
    needs: locked-up
    attribute: sinew
    chance: 30
    success: [{effect: end, item: locked-up}]
    plans:
      - That window bar was put in by the lowest tender.
      - I have seen all there is to see in here, and mean to leave.
    went_well:
      - The door was locked, but nobody had thought about the hinges.
      - I left by the window, and folded the blanket first.
    went_badly:
      - I got half of me out, and had to ask to be pulled back in.
      - It is the one well-built thing in Scaurwick.
  defy:
    act: attempt
    name: shake off a hold
    aimed: true
    needs: thumb
    attribute: repute
    chance: 40
    success: [{effect: end, item: thumb}]
    failure: [{effect: feel, who: target, about: actor, item: trust, amount: -2}]
    plans:
      - I shall tell {target} that it is finished between us, and no more money.
      - I mean to look {target} in the eye and have done.
    went_well:
      - I said my piece to {target}, and my knees held until the corner.
      - It is over with {target}, and I ate like a horse.
    went_badly:
      - I went to have it out with {target}, and we talked about the weather.
      - One look from {target}, and I found I had only called to say good morning.

# A scene brings the danger on. The dice say whether anyone is hurt.
hazards:
  squall:
    name: a sudden squall
    places: [banks, wreck]
    chance: 4
    harm: 30
    attribute: seacraft
    scenes:
      - The sky over {place} turned the colour of slate, and {target} heard the wind before it came.
      - The gulls left {place} all together. A moment later {target} saw why.
      - A white line ran across the water towards {place}, faster than {target} could reef or run.
  timbers:
    name: a fall of rotten timbers
    places: [wreck]
    chance: 5
    harm: 52
    attribute: sinew
    scenes:
      - A groan went through {place}, and the deck above {target} began to come down.
      - Something let go deep inside {place}, and a beam swung out of the dark at {target}.
  tide:
    name: a racing spring tide
    places: [foreshore]
    chance: 3
    harm: 25
    attribute: seacraft
    scenes:
      - When {target} looked up, there was sea between {place} and the steps.
      - The flood came over {place} by the back gullies, behind {target} and without a sound.
  fire:
    name: a kiln fire
    places: [smokehouse]
    chance: 2
    harm: 20
    attribute: wits
    scenes:
      - Forty years of tar caught light in {place}, with {target} at the wrong end from the door.
      - A kiln door blew open in {place} and the flame reached out for {target}.

scales:
  trust: {name: trust, limit: 10, step: 3}
  liking: {name: liking, limit: 10, step: 3}

# How the wronged or favoured party's feelings move.
reactions:
  harmed: {trust: -2, liking: -3}
  robbed: {trust: -3, liking: -2}
  given: {trust: 1, liking: 2}
  traded: {trust: 1}
  repaid: {trust: 2, liking: 1}
  cheated: {trust: -3, liking: -2}

# Several people share each mark, so that one clue narrows the field and convicts nobody.
marks:
  pipe: {name: pipe ash, trace: a knock of ash from a clay pipe, sign: smokes a clay pipe}
  peppermint: {name: peppermint paper, trace: a twist of peppermint paper, sign: sucks peppermints}
  tar: {name: tar smear, trace: a thumb-smear of Stockholm tar, sign: has tar on both cuffs}
  hobnails: {name: hobnail print, trace: the print of a hobnailed boot, sign: wears hobnailed boots}
  snuff: {name: spilt snuff, trace: a dusting of brown snuff, sign: takes snuff}
  pencil: {name: pencil shavings, trace: a curl of shaving from a pencil, sign: is forever sharpening a pencil}
  wool: {name: red wool, trace: a strand of red wool caught on a nail, sign: wears a red muffler}

# An office has `powers`. A `term` is in months, and `tribute` goes from {other} to {holder}.
standings:
  magistrate:
    name: the magistrate's chair
    says: "{holder} is the magistrate"
    began: "{holder} was sworn in as magistrate"
    ended: "{holder} lost the magistrate's chair"
    unique: true
    faction: company
    pays: 2
    begins: [succession, roll]
    ends: [roll]
    powers: {fine: 20, restitution: 60, begins: [locked-up, banished], ends: [locked-up, harbourmaster, thumb]}
  harbourmaster:
    name: the harbourmaster's cap
    says: "{holder} is harbourmaster"
    began: "{holder} was made harbourmaster"
    ended: "{holder} handed in the harbourmaster's cap"
    unique: true
    faction: society
    pays: 2
    begins: [succession, roll]
    ends: [roll, power]
    weighs: {repute: 5}
  locked-up:
    name: a spell in the lock-up
    says: "{holder} is in the lock-up"
    began: "{holder} was put in the lock-up"
    ended: "{holder} got out of the lock-up"
    confines: lock-up
    term: 1
    begins: [power]
    ends: [power, roll]
  banished:
    name: banishment
    says: "{holder} has been sent out of town"
    began: "{holder} was put on the fish train and told to stay away"
    ended: "{holder} came back to Scaurwick"
    away: true
    term: 3
    begins: [power]
  thumb:
    name: a hold
    says: "{holder} has a hold over {other}"
    began: "{holder} got a hold over {other}"
    ended: "{other} got out from under {holder}'s thumb"
    joins: 2
    hold: true
    secret: true
    tribute: 2
    term: 12
    begins: [roll, consent]
    ends: [roll, consent, power]
  allies:
    name: an alliance
    says: "{holder} and {other} are in league"
    began: "{holder} and {other} threw in their lot together"
    ended: "{holder} and {other} went their separate ways"
    joins: 2
    mutual: true
    begins: [consent]
    ends: [will, consent]
    weighs: {wits: 4}
  betrothed:
    name: an engagement
    says: "{holder} and {other} are engaged to be married"
    began: "{holder} and {other} became engaged"
    ended: "the engagement between {holder} and {other} was broken off"
    joins: 2
    mutual: true
    begins: [consent]
    ends: [will, consent]
    weighs: {repute: 4}

# Whoever holds a thing that `proves` a secret knows the secret. A thing `hidden_by` someone must be searched for.
things:
  coble:
    name: the Garbutts' coble
    about: Bought from the man who found her adrift, with her mooring rope neatly coiled and not a strand broken.
    holder: keziah-thrupp
    owner: wilf-garbutt
    price: 70
    proves: wilf-garbutt
  barometer:
    name: old Storr's barometer
    about: Pledged to pay for the funeral. It has never been wrong.
    holder: keziah-thrupp
    owner: dorcas-storr
    price: 25
  ferry-jacket:
    name: a Humber ferry steward's jacket
    about: Marked L. Pask, and pushed well up the chimney.
    holder: inn
    hidden_by: lemuel-pask
    proves: lemuel-pask
  hull-letter:
    name: a letter from the late Mr Thrupp
    about: Dated last March. He would like his winter vests.
    holder: terrace
    hidden_by: jinny-cammish
    owner: keziah-thrupp
    proves: keziah-thrupp
  half-crown:
    name: Verrill's first half-crown
    about: Shown to visitors in a velvet case. It is the third he has had.
    holder: obadiah-verrill
    price: 3
  cran-measure:
    name: the Company's cran measure
    about: Holds a cran and a fifth, and has done for years.
    holder: smokehouse
    hidden_by: obadiah-verrill
  medal:
    name: the silver lifeboat medal
    about: Used for levelling a table.
    holder: magnus-isbister
    price: 18
  bible:
    name: the Garbutt family Bible
    about: Five generations on the flyleaf, and Tibby's receipt in Lamentations.
    holder: enoch-leadley
    owner: wilf-garbutt
    price: 12
    proves: tibby-garbutt
  chronometer:
    name: the chronometer of the Prudence
    about: Still keeping London time, like its owners.
    holder: wreck
    hidden_by: davy-theaker
    price: 45

rules:
  accounts_every: 3
  upkeep: 7
  markup: 50
  rank_bonus: 5
  stamina: sinew
  comfort: 120
  spending: 7

lives: {young: 19, old: 68}

# A small cast is taken from the top, so the first four stand alone: lender, debtor, boaster, rival.
characters:
  keziah-thrupp:
    name: Keziah Thrupp
    aliases: [Keziah, Thrupp]
    role: pawnbroker and moneylender
    age: 54
    persona: Soft-spoken, exact and never in a hurry. Asks after the family first and the money second, and calls every debtor "my dear".
    traits: [greedy, sly, ambitious]
    goals:
      - {kind: wealth, text: hold paper on every boat in the harbour, actions: [visit, lean]}
      - {kind: rank, text: sit above the Verrills in chapel, actions: [canvass, stand]}
      - {kind: standing, text: have the magistrate safely in a drawer with the rings, target: obadiah-verrill, about: thumb, actions: [investigate, lean]}
    secrets:
      - text: The late Mr Thrupp is keeping a tobacconist's in Hull, and I bought the mourning out of my own shop.
        told: Keziah Thrupp drew the burial money for a husband who is alive and selling tobacco in Hull
        topic: the late Mr Thrupp
        cover: Mr Thrupp was taken from me very suddenly, my dear, and is in a better place.
        traces:
          - {text: "a postal order counterfoil made out to A. Thrupp, Hull"}
        offence: true
    sayings:
      - I never press, my dear. I only remember.
      - Friday is a day, and soon is not.
      - I have eleven wedding rings in a drawer, and every one was for ever.
      - It is no trouble. Trouble is extra.
      - I do like to see people in new boots. It tells me they can pay.
    home: terrace
    faction: company
    rank: 1
    attributes: {sinew: 18, seacraft: 14, wits: 54, repute: 42}
    holdings: {shilling: 150, copper: 2}
    relationships:
      wilf-garbutt: {trust: -2, liking: 3}
      lemuel-pask: {trust: -3, liking: 2}
      obadiah-verrill: {trust: 1, liking: -5}
    marks: [peppermint, pencil]

  wilf-garbutt:
    name: Wilf Garbutt
    aliases: [Wilf]
    role: fisherman without a boat
    age: 29
    persona: Hopeful at breakfast and ruined by tea. Apologises to furniture, explains too much and cannot pass a collecting tin.
    traits: [fearful, generous]
    goals:
      - {kind: thing, text: buy back the family coble from Keziah Thrupp, target: keziah-thrupp, about: coble, actions: [fish, salvage, visit]}
      - {kind: friendship, text: be thought a sound prospect by Dorcas Storr, target: dorcas-storr, actions: [court, give]}
    secrets:
      - text: The coble did not part her mooring in the gale. I forgot to tie her up, and the man who found her has her still.
        told: Wilf Garbutt lost the family coble by forgetting to tie her up
        topic: the night of the gale
        cover: She parted her mooring. No rope made would have held, and I'd put two knots in it.
        traces:
          - {text: an unsent note to Tibby beginning "About the knot"}
    sayings:
      - It only wants one good week.
      - I had it in my hand, is the thing, and then there was a raffle.
      - I'm not hiding. I like it behind here.
      - Sorry. No, I don't know what for, but it'll come.
      - When folk are civil I wonder what they've heard.
    home: loft
    faction: society
    heir: tibby-garbutt
    attributes: {sinew: 34, seacraft: 40, wits: 20, repute: 18}
    holdings: {shilling: 10}
    relationships:
      keziah-thrupp: {trust: 2, liking: -2}
      dorcas-storr: {trust: 5, liking: 8}
      lemuel-pask: {trust: 5, liking: 3}
      tibby-garbutt: {trust: 4, liking: 7}
    marks: [wool, tar]

  lemuel-pask:
    name: Lemuel Pask
    aliases: [Lemuel, Pask]
    role: captain by his own account
    age: 58
    persona: Large, warm and audible across the harbour. Has seen a worse one off Valparaiso, whatever it is, and improves the figures with each telling.
    traits: [vain, sociable, ambitious]
    goals:
      - {kind: rank, text: be made portreeve and painted in the chain, actions: [canvass, stand]}
      - {kind: friendship, text: marry Keziah Thrupp and her strongbox, target: keziah-thrupp, actions: [court, visit]}
    secrets:
      - text: My whole time at sea was nine years as steward on the Humber ferry.
        told: Lemuel Pask is no captain, and was only ever a steward on the Humber ferry
        topic: Pask's years at sea
        cover: Thirty years in command, sir. My certificate went down off Valparaiso with the piano.
        traces:
          - {text: "a ticket punch engraved \"To Lemuel, from the tea bar\""}
        offence: true
    standings: [{standing: harbourmaster}]
    sayings:
      - Call this wind? Off the Horn we shaved in it.
      - I am the last man to speak of it, as the Admiral often remarked.
      - My funds are in Valparaiso, and the post is a scandal.
      - I have been given up for drowned on three oceans.
      - There was a medal, but I asked them to give it to the dog.
    home: inn
    faction: society
    attributes: {sinew: 36, seacraft: 19, wits: 32, repute: 36}
    holdings: {shilling: 34}
    relationships:
      keziah-thrupp: {trust: 2, liking: 5}
      dorcas-storr: {trust: -2, liking: -5}
      wilf-garbutt: {trust: 3, liking: 3}
    marks: [pipe, wool]

  dorcas-storr:
    name: Dorcas Storr
    aliases: [Dorcas, Storr]
    role: skipper of her drowned father's yawl
    age: 31
    persona: Up first, home last and keeping score. Speaks in short lengths, corrects other people's stories and hits when words run out.
    traits: [ambitious, violent, diligent]
    goals:
      - {kind: rank, text: take a seat on the council that has never had a Storr, actions: [canvass, stand]}
      - {kind: revenge, text: see Lemuel Pask eat what he said of old Storr's seamanship, target: lemuel-pask, actions: [investigate, attack]}
      - {kind: standing, text: take the harbourmaster's cap and show how it is worn, about: harbourmaster, actions: [row, seek-cap]}
    secrets:
      - text: Father wanted to stay in that night. It was I who said the glass was rising.
        told: Dorcas Storr talked her father into sailing on the night he drowned
        topic: old Storr's last trip
        cover: Father chose to go, and he chose right on what he knew. That's all.
        traces:
          - {text: "a log page in Dorcas's hand, with \"rising\" scratched out"}
          - {text: "old Storr's last note, \"Going out to please Dorcas\"", place: yard}
        known_by: [betsy-trattles]
    sayings:
      - It was four foot, and it was a Tuesday.
      - Talk's not ballast.
      - I'll be warm when I've time.
      - Luck is what they call it when I do it.
      - Either pull or get off the rope.
    home: yard
    faction: society
    heir: betsy-trattles
    attributes: {sinew: 44, seacraft: 53, wits: 30, repute: 31}
    holdings: {shilling: 58, herring: 3}
    relationships:
      lemuel-pask: {trust: -6, liking: -6}
      wilf-garbutt: {trust: -1, liking: 1}
      keziah-thrupp: {trust: -3, liking: -2}
      betsy-trattles: {trust: 6, liking: 5}
    marks: [tar, hobnails]

  obadiah-verrill:
    name: Obadiah Verrill
    aliases: [Obadiah, Verrill]
    role: manager of the Curing Company
    age: 55
    persona: Self-made and delighted with the workmanship. Addresses one person as if it were a meeting, and regrets the state of trade before every payment.
    traits: [vain, greedy, ambitious]
    goals:
      - {kind: rank, text: become portreeve and have a drinking fountain named Verrill, actions: [canvass, stand]}
      - {kind: wealth, text: "build a villa upwind of the smokehouse, with help from grateful defendants", actions: [sell, embezzle]}
    secrets:
      - text: The famous half-crown I started with came with two hundred pounds from an aunt.
        told: Obadiah Verrill, the self-made man, was set up with two hundred pounds from an aunt
        topic: how Verrill got his start
        cover: Half a crown and early rising. I never had a penny from a living soul.
        traces:
          - {text: an aunt's letter asking after her two hundred pounds}
          - {text: "the firm's first ledger, opening \"From Auntie, £200\"", place: smokehouse}
        known_by: [septimus-oddy]
    standings: [{standing: magistrate}]
    sayings:
      - I came to this town with half a crown.
      - Nobody feels a cut in wages more keenly than I do.
      - I am a plain man, as I told the sculptor.
      - What you smell, sir, is employment.
      - I have never been ill. I could not spare myself.
    home: terrace
    faction: company
    rank: 2
    attributes: {sinew: 26, seacraft: 18, wits: 42, repute: 55}
    holdings: {shilling: 135, kippers: 3}
    relationships:
      keziah-thrupp: {trust: -2, liking: -3}
      septimus-oddy: {trust: 6, liking: -1}
      ishbel-mowat: {trust: -4, liking: -4}
    marks: [snuff, peppermint]

  jinny-cammish:
    name: Jinny Cammish
    aliases: [Jinny, Cammish]
    role: laundress
    age: 36
    persona: Reads the whole town from its washing. Talks fast and low, swears everyone to secrecy and moves on to the next door.
    traits: [curious, sociable, sly]
    goals:
      - {kind: truth, text: know everybody's business a day before they do, actions: [investigate, visit]}
      - {kind: standing, text: be paid by Keziah Thrupp for saying nothing, target: keziah-thrupp, about: thumb, actions: [lean]}
    secrets:
      - text: I steamed open the Terrace's letters for a whole winter, and answered one.
        told: Jinny Cammish steamed open the Terrace's letters for a whole winter, and answered one
        topic: the post in Chapel Terrace
        cover: It was a damp winter. Envelopes came open of themselves, all over.
        traces:
          - {text: a draft reply to somebody else's proposal}
          - {text: a heap of the Terrace's envelopes behind the wash copper, place: yard}
        offence: true
    sayings:
      - I say nothing, but that was never gravy.
      - You didn't have it from me.
      - Clean sheets of a Wednesday. Make of it what you like.
      - I wasn't listening, I was resting my head on the door.
      - It all comes out at a boil.
    home: yard
    faction: company
    attributes: {sinew: 33, seacraft: 16, wits: 48, repute: 24}
    holdings: {shilling: 28, sea-coal: 2}
    relationships:
      aubrey-lisle: {trust: 2, liking: 6}
      keziah-thrupp: {trust: -4, liking: -1}
      hepzibah-noddings: {trust: 3, liking: 4}
    marks: [peppermint, wool]

  magnus-isbister:
    name: Magnus Isbister
    aliases: [Magnus, Isbister]
    role: lifeboat coxswain
    age: 47
    persona: A slow, grave Shetlander who finds the climate soft. Answers a question some minutes after it is asked, and lends without counting.
    traits: [honest, generous, diligent]
    goals:
      - {kind: wealth, text: save the price of a croft on Yell, actions: [fish, mend]}
      - {kind: friendship, text: get to the end of a sentence with Hepzibah Noddings, target: hepzibah-noddings, actions: [visit, court]}
    secrets:
      - text: I have twenty-two lives to my name, and I never learned to swim.
        told: Magnus Isbister, the lifeboat coxswain, cannot swim
        topic: Isbister's habits in the water
        cover: I can swim well enough. I have not had occasion.
        traces:
          - {text: "a booklet, Swimming Taught on a Chair, much thumbed"}
    sayings:
      - It might be worse. It likely will.
      - I have seen a tree now. I did not think much of it.
      - Take it. I was only keeping it in a tin.
      - The sea means nothing by it.
      - I was coming to that.
    home: loft
    faction: society
    rank: 1
    attributes: {sinew: 52, seacraft: 55, wits: 24, repute: 44}
    holdings: {shilling: 72, cod: 2}
    relationships:
      hepzibah-noddings: {trust: 5, liking: 7}
      davy-theaker: {trust: -4, liking: -2}
      wilf-garbutt: {trust: 1, liking: 4}
    marks: [pipe, tar]

  hepzibah-noddings:
    name: Hepzibah Noddings
    aliases: [Hepzibah, Noddings]
    role: landlady of the Cod and Compass
    age: 52
    persona: Twice widowed and much refreshed by it. Scolds and feeds in the same breath, and believes about a third of what is said at the bar.
    traits: [generous, sociable]
    goals:
      - {kind: wealth, text: get a new roof on before the old one leaves, actions: [sell, mend]}
      - {kind: standing, text: get Magnus Isbister to the point while both are living, target: magnus-isbister, about: betrothed, actions: [visit, court]}
    secrets:
      - text: I watered the rum for six years, and when I stopped they complained of the taste.
        told: Hepzibah Noddings watered the rum for six years
        topic: the rum at the Cod and Compass
        cover: That rum is as it left Jamaica, and so would you be weak after the journey.
        traces:
          - {text: a cellar book with a column headed "Pump", place: inn}
        known_by: [lemuel-pask]
        offence: true
    sayings:
      - Eat that, and then tell me your lies.
      - I've buried two, and both had more colour than you.
      - Feet off the fender.
      - That's not a leak, that's where we keep the bucket.
      - Nobody was ever sorry on a full stomach, or not for long.
    home: inn
    faction: society
    heir: tibby-garbutt
    rank: 1
    attributes: {sinew: 38, seacraft: 15, wits: 40, repute: 43}
    holdings: {shilling: 88, oil: 1}
    relationships:
      lemuel-pask: {trust: -3, liking: 5}
      enoch-leadley: {trust: 0, liking: -5}
      magnus-isbister: {trust: 6, liking: 1}
      tibby-garbutt: {trust: 2, liking: 6}
    marks: [snuff, pencil]

  septimus-oddy:
    name: Septimus Oddy
    aliases: [Septimus, Oddy]
    role: clerk to the Curing Company
    age: 41
    persona: Damp, punctual and nineteen years without a rise. Agrees with everybody aloud, qualifies it in a murmur and starts when a door opens.
    traits: [fearful, sly, greedy]
    goals:
      - {kind: wealth, text: retire to somewhere with no fish in it, actions: [gut, embezzle]}
      - {kind: revenge, text: make Obadiah Verrill pay for nineteen years, target: obadiah-verrill, actions: [frame, lean]}
    secrets:
      - text: I can do Mr Verrill's signature better than he can, and once gave myself a splendid reference.
        told: Septimus Oddy forges Mr Verrill's signature, and once wrote himself a reference
        topic: the Company's correspondence
        cover: Mr Verrill signs everything himself. I merely blot.
        traces:
          - {text: a glowing reference that Mr Verrill never saw}
          - {text: a blotter signed "O. Verrill" forty times over, place: smokehouse}
        offence: true
    sayings:
      - Quite so. Or very nearly.
      - I merely carry the figures forward.
      - Was that somebody on the stairs?
      - I am told there are people in Leamington who have never seen a herring.
      - Errors and omissions excepted, I am quite well.
    home: terrace
    faction: company
    attributes: {sinew: 14, seacraft: 10, wits: 51, repute: 30}
    holdings: {shilling: 42}
    relationships:
      obadiah-verrill: {trust: -3, liking: -6}
      davy-theaker: {trust: -5, liking: -3}
      ishbel-mowat: {trust: 2, liking: 5}
    marks: [pencil, snuff]

  davy-theaker:
    name: Davy Theaker
    aliases: [Davy, Theaker]
    role: quay porter and fairground boxer
    age: 24
    persona: Quick to take offence and willing to go some distance to find it. Asks people to repeat what they said, and is proud of a very small moustache.
    traits: [violent, vain, greedy]
    goals:
      - {kind: wealth, text: put up the stake for a prize fight in Newcastle, actions: [salvage, steal]}
      - {kind: revenge, text: pay Joost Kuiper out for laughing, target: joost-kuiper, actions: [attack, ambush]}
    secrets:
      - text: The only man I ever knocked out at the fair had been paid to lie down, by my mother.
        told: Davy Theaker's one knockout was bought for him by his mother
        topic: the fight at the fair
        cover: One punch. He never saw it, and nor did anybody, it was that quick.
        traces:
          - {text: "a receipt to Mrs Theaker for \"one fall, five shillings\"", place: loft}
        known_by: [jinny-cammish]
    sayings:
      - Say that again, slower.
      - I never start it. I just get there first.
      - Feel that arm. Go on.
      - Finding's not stealing if it's dark.
      - I'd have been champion but for the rules.
    home: loft
    faction: company
    attributes: {sinew: 54, seacraft: 30, wits: 19, repute: 12}
    holdings: {shilling: 14}
    relationships:
      joost-kuiper: {trust: -3, liking: -7}
      magnus-isbister: {trust: 2, liking: -4}
      jinny-cammish: {trust: 2, liking: 6}
    marks: [hobnails, peppermint]

  ishbel-mowat:
    name: Ishbel Mowat
    aliases: [Ishbel, Mowat]
    role: forewoman of the gutters
    age: 34
    persona: Came south with the herring and stayed for the argument. Quotes rates from memory, moves resolutions at breakfast and has thrown a foreman in a trough.
    traits: [ambitious, honest, violent]
    goals:
      - {kind: rank, text: get on the council and have the Company's barrels measured, actions: [canvass, stand]}
      - {kind: revenge, text: make Obadiah Verrill sorry for the winter he cut the rate, target: obadiah-verrill, actions: [investigate, seek-chair]}
      - {kind: thing, text: lay hands on the Company's cran measure, about: cran-measure, actions: [investigate]}
    secrets:
      - text: In the strike at Wick I went back a day before the others.
        told: Ishbel Mowat went back to work a day before the strike at Wick was over
        topic: the strike at Wick
        cover: I was first out and last in, and I'll see outside anyone who was there.
        traces:
          - {text: a Wick pay ticket dated the last day of the strike}
    sayings:
      - Sixty fish a minute, and who has the piano?
      - I'll have that in writing.
      - I am not shouting. This is how we say it in Caithness.
      - Charity is wages that came round by the front door.
      - All those against can say so to me outside.
    home: yard
    faction: company
    attributes: {sinew: 45, seacraft: 24, wits: 38, repute: 34}
    holdings: {shilling: 40, herring: 3, sea-coal: 1}
    relationships:
      obadiah-verrill: {trust: -6, liking: -7}
      dorcas-storr: {trust: 4, liking: 2}
      septimus-oddy: {trust: -3, liking: -1}
    marks: [wool, hobnails]

  aubrey-lisle:
    name: Aubrey Lisle
    aliases: [Aubrey]
    role: marine painter
    age: 33
    persona: Came for a fortnight three years ago and cannot raise the fare home. Finds hardship picturesque in others, and borrows with beautiful manners.
    traits: [vain, sly, sociable]
    goals:
      - {kind: wealth, text: go back to London in a first-class carriage, actions: [visit, steal]}
      - {kind: friendship, text: make a patron of Obadiah Verrill, target: obadiah-verrill, actions: [court, visit]}
    secrets:
      - text: The picture of mine that hung at the Academy was painted by my sister.
        told: Aubrey Lisle's Academy picture was painted by his sister
        topic: the picture at the Academy
        cover: Every stroke is mine. One has simply moved on from being able to do hands.
        traces:
          - {text: "a note from a sister, asking when she may have the credit"}
          - {text: "a sketch for the Academy picture, signed Augusta", place: inn}
    sayings:
      - Do go on suffering just like that, the light is perfect.
      - I have nothing smaller than an expectation.
      - Ruskin looked at my work for some time.
      - One has used up all one's grey.
      - I think of it less as a bill than as a correspondence.
    home: inn
    attributes: {sinew: 20, seacraft: 17, wits: 43, repute: 33}
    holdings: {shilling: 12}
    relationships:
      obadiah-verrill: {trust: 2, liking: -1}
      hepzibah-noddings: {trust: 5, liking: 3}
      dorcas-storr: {trust: 1, liking: 5}
    marks: [pencil, pipe]

  enoch-leadley:
    name: Enoch Leadley
    aliases: [Enoch, Leadley]
    role: lay preacher and Society treasurer
    age: 57
    persona: Expects the Judgement daily and has a list ready. Speaks in a pulpit whisper, and inquires into sin more closely than is strictly needed.
    traits: [curious, fearful, honest]
    goals:
      - {kind: truth, text: bring every hidden thing in Scaurwick to light, actions: [investigate, visit]}
      - {kind: standing, text: sit as magistrate and make a start on the Judgement, about: magistrate, actions: [canvass, seek-chair]}
    secrets:
      - text: I was drunk when I signed the pledge, and have had to take other people's word that I did.
        told: Enoch Leadley was drunk when he signed the pledge
        topic: the night Leadley took the pledge
        cover: I remember it as if it were yesterday. There was a great light, and I fell down.
        traces:
          - {text: "a pledge card signed across the picture, twice"}
        known_by: [hepzibah-noddings]
    sayings:
      - It has all been noted, and not only by me.
      - I name no names. I have them, but I do not name them.
      - A fine morning. So it was in Gomorrah.
      - I went in only to see who else would.
      - We are all worms, though there are degrees.
    home: terrace
    faction: society
    rank: 2
    attributes: {sinew: 22, seacraft: 26, wits: 41, repute: 55}
    holdings: {shilling: 80}
    relationships:
      hepzibah-noddings: {trust: -4, liking: 3}
      aubrey-lisle: {trust: -5, liking: -4}
      obadiah-verrill: {trust: 4, liking: 2}
    marks: [peppermint, hobnails]

  betsy-trattles:
    name: Betsy Trattles
    aliases: [Betsy, Trattles]
    role: bait-picker and layer-out of the dead
    age: 70
    persona: Seventy or so, and cheerful only at funerals. Sees omens in tea, gulls and laundry, and looks people up and down as if for length.
    traits: [fearful, diligent]
    goals:
      - {kind: wealth, text: put by enough for an oak coffin and a ham tea, actions: [glean, mend]}
    secrets:
      - text: I have never had the second sight. I say it of everybody, and in time it comes true.
        told: Betsy Trattles has no second sight, and foretells the death of everybody alike
        topic: Betsy's dreams
        cover: It came to me from my grandmother, and I'd not wish it on you, for the time you have.
        traces:
          - {text: "a list of the whole town, with \"told\" against every name", place: yard}
    sayings:
      - I dreamt of you. I'll not say what.
      - Five foot nine, I should think. No reason.
      - Never say pig near a boat.
      - I've washed better folk than that, and they gave less trouble.
      - It's a grand drying day for those that are spared.
    home: yard
    faction: society
    heir: dorcas-storr
    attributes: {sinew: 29, seacraft: 34, wits: 36, repute: 28}
    holdings: {shilling: 22, mussels: 4, oil: 1}
    relationships:
      dorcas-storr: {trust: 6, liking: 7}
      keziah-thrupp: {trust: -4, liking: -5}
      jinny-cammish: {trust: -2, liking: 3}
    marks: [pipe, snuff]

  joost-kuiper:
    name: Joost Kuiper
    aliases: [Joost, Kuiper]
    role: Dutch cooper
    age: 38
    persona: Tidy, thrifty and frank to the point of injury. Offers corrections as a kindness, and is puzzled that the English do not thank people for them.
    traits: [diligent, honest, greedy]
    goals:
      - {kind: wealth, text: open a curing yard where things are done properly, actions: [smoke, sell]}
      - {kind: standing, text: become harbourmaster and have the boats moored in rows, about: harbourmaster, actions: [row, seek-cap]}
    secrets:
      - text: I left Vlaardingen on the morning of my wedding, because I had seen the bill for it.
        told: Joost Kuiper ran from his own wedding on seeing the bill
        topic: why Kuiper left Holland
        cover: I came because your barrels were so bad. There is no other reason.
        traces:
          - {text: "a Dutch wedding bill, unpaid, with the sums corrected"}
    sayings:
      - This is not a criticism. It is only badly made.
      - In Vlaardingen we would give this to the cat, and apologise.
      - You asked how I am, so I am telling you.
      - A barrel leaks or it does not. I wish people were so.
      - I have understood the joke. Please continue.
    home: inn
    faction: company
    attributes: {sinew: 42, seacraft: 28, wits: 46, repute: 22}
    holdings: {shilling: 96, sea-coal: 2}
    relationships:
      davy-theaker: {trust: -1, liking: 1}
      obadiah-verrill: {trust: -2, liking: -3}
      magnus-isbister: {trust: 5, liking: 4}
    marks: [pipe, tar]

  tibby-garbutt:
    name: Tibby Garbutt
    aliases: [Tibby]
    role: net-mender and Wilf's younger sister
    age: 19
    persona: Nineteen, sharp and brought up on penny detective stories. Asks why until people leave, and draws large conclusions from mud.
    traits: [curious, ambitious]
    goals:
      - {kind: truth, text: solve a real crime and get into the Gazette, actions: [investigate, visit]}
      - {kind: rank, text: make the family name good for credit, actions: [canvass, stand]}
      - {kind: thing, text: get the family Bible back from Enoch Leadley on the quiet, target: enoch-leadley, about: bible, actions: [mend, visit]}
    secrets:
      - text: I sold Mother's Bible for forty numbers of The Boy Detective, and let Wilf think he had lost it.
        told: Tibby Garbutt sold their mother's Bible for detective stories, and let Wilf take the blame
        topic: the Garbutt family Bible
        cover: Wilf had it last. I have examined the scene, and it points to Wilf.
        traces:
          - {text: forty numbers of The Boy Detective under a mattress, place: loft}
    sayings:
      - Yes, but how do you know?
      - It's always the one who finds the body.
      - That is just what an innocent person would say, which is clever.
      - Somebody in our family has to count the change.
      - Don't tread there, it may be evidence.
    home: loft
    faction: society
    heir: wilf-garbutt
    attributes: {sinew: 25, seacraft: 31, wits: 47, repute: 21}
    holdings: {shilling: 18}
    relationships:
      wilf-garbutt: {trust: -2, liking: 7}
      keziah-thrupp: {trust: -5, liking: -4}
      lemuel-pask: {trust: -4, liking: 2}
    marks: [pencil, wool]

# Newcomers, and a cast of more than sixteen, are made from these lists. Any line may fall to anyone.
extras:
  given: [Abel, Ada, Alfred, Amos, Annis, Barnabas, Bertha, Cuthbert, Dinah, Ebenezer,
          Edna, Effie, Ephraim, Fanny, Gideon, Hannah, Herbert, Hetty, Isaac, Jabez,
          Jemima, Jethro, Kitty, Lavinia, Levi, Lottie, Matthias, Maud, Minnie, Ned,
          Phoebe, Reuben, Rhoda, Selina, Seth, Susannah, Thirza, Tobias, Winnie, Zachary]
  family: [Agar, Allick, Bielby, Blenkin, Boddy, Brunton, Cappleman, Colley, Cowling, Crispin,
           Dobson, Dryden, Duell, Eglon, Fewster, Gatenby, Grimoldby, Harrison, Hodgson, Hutton,
           Jenkinson, Kilvington, Knaggs, Longster, Mainprize, Marsay, Newby, Normandale, Pashby, Peart,
           Porritt, Raistrick, Scotter, Sellers, Skelton, Tindall, Unthank, Ventress, Welburn, Winspear]
  roles: [deckhand, herring gutter, net-mender, fish hawker, carter, sailmaker, bait-picker, lamplighter,
          pupil teacher, telegraph clerk, rope-maker, chemist's assistant, toll-keeper, oilskin-maker,
          undertaker's help, chapel organist, baker, ship's cook, jet carver, insurance collector]
  personas:
    - Slow to speak and slower to pay. Agrees with whoever spoke last.
    - Cheerful in all weathers, to the annoyance of the neighbours. Hums hymns at the wrong speed.
    - Remembers what everything cost in 1860. Brings it up.
    - Has a bad chest and a good opinion of it. Turns every subject to symptoms.
    - Always about to emigrate. Talks of Canada as of a rich relation.
    - Neat, watchful and easily slighted. Says "I'm sure I don't mind" and does.
    - Works like a horse and tells long stories with no end to them. Laughs first.
    - Distrusts the railway, the Company and soap. Answers one question with another.
    - Soft-hearted and ashamed of it. Does kindnesses in a temper.
    - Will bet on anything, including funerals. Speaks mostly in odds.
    - Got off the train one stop early and is too proud to say so. Speaks of Scaurwick as a considered choice.
    - Has taken a course in personal magnetism by post. Holds your eye until you ask what is wrong.
    - Apologises for being late, including when early. Carries string, and hopes to be asked for it.
    - Writes to the Gazette weekly as Indignant, and replies the week after as Fair Play.
    - Was told once of a likeness to royalty and has held the head at that angle since.
    - Gives up something every Monday, loudly. Is best avoided until Wednesday.
    - Collects last words, and has been known to prompt. Otherwise excellent company.
    - Has invented a better herring barrel, and will draw it on anything you own.
    - Never tells a lie, and arranges the truth so that you would have preferred one.
    - Sleeps four hours a night and mentions it for the other twenty.
    - Takes the part of whoever has left the room. Is trusted by nobody and invited everywhere.
    - Has read one book, and finds that it applies.
    - Laughs when frightened, and has a name for courage in consequence.
    - Returns everything borrowed a little cleaner than it was, as a reproach.
  goals:
    - {kind: wealth, text: buy a house high enough up the hill to look down on the chapel, actions: [salvage, sell]}
    - {kind: wealth, text: send home enough money to make the letters true, actions: [gut, mend]}
    - {kind: wealth, text: "own a boat, and be sick over a rail of my own", actions: [fish, smoke, sell]}
    - {kind: wealth, text: get rich before anybody asks for references, actions: [steal, embezzle]}
    - {kind: rank, text: be called by my surname by people who were born here, actions: [canvass, stand]}
    - {kind: rank, text: get on the council and have one particular lamp-post moved, actions: [canvass, stand]}
    - {kind: rank, text: "wear the portreeve's chain, if only to have it weighed", actions: [canvass, stand]}
    - {kind: truth, text: find out what it is that everybody stops talking about when I come in, actions: [investigate, visit]}
    - {kind: truth, text: "write the true history of Scaurwick, and be paid to leave parts out", actions: [investigate, lean]}
    - {kind: standing, text: sit as magistrate and see how the other side of the rail feels, about: magistrate, actions: [canvass, seek-chair]}
    - {kind: standing, text: be harbourmaster and have a telescope at the public expense, about: harbourmaster, actions: [row, seek-cap]}
    - {kind: thing, text: "get hold of the chronometer of the Prudence, and be on time for once", about: chronometer, actions: [salvage, investigate]}
    - {kind: thing, text: "have the silver lifeboat medal, by whatever means is driest", about: medal, actions: [visit, steal]}
    - {kind: thing, text: own the old barometer and be asked about the weather, about: barometer, actions: [visit, investigate]}
  sayings:
    - I was told it was a resort.
    - Where I come from we had a second street.
    - I only unpacked the one bag.
    - Is it always this wind, or do you have others?
    - I don't listen to gossip. It's the walls that are thin.
    - Put it on the slate, near the bottom.
    - I have nothing against herring as individuals.
    - My mother warned me about places with a view.
    - That's not dirt, that's weather.
    - I'll believe it when it's gutted.
    - I was brought up to better things, but they didn't keep.
    - You can't drown in debt. I've tried the depth.
    - Least said, soonest somebody else says it.
    - It'll be dark by three, so there's that to look forward to.
    - I never forget a kindness. There's been room.
    - I'd give you my word, but I'm using it.
    - A gull had my dinner, and I respected the planning.
    - We were chapel, until the roof.
    - I'm not one to complain, so it builds up.
    - Dry socks are all the religion I need.
    - It was like that when I leaned on it.
    - I came for my health, and I hope it turns up.
    - There's no harm in asking, at this distance.
    - Call it a shilling and we'll both be sorry.
    - I have been here long enough to be blamed for things.
    - Even the tide goes out twice a day.
    - I like to know where I stand, and what in.
    - Tea first. It may not be true after tea.
    - I could have married a grocer.
    - Forgive and forget, but keep the receipt.
    - Some are born lucky and some are born here.
    - I'm saving that opinion for a funeral.
    - What the eye doesn't see, the neighbours will.
    - I shall be all right when I've been paid.
    - It's a small town, but it holds a lot of grudge.
    - Mind the step. It's been the making of the doctor.
  secrets:
    - text: I came here under the name on a trunk that I found at York station.
      told: "{name} took that name from a trunk found at York station"
      topic: a trunk left at York
      cover: It is an old family name. You can see it on my trunk.
      traces: [{text: a railway notice offering ten shillings for a lost trunk}]
      offence: true
    - text: I was reported drowned off Flamborough, and the burial club has paid out.
      told: "{name} is supposed to have drowned off Flamborough, and had half the burial money"
      topic: a drowning off Flamborough
      cover: That was a cousin. We were thought very alike.
      traces: [{text: "a black-edged memorial card, with a good likeness"}]
      offence: true
    - text: I cannot read. I hold the Gazette for as long as other people do, and then say it's a disgrace.
      told: "{name} cannot read, and only holds the newspaper"
      topic: what was in the Gazette
      cover: I read it from end to end. It's a disgrace.
      traces: [{text: "a child's alphabet, worn out as far as G", place: loft}]
    - text: I am the ghost of the Prudence. It began as a way to have the copper to myself.
      told: "{name} plays the ghost of the Prudence to frighten people off the copper"
      topic: the ghost at the wreck
      cover: I have seen it myself, and it was a good deal taller.
      traces: [{text: a floured nightshirt and a length of chain, place: wreck}]
      offence: true
    - text: I have four hundred a year from a mustard works, and came here to be liked for myself. It is going slowly.
      told: "{name} is heir to a mustard works, and only playing at being poor"
      topic: the letters from Norwich
      cover: They are from a creditor. He is just very respectful.
      traces: [{text: a solicitor's letter begging someone to come and be rich}]
    - text: I am engaged to three people along this coast, and the railway is about to join them up.
      told: "{name} is engaged to three people in three different ports"
      topic: the Sunday excursions
      cover: I go for the scenery, and it is in three places.
      traces: [{text: "three lockets, each with a label on the back"}]
      offence: true
    - text: I write the Scaurwick Horrors for a London weekly, and have hardly had to change the names.
      told: "{name} puts the neighbours into horror stories for a London weekly"
      topic: the stories in the London paper
      cover: I never read that sort of thing, though I hear it's finely written.
      traces: [{text: proof sheets of The Fiend of Chapel Terrace, place: inn}]
    - text: I let the harbour light go out one night, to save the oil, and sold the oil.
      told: "{name} let the harbour light go out, and sold the oil"
      topic: the night the light was out
      cover: It was lit. There was a very dark sort of fog.
      traces: [{text: an empty drum stamped Harbour Trustees, place: foreshore}]
      offence: true
    - text: The infant whom I saved from the dock, and had the collection for, was a ham.
      told: "{name} took a collection for saving a child, and the child was a ham"
      topic: the rescue at the dock
      cover: The family asked not to be named. It is doing well.
      traces: [{text: a christening shawl with cloves in it}]
      offence: true
    - text: The underwriters pay me to report who strips the wreck. I have been sending names from the churchyard.
      told: "{name} is the underwriters' spy, and sends them names off gravestones"
      topic: who writes to the underwriters
      cover: I have an aunt at Lloyd's. She likes to hear who's about.
      traces: [{text: "a list of suspects, all aged about ninety", place: terrace}]
    - text: It is I who leave coal on doorsteps in the night. It is the Company's coal.
      told: "{name} leaves the Company's coal on poor people's doorsteps"
      topic: the coal on the doorsteps
      cover: I put it down to Providence, and I'd leave it there.
      traces: [{text: "a copy of the coal-house key, cut from a spoon", place: smokehouse}]
      offence: true
    - text: Fish brings me out in lumps. I have been putting my dinners down the back of the settle.
      told: "{name} cannot eat fish, and hides it behind the settle at the inn"
      topic: the smell at the Cod and Compass
      cover: I clear my plate, don't I? Ask anyone.
      traces: [{text: "a row of kippers behind the settle, in order of date", place: inn}]
    - text: I sold the same pew to two families, and it only works because one of them is ill.
      told: "{name} has sold the same chapel pew to two families"
      topic: the third pew from the front
      cover: It is a long pew, and we are told to love one another.
      traces: [{text: two receipts for pew number three}]
      offence: true
    - text: The parrot that says those things about the minister had them from me.
      told: "{name} taught the parrot what it says about the minister"
      topic: the parrot's language
      cover: It was at sea for years. They meet all sorts of ministers.
      traces: [{text: "a page of remarks, with the hard words split into syllables", place: yard}]
    - text: I keep the gravestone that I was sent here to deliver. I dropped it, and the widow thinks it is still being carved.
      told: "{name} broke a gravestone and has told the widow that it is still being carved"
      topic: a gravestone that never came
      cover: You can't hurry a mason. It's the cherubs.
      traces: [{text: "half a slab that reads \"Sacred to the Mem\"", place: foreshore}]
      offence: true
    - text: I stand on the quay every Friday for somebody who said that they would follow on the next boat.
      told: "{name} meets the Friday boat for somebody who is never on it"
      topic: Fridays on the quay
      cover: I take an interest in shipping.
      traces: [{text: "two tickets for a concert, long past"}]
    - text: I won the Institute's essay prize, on Honesty, with a sermon that I found in a drawer.
      told: "{name} copied the prize essay on Honesty out of an old sermon"
      topic: the prize essay
      cover: Every word is my own. I often say "dearly beloved".
      traces: [{text: a printed sermon with the title cut off, place: institute}]
      offence: true
    - text: I was put ashore here by the rest of the crew, after a vote.
      told: "{name} was voted off a ship by the whole crew"
      topic: why the brig sailed one short
      cover: I resigned. There were tears on both sides.
      traces: [{text: a round robin with nineteen names and a paw mark}]

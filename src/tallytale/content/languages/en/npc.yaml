# An NPC's own words, and how it tells what a player wants of its shop.
list.empty: nothing
list.comma: ", "
list.last: "{others} and {last}"
list.between_sentences: " "

intro: "I'm {name}."
something: a thing of no consequence
prompt_swaps:  # made in the prompts that word a suspect's reply
  - "whom a detective is questioning > in a game, to whom a visitor is talking"
  - ", detective. > , friend."
  - "detective > visitor"
  - "Detective > Visitor"
asked.wares: What is for sale?
asked.wares.answer: (lists the goods)
asked.ware: "Wanting, or asking the price of: {name}"

# These take the place of a suspect's.
line.self: ["Me?"]
line.greeting: ["Good day to you.", "Hello there.", "Well met."]
line.no_answer: ["I can't help you there.", "You'd better ask me something else."]
line.small_talk: ["I've never given it much thought.", "You do ask some odd things."]
line.courtesy: ["Right you are.", "Mind how you go."]
line.accused: ["That's a hard thing to say to someone.", "You'd want to be able to prove that."]

line.haggled: ["The price is the price.", "I don't haggle."]
line.declined: ["Suit yourself.", "Another time, then."]
line.sold: ["Done. A pleasure.", "There you are, and thank you."]
line.cannot_pay: ["You haven't enough for that.", "Come back when you can pay."]
line.not_sold: ["I don't sell that.", "That's not in my line."]
line.not_buying: ["I sell. I don't buy.", "I'm not buying today."]

money: gold
plural: s
unit: ""
numbers: [one, two, three, four, five, six, seven, eight, nine, ten]
count: "{count}"
lot: "{count} {name}"
between_lots: " and "
sum: "{amount} {money}"
listed: "{lot} at {price} each"
listed.one: "{lot} at {price}"
listed.more: more besides
listing: ["I have {wares}.", "Let me see: {wares}."]
bare: ["I've nothing left to sell.", "The shelves are bare."]
which: ["Which will it be?"]
how_many: ["How many, in whole numbers?"]
quote: ["{price} for each {name}, and I have {count}.", "It's {price} for each {name}. I've {count} left."]
quote.last: ["{price} for the {name}, and it's the only one I have."]
only: ["I've only {lot}."]
sold_out: ["I've no {name} left.", "I'm clean out of {name}."]
offer: ["{goods} for {price}. Do we have a deal?", "{goods}: that comes to {price}. Agreed?"]
settled: That's settled already.
no_offer: That's not on offer now.

# Phrases in a player's words, of which the longest wins. They are matched as written.
cues: browse price ask order buy want another haggle sell decline yes no all two dozen for money story promise thanks filler
cue.browse: >-
  what do you sell, what do u sell, what are you selling, what're you selling, what you selling, what do you have,
  what have you got, what do you got, what you got, whatcha got, what else do you have, what else have you got,
  what else do you sell, what's for sale, what is for sale, anything for sale, what's in stock, in stock today,
  your wares, wares, your goods, your stock, your prices, price list, inventory, merchandise, what can i buy,
  what's left, what is left, sell anything, buy something, let's trade, to trade, to shop, browse, browsing,
  what's on offer, what do you stock, what do you offer, show me what you have, show me what you've got, prices
cue.price: >-
  how much is, how much are, how much for, how much does, how much do the, how much would, how much will, price,
  cost, costs, charge, do you sell, do u sell, are you selling, do you stock, for sale, in stock, want for, asking for
cue.ask: >-
  how much, how many, do you have, do u have, have you got, have you any, got any, you got, do you still have,
  is there any, are there any, left, what about, how about, worth
cue.order: >-
  i'll take, i will take, i'll have, i will have, we'll take, i'll get, sell me, make it, make that, i'll buy, wrap up
cue.buy: buy, purchase
cue.want: >-
  i want, i wanna, i need, i'd like, i would like, give me, gimme, can i have, can i get, could i have, could i get,
  may i have, let me have, get me, hand over, hand me, please, pls, take
cue.another: another, more, same again
cue.haggle: >-
  discount, cheaper, free, for nothing, half price, half off, lower, too much, too expensive, too dear, expensive,
  better price, best price, better deal, bargain, haggle, knock, on credit, on the house, pay later, pay you later,
  rip off, ripoff, steep, as a gift, no charge, percent, for less
cue.sell: >-
  sell you, sell my, sell this, sell these, i want to sell, i'd like to sell, can i sell, do you buy, will you buy,
  would you buy, buy my, buy this from me, buy it back, refund
cue.decline: >-
  don't want, do not want, don't need, do not need, won't take, won't buy, not buying, not interested, no deal,
  no thanks, no thank you, never mind, nevermind, forget it, cancel, changed my mind, not today, maybe later
cue.yes: yes, yeah, yep, aye, ok, okay, sure, deal, agreed, done, fine, alright, all right, go on then, sounds good
cue.no: no, nope, nah
cue.all: all, the lot, everything, every
cue.two: couple, pair
cue.dozen: dozen
cue.for: for, at, pay, give you, offer you
cue.money: coin, coins, gold, silver, copper, coppers, money, pence, penny, pounds, dollars, bucks, $, £, €
cue.story: did, was, were, who, whose, why, where, when, yesterday, sold, bought, paid, seen, lying, liar, are you sure
cue.promise: >-  # which only an offer may make
  yours, gift, gratis, help yourself, have it, have this, have them, have one, keep it, take it, take this, take them,
  take one, take what, take whatever, take anything, here you go, here you are, half, cheap, sell, sale, pay, give you,
  throw in, deal, owe, my treat, on me
cue.thanks: thanks, thank you, cheers
cue.filler: >-
  a, an, the, some, any, of, it, it's, that, that's, this, those, these, them, they, your, you, i, i'm, i'll, me, my, we,
  is, are, do, does, have, got, to, and, then, just, so, well, now, today, here, there, what, what's, can, could, would,
  will, like, see, show, hi, hello, hey, good morning, good day, sir, madam, friend, mate,
  shopkeeper, each, apiece, actually, too, also, as well, again, else, still, only, be, one of those, one of them,
  that one, this one, the one, instead, um, hmm, oh

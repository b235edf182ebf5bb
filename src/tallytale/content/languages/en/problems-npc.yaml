# What can be wrong with an NPC, beyond what can be wrong with a suspect. A key's `.fix` says how to mend it.
which: "one of the suspects must be chosen as the NPC: {ids}."
which.fix: Give its id as who.
no_words: there are no words in which to tell {fact}.
no_words.fix: Add says to the belief, or copy {fact} with its topic and truth under facts.
no_such_clue: 'the clue "{clue}" is not under evidence.'
no_such_clue.fix: Add it under evidence.
not_goods: "{name} cannot be traded like this: health cannot change hands, and the money cannot be a ware."
not_goods.fix: Give it another id.

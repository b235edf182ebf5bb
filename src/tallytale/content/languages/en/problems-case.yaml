# What can be wrong with a case. A key's `.fix` says how to mend it.
undeclared: '{claim} "{name}", which is not {kind}.'
undeclared.fix: Add it under {section}.
one_of.places: a place
one_of.facts: a fact
one_of.evidence: a piece of evidence
one_of.suspects: a suspect
place_needs: place {key} needs
fact_trace: fact {key} has the trace
fact_about: fact {key} is about
fact_then: fact {key} leads on to
fact_needs: fact {key} needs
found_in: evidence {key} is found in
evidence_needs: evidence {key} needs
belief_about: "{who} has a belief about"
corrected_by: "{name} is corrected by"
lie_targets: lie {key} targets
lie_mentions: lie {key} mentions
broken_by: lie {key} is broken by
given_with: evidence {key} is given with
reacts_to: "{name} has a reaction to"
silence_broken_by: the refusal of {name} is broken by
culprit: the culprit is
proof_names: the proof names
testimony_of: "{claim} the testimony of"
testimony_about: "{claim} testimony about"

too_large: there are more than {most} entries under {section}.
too_large.fix: Split the case.
many_lies: "{who} has more than {most} lies."
many_lies.fix: Remove some.
fact_as_clue: "{claim} {clue}, which is a fact, and a player cannot hold a fact."
fact_as_clue.fix: Name one of its traces, or someone's testimony, as suspect/{clue}.
wordless_mistake: "{name} is a mistake with no words."
wordless_mistake.fix: Add says, with what is wrongly believed.
never_spoken: "{name} is unknown, so its says would never be spoken."
never_spoken.fix: Remove says, or make the state known, believes or concealed.
only_for: "{name} has {field}, which is only for the state {state}."
only_for.fix: Remove {field}, or change the state.
no_correction: nothing can correct {name}.
no_correction.fix: Add corrected_by, with the evidence that shows the mistake.
untrue: '{name} is told as true, but its {part} is not "{true}", as in fact {fact}.'
untrue.fix: Make them agree, or make the state believes if this is an honest mistake.
empty_entry: lie {lie} has an empty entry in break_by.
empty_entry.fix: Remove it.
not_concealed: lie {lie} protects {fact}, which {who} does not conceal.
not_concealed.fix: Give {who} the belief {fact} with the state concealed, or change the target.
not_known: lie {lie} leans on {fact}, which {who} does not know.
not_known.fix: Give {who} a belief about {fact}, or take it out of the lie.
no_fallback: lie {lie} falls back on "{fallback}", which is not a lie of {who}.
no_fallback.fix: Add it under the lies of {who}.
two_targets: lie {lie} protects {fact}, but its fallback {fallback} protects {other}.
two_targets.fix: Give every lie of a ladder the same target.
circle: lie {lie} is on a ladder that goes round in a circle.
circle.fix: Take the fallback from the last lie, which the admission follows.
never_told: "lie {lie} would never be told: the ladder for {fact} is {ladder}."
never_told.fix: Chain the lies about one fact with fallback, each to the next.
not_given: evidence {key} cannot be handed over like this.
not_given.fix: Write given_with as suspect/fact, and give it no found_in.
no_says: "{name} is never told, so its {field} would never be heard."
no_says.fix: Move {field} to a lie, or give the belief a lie or a refusal that can be broken.
no_corrected_says: "{name} has {field}, but no corrected_says for them to follow."
no_corrected_says.fix: Add corrected_says, or remove {field}.
no_refusal: "{name} has {field}, which is only for a refusal with no lie."
no_refusal.fix: Move {field} to a lie, or give the belief a refusal in place of its lies.
empty_proof: the proof is empty.
empty_proof.fix: List the evidence and testimony that prove the case.
no_option: the answer to {key} is "{answer}", which is not one of its options.
no_option.fix: Add it under options.

never_opens: place {key} never opens
never_offered: topic {key} is never offered
never_found: evidence {key} can never be found
never_proved: the proof cannot be gathered
never_corrected: "{name} cannot be corrected this way"
never_broken: lie {key} cannot be broken this way
evidence_behind_itself: "{use}: {clue} is locked behind itself."
evidence_behind_itself.fix: Follow the needs of {clue} and of its place, and remove one.
evidence_locked: "{use}: {clue} is locked behind what cannot be got."
evidence_locked.fix: Follow the needs of {clue} and of its place, and remove one.
never_said: "{use}: {clue} is never said, since {who} does not know {fact}."
never_said.fix: Let {who} know {fact}, or name another clue.
only_a_mistake: "{use}: {clue} is a mistake, and proves nothing."
only_a_mistake.fix: Give it corrected_by and corrected_says, or name another clue.
never_admitted: "{use}: {clue} is concealed with no lie to break, so is never admitted."
never_admitted.fix: Give it a lie, or name another clue.
testimony_behind_itself: "{use}: {clue} is locked behind itself."
testimony_behind_itself.fix: Give its lie or its topic a way in that does not depend on it.
testimony_locked: "{use}: {clue} cannot be got."
testimony_locked.fix: Mend the lies of {who} or the needs of {fact}.
fact_unproved: "{use}: no trace or true testimony of {clue} can be got."
fact_unproved.fix: Give {clue} a trace that can be found, or a witness who will tell it.
unbreakable_silence: the refusal of {name} can never be broken.
unbreakable_silence.fix: Name a clue in break_by that the player can get, or lower gives_way_at.
no_trace: "lie {lie} can never be broken: no fact leaves {clues} as a trace."
no_trace.fix: Add {clue} to the traces of {fact}, or name other evidence in break_by.
idle_trace: "lie {lie} rests on evidence of nothing: no fact leaves {clues} as a trace."
unbreakable: "lie {lie} can never be broken: the player can get nothing in its break_by."
unbreakable.fix: Name evidence that can be found, or testimony that can be heard.
no_own_entry: "lie {lie} can never be broken: each lie of a ladder needs an entry of its own."
no_own_entry.fix: Add an entry to its break_by that the lies before it do not need.
never_gives_way: "lie {lie} never gives way: it needs pressure {needed}, and {most} is the most there can be."
never_gives_way.fix: Lower gives_way_at, or raise the numbers under pressure.
long_ladder: "the ladder of {who} for {fact} cannot be finished in one conversation: it needs pressure {needed}, and one conversation gives {most}."
long_ladder.fix: Add a clue to a break_by, or lower gives_way_at.

tell.second_lie: only the culprit, {who}, has a second lie, which gives the game away.
tell.second_lie.fix: Give an innocent suspect a lie with a fallback too.
tell.no_line: everyone has something to say about {fact} except the culprit, {who}.
tell.no_line.fix: Give {who} a lie or a refusal about it, or leave someone else with nothing to say.
tell.no_aside: everyone but the culprit, {who}, has an answer to "{asked}".
tell.no_aside.fix: Give {who} that aside too.
tell.details_of_lies: lies have details and open truths have none, so details mark a lie.
tell.details_of_lies.fix: Give some known beliefs details too.
tell.details_of_truths: no lie has details, so a line that has them must be honest.
tell.details_of_truths.fix: Give the lies details too.

giveaway: 'this {key} may give away the secret {fact}: "{text}".'
giveaway.fix: Reword it. A secret belongs in truth, says and evidence.

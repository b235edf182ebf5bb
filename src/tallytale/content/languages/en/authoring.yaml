# What the `case` and `pack` commands tell an author.
wrote: Wrote {file}. Edit it, and then check it with `tallytale {kind} check`.
generated: Wrote {title}. The file holds the answer, so do not read it before you play.
generated.play: "Play it: {command}"
pack.ready: "{title} is ready to run: {characters} characters, {places} places, {actions} actions."
case.solved: "{title} can be solved: the solver won it in {moves} moves. Suspects: {suspects}, facts: {facts}, pieces of evidence: {evidence}, lies: {lies}, details: {details}, asides: {asides}."
walkthrough.refused: "The game refused the solver's move \"{move}\": {why}"
walkthrough.lost: The solver's moves did not win. Check that no name or alias is the id of something else.

table.fact: fact
table.known: known
table.unknown: "-"
table.believes: believes
table.concealed: concealed
table.ladder: concealed ({lies})
table.lie: "lie {id}: {claim}"
table.silence: "refusal: {claim}"
table.breaks: "{entries}; pressure {pressure}"
table.or: " or "
table.mistake: "mistake: {says}"
table.never_corrected: never corrected
table.truth: "truth: {truth}"

test.asking: Asking {place}…
test.place: "{suspect}, {fact}, {moment}"
test.aside: an aside
test.question: ": {question}"
test.miss: " (routing miss)"
test.violation: "Violation: "
test.doubt: "Read this: "
test.how.authored: " (authored)"
test.how.fallback: " (fallback)"
test.how.copy: " (copy)"
test.how.extended: " (extended)"
test.how.reworded: " (reworded)"
test.interrupted: Interrupted.
test.unfinished: "{why}\nThe test was not finished."
test.share: "{part} of {whole} ({share})"
test.row.replies: replies graded
test.row.follow_ups: "  follow-ups, asides"
test.row.violations: violations
test.row.misses: routing misses
test.row.by_words: "  by words"
test.row.by_model: "  by the model"
test.row.doubts: replies to read
test.row.fallbacks: authored fallbacks
test.row.copies: copies of the line
test.row.own_words: own words
test.row.reworded: "  line reworded"
test.row.extended: "  line extended"
test.row.calls: model calls

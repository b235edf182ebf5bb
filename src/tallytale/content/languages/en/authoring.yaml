# What the `case` and `pack` commands tell an author.
wrote: Wrote {file}. Edit it, and then check it with `tallytale {kind} check`.
generated: Wrote {title}. The file holds the answer, so do not read it before you play.
generated.play: "Play it: tallytale play {file}"
pack.ready: "{title} is ready to run: {characters} characters, {places} places, {actions} actions."
case.solved: "{title} can be solved: the solver won it in {moves} moves. Suspects: {suspects}, facts: {facts}, pieces of evidence: {evidence}, lies: {lies}."
walkthrough.refused: "The game refused the solver's move \"{move}\": {why}"
walkthrough.lost: The solver's moves did not win. Check that no name or alias is the id of something else.

table.fact: fact
table.known: known
table.unknown: "-"
table.believes: believes
table.concealed: concealed
table.ladder: concealed ({lies})
table.lie: "lie {id}: {claim}"
table.breaks: "{entries}; pressure {pressure}"
table.or: " or "
table.mistake: "mistake: {says}"
table.never_corrected: never corrected
table.truth: "truth: {truth}"

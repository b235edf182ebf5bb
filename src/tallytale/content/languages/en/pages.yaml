# What every page says.
motto: A story may be unreliable. A change of state must be verifiable.
about: These characters lie, boast and misremember, and the ledger always knows the truth. Question them, or watch them live.
other_language: 中文
home: Back to the first page
failed: That did not work
unreachable: The page could not be shown. Check that the server is running, and reload.
token.title: A token is needed
token.needed: Ask whoever started this server for its token.
token.wrong: That token was not accepted, or has been changed. Enter the present one.
token.enter: Enter
token.sign_out: Sign out
no_answer: The server could not answer (status {status}). Try again.
stored.title: Everything that this server holds
stored.about: Deleting is for good. Forks, and games made from a run or a case, are kept.
stored.loading: Looking…
stored.none: Nothing yet.
stored.run: Run
stored.game: Game · turn {steps}
stored.case: Uploaded case
stored.npc: NPC
stored.delete: Delete
stored.sure: Delete “{title}” ({name}) for good?

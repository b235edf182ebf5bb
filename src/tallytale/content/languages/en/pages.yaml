# What every page says.
motto: A story may be unreliable. A change of state must be verifiable.
about: These characters lie, boast and misremember, and the ledger always knows the truth. Question them, or watch them live.
other_language: 中文
home: Back to the first page
failed: That did not work
unreachable: The page could not be shown. Check that the server is running, and reload.
token.title: A token is needed
token.needed: Ask whoever started this server for its token.
token.wrong: That token was not accepted. Try again.
token.enter: Enter

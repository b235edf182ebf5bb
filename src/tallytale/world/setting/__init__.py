"""All that is fixed for a run: its cast, the records that it stores, and the words for them."""

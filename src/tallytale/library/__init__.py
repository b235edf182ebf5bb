"""The public faces of the ledger and the knowledge layer, for games that have their own world."""

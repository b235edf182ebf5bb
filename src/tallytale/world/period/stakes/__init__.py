"""Attempts with stakes, the pack's own and free ones: what each may win, how likely it is, and what follows."""

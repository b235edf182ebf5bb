"""A character as someone outside plays it: what they are shown, what they may send, and whose turn it is."""

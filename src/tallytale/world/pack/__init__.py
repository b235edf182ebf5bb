"""The shape of a pack file, the acts that it may offer, and its checks."""

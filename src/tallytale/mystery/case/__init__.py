"""The shape of a case file, and its checks."""

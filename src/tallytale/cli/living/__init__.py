"""The terminal of `tallytale live`."""

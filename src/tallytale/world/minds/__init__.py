"""What each character perceives and remembers."""

"""Asking a language model, and keeping a record of all that was asked."""

"""Checking, with no model, that a reply says its line and nothing more."""

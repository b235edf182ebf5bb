"""Chains of causes, found in a run's record with no model, and told in the words of the people in them."""

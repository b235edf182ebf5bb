"""Showing that a case works by playing it: the suspect test with its grader, and the walkthrough."""

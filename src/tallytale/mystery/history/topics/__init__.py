"""What a character of a run can be asked about, one sort of topic to a module."""

"""Having a model word a line: the prompts, the judge and the connection."""

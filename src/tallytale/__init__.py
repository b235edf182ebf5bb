"""Characters who may lie, boast and misremember, in a world that always knows the truth."""

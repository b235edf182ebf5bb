"""A society that runs by itself, in nine sub-packages whose imports all point down."""

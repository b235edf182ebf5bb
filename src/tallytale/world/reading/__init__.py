"""A stored run as readers see it, for the terminal and the pages alike. Readers are told everything."""

"""The routes of the HTTP API, which parse, call and reply."""

"""The HTTP API, the pages that use it, and the report."""

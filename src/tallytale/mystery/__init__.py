"""Cases, the detective game, and the mysteries that a world's history holds."""

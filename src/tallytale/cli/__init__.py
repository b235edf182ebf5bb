"""The `tallytale` command: each module parses, calls and shows, and holds no rule."""

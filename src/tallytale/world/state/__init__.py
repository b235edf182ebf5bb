"""The world at one moment, and the views of it that characters and the arbiter are given."""

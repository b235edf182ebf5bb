"""An NPC: a suspect without a case, who may also keep a shop."""

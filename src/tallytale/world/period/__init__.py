"""The rules of a step: intents, scenes, talk, rulings, settlement, upkeep and the year end."""

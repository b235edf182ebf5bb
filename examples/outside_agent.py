"""A program plays Wilf Garbutt for a year, and is measured against the built-in Wilf under the same dice.

python examples/outside_agent.py
"""

from tallytale import World

SAVINGS_WANTED = 40


def prudent(turn):
    """A turn holds what Wilf knows and may do. The move is a dict."""
    if turn["kind"] == "act":
        return work(turn)
    if turn["kind"] == "speak":
        return talk(turn)
    return {"auto": True}  # the built-in cast sees to the year's end


def work(turn):
    actions = {action["id"]: action for action in turn["actions"]}
    if turn["health"] < 70 and "rest" in actions:
        return {"action": "rest", "diary": "Stayed in bed. It is cheaper than the doctor."}
    if "sell" in actions:
        item, amount = max(actions["sell"]["items"].items(), key=lambda pair: pair[1])
        if amount >= 6:
            return {"action": "sell", "item": item, "amount": amount}
    job = "mend" if turn["holdings"].get("shilling", 0) < SAVINGS_WANTED else "fish"
    return {"action": job} if job in actions else {"auto": True}


def talk(turn):
    for offer in turn["scene"]["offers"]:
        return {"say": "No, thank you. I am saving for a boat.", "decline": offer["number"]}
    return {}  # says nothing


def worth(world):
    rows = world.table("holdings")
    return sum(row["worth"] for row in rows if row["character"] == "wilf-garbutt" and row["year"] == 1)


with World.start("harbour", seed=1, years=1) as world, world.fork(0) as left_alone:
    world.seat("Wilf", agent=prudent, timeout=5)
    while period := world.step():
        for happening in period["happenings"]:
            if "wilf-garbutt" in happening["people"]:
                print(f"{period['date']}: {happening['text']}")
    print(f"\nPlayed by the program, Wilf ends the year worth {worth(world)} shillings.")
    print(f"Left to himself, he is worth {worth(left_alone.run())}.")

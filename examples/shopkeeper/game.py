"""The Widow's Ring: a small adventure with a shopkeeper who lies. Add a model's name to have it speak for him."""

import sys
from pathlib import Path

from tallytale import NPC, BadInput, Ledger

world = Ledger({"you": {"gold": 12}}, places={"mill": {"receipt": 1, "feather": 1}}, money="gold")
world.add_place("pickle jar")
world.supply("pickle jar", {"ring": 1}, source="the magpie", unique=True)
grub = NPC.from_file(Path(__file__).with_name("grub.yaml"), ledger=world, model=sys.argv[1] if sys.argv[1:] else None)


def tell(said):
    print(*filter(None, [said.direction, f'Grub: "{said.reply}"', said.trouble]), sep="\n")
    if said.follow_ups:
        print("  You might ask:", " / ".join(said.follow_ups))
    if said.offer and input("  Shake on it? (y/n) ").lower().startswith("y"):
        tell(grub.deal(said.offer, player="you"))
    if ("admitted", "ring") in said.events:  # the quest hangs on what happened, and not on the words
        world.pick_up("you", "pickle jar", {"ring": 1})


def visit_mill():
    if "lantern" not in world.holdings("you"):
        if world.holdings("you").get("gold", 0) < 4:
            world.supply("you", {"gold": 4}, source="the mill floor")
            return "It is pitch dark in the mill. You fall over the last owner of the shop, and find 4 gold."
        return "It is pitch dark in the mill. Something asks who you are. You do not stay to tell it."
    if world.pick_up("you", "mill", {"receipt": 1, "feather": 1}).refused:
        return "The owl has nothing to add."
    grub.teach("gossip", "Somebody has been seen at the mill with a lantern. My lantern!", topic="the news")
    return (
        "Your lantern finds an owl, very fat, on a heap of sausage ends. It lets you have a feather.\n"
        "Above it is a magpie's nest, and in the nest, filed under R, is a receipt:\n"
        '  "Bought of one magpie: one ring. Paid: one sausage. Grub."'
    )


print("Widow Tansy left her wedding ring on the windowsill, and now she has only the windowsill.")
print("Everything lost in this village turns up at Grub's sooner or later, so that is where you are.")
print("Talk to him in your own words. Or: go to the mill, show THING, pockets, quit.")
while "ring" not in world.holdings("you"):
    try:
        line = input("\n> ").strip()
        pockets = {thing: count for thing, count in world.holdings("you").items() if thing != "health"}
        shown = [thing for thing in pockets if line.lower().startswith("show") and thing in line.lower()]
        if line.lower() == "quit":
            sys.exit()
        elif line.lower() == "pockets":
            print(", ".join(f"{count} {thing}" for thing, count in pockets.items()) or "Fluff.")
        elif line.lower().startswith("go") and "mill" in line.lower():
            print(visit_mill())
        else:
            tell(grub.show(shown[0], player="you") if shown else grub.hear(line, player="you"))
    except BadInput as error:
        print(error)
    except (EOFError, KeyboardInterrupt):
        sys.exit()

print("\nYou carry the ring up the lane. Widow Tansy holds it to her nose, and her eyes fill with tears.")
print('"Vinegar," she says. "It is just as if he were still here."')
print(f"\nTHE END, with {world.holdings('you').get('gold', 0)} gold to spare.")

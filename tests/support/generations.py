"""The small pack with lives, in which Ada is so old that she is sure to go at the first chance."""

from tests.support.worlds import small_pack

EXTRAS = {
    "given": ["Gil", "Hal"],
    "family": ["Irons", "Jay"],
    "roles": ["carter"],
    "personas": ["New here."],
    "secrets": [{"text": "I fear the dark.", "told": "{name} fears the dark"}],
}


def ageing_pack(*, ends="death", newcomers=True, heir=None, rank=0, **changes):
    """With four periods a year, her place is filled in the same period."""
    characters = small_pack().model_dump(exclude_defaults=True)["characters"]
    characters = {who: member | {"age": 30} for who, member in characters.items()}
    ties = {"dot": {"trust": -2}, "cy": {"trust": 5}}
    characters["ada"] |= {"age": 200, "heir": heir, "rank": rank, "relationships": ties}
    return small_pack(
        characters=characters,
        lives={"young": 20, "old": 60, "ends": ends, "newcomers": newcomers},
        extras=EXTRAS,
        things={"lamp": {"name": "Ada's lamp", "holder": "ada"}},
        **changes,
    )

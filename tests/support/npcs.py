"""The shopkeeper of the examples."""

from pathlib import Path

SHOPKEEPER = Path(__file__).parents[2] / "examples" / "shopkeeper"
GRUB = {"en": SHOPKEEPER / "grub.yaml", "zh": SHOPKEEPER / "grub-zh.yaml"}


def written(language="en"):
    return GRUB[language].read_text(encoding="utf-8")

"""Many seeds of one world, each an ordinary stored run, played side by side and compared."""

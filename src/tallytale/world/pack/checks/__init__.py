"""What must hold across a pack, beyond the shape of each part."""

from tallytale.world.pack.checks import actions, cast, economy, events, ids, phrases, stakes, standings

PACK_CHECKS = (
    *ids.CHECKS,
    *economy.CHECKS,
    *actions.CHECKS,
    *stakes.CHECKS,
    *standings.CHECKS,
    *cast.CHECKS,
    *events.CHECKS,
    *phrases.CHECKS,
)

"""The settings with which a run starts, and with which a stored one goes on."""

from msgspec.structs import replace

from tallytale.errors import BadInput
from tallytale.models.choice import ModelChoice
from tallytale.world.pack.shape import Pack
from tallytale.world.runs.run import Run
from tallytale.world.setting.records import RunSettings
from tallytale.world.setting.setting import Setting


class ModelNotNamed(BadInput):
    """Whoever catches it says how to name one."""

    def __init__(self, run: str, model: str) -> None:
        super().__init__(f"A model plays {run}.")
        self.model = model


def first_settings(
    pack: Pack, seed: int, years: int, cast: int | None, periods: int | None, model: ModelChoice, leads: int | None
) -> RunSettings:
    settings = RunSettings(seed, years, periods or pack.calendar.periods, cast or len(pack.characters))
    Setting(pack, settings.cast, settings.periods)  # refuses a cast that the pack cannot fill, before any writing
    return _with_model(settings, model, leads)


def take_on(run: Run, model: ModelChoice, leads: int | None, *, years: int | None, built_in: bool) -> None:
    """Gives the run its players, and its length in all. A run that stays finished is not changed."""
    before = run.settings
    if before.model and not (model.name or built_in):
        raise ModelNotNamed(run.name, before.model)
    if years and years < run.years_begun():
        raise BadInput(f"{run.name} is already in year {run.years_begun()}. Give the number of years in all.")
    settings = _with_model(replace(before, years=years or before.years), model, leads)
    if run.last_step() < settings.last_step or settings.years < before.years:
        run.change(settings)


def _with_model(settings: RunSettings, model: ModelChoice, leads: int | None) -> RunSettings:
    if model.name is None:
        return replace(settings, model=None, arbiter_model=None, leads=None)
    return replace(
        settings,
        model=model.name,
        arbiter_model=model.arbiter or (settings.arbiter_model if settings.model == model.name else None),
        leads=settings.leads if leads is None else leads,
        context=model.context or settings.context,
    )

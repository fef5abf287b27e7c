"""Makes a forecast in a child process."""

import gc
from functools import partial

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.standard import Scenario
from roundkeeper.games.redacting import redact_stderr
from roundkeeper.rulesets import installed
from roundkeeper.scenario_file import read_scenario
from roundkeeper.simulation.forecast import Forecast
from roundkeeper.subprocesses import StreamingJob, emit


def start_forecast(order: Json) -> StreamingJob:
    """`order` has the `room`, the number of `games`, and a `scenario` or its `toml`."""
    return StreamingJob(partial(_forecast, order), low_priority=True)


def _forecast(order: Json) -> None:
    redact_stderr()
    try:
        scenario = _scenario(order)
        forecast = Forecast(installed()[scenario.ruleset], scenario, order["room"], order["games"])
    except Refusal as refusal:
        emit({"refused": [refusal.code, refusal.message, refusal.details]})
        return
    gc.freeze()
    emit(forecast.play(emit))


def _scenario(order: Json) -> Scenario:
    if settings := order.get("scenario"):
        return installed()[settings["ruleset"]].scenario_type.model_validate(settings)
    return read_scenario(order["toml"], "scenario.toml", installed())

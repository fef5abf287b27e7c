"""The child process that makes one forecast."""

import gc
from base64 import b64decode

from roundkeeper.common.refusal import Refusal
from roundkeeper.common.values import Json
from roundkeeper.features.standard import Scenario
from roundkeeper.rulesets import installed
from roundkeeper.scenario_file import ScenarioError, read_scenario
from roundkeeper.simulation.child import take_order, tell
from roundkeeper.simulation.forecast import Forecast


def _scenario(order: Json) -> Scenario:
    if "scenario" in order:
        return installed()[order["scenario"]["ruleset"]].scenario_type.model_validate(
            order["scenario"]
        )
    try:
        return read_scenario(b64decode(order["toml"]), "scenario.toml", installed())
    except ScenarioError as error:
        raise Refusal("malformed", error.lines[0], error.lines) from None


def main() -> None:
    order = take_order()
    try:
        scenario = _scenario(order)
        forecast = Forecast(installed()[scenario.ruleset], scenario, order["room"], order["games"])
    except Refusal as refusal:
        tell({"refused": [refusal.code, refusal.message, refusal.details]})
        return
    gc.freeze()
    tell(forecast.play(tell))

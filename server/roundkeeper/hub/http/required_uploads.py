"""The uploads that a game asks for. The organiser has no view from which to work them out."""

from roundkeeper.common.values import Json
from roundkeeper.features.map.sites import Chart
from roundkeeper.features.scenes.playing import Scene
from roundkeeper.kernel.state import State


def required_uploads(state: State) -> list[Json]:
    """Each with its `name`, its `medium` and the words for what it is wanted `by`."""
    maps: list[Json] = [
        {"name": chart.image, "medium": "image", "by": "the map"}
        for chart in state.open(Chart)
        if chart.image
    ]
    scenes = sorted(state.open(Scene), key=lambda scene: scene.order)
    return maps + [
        want.model_dump() | {"by": scene.name} for scene in scenes for want in scene.wants
    ]

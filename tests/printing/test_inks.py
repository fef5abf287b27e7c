import pytest
from PIL import Image

from roundkeeper.printing.inks import inks


def grey(colour):
    return Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0))


@pytest.mark.parametrize(
    "colour",
    ["#ffffff", "#ffffcc", "#ffff00", "#00ff00", "#ff0000", "#888888", "#0000ff", "#000000"],
)
def test_any_colour_reads_in_black_and_white(colour):
    mixed = inks(colour)
    assert mixed["true"] == colour
    assert grey(mixed["deep"]) < 110
    assert grey(mixed["wash"]) > 225
    assert abs(grey(mixed["emblem"]) - grey(colour)) > 90


def test_a_colour_that_is_dark_enough_is_left_alone():
    assert inks("#20408a")["deep"] == "#20408a"

import subprocess
import sys

import pytest
from pydantic import ValidationError

from roundkeeper.printing.orders import PrintOrder, Printout
from roundkeeper.printing.typesetting import render
from tests.printing.samples import banner, card, order, poster, slip


def test_orders_and_printouts_survive_json():
    placed = order(card(place=(1, 6)), poster(), slip())
    assert PrintOrder.model_validate_json(placed.model_dump_json()) == placed
    printout = render(placed)
    assert Printout.model_validate_json(printout.model_dump_json()) == printout


def test_an_empty_order_is_refused():
    with pytest.raises(ValueError, match="nothing to print"):
        render(order())


@pytest.mark.parametrize("change", [{"colour": "red"}, {"colour": "#fff"}, {"emblem": "dragon"}])
def test_a_banner_that_cannot_be_drawn_is_refused(change):
    with pytest.raises(ValidationError):
        banner(**change)


@pytest.mark.parametrize("url", ["", "x" * 301])
def test_a_link_that_would_not_scan_is_refused(url):
    with pytest.raises(ValidationError):
        card(url=url)


def test_placing_an_order_does_not_load_the_typesetter():
    script = (
        "import sys, roundkeeper.printing.orders\nprint({'typst', 'qrcode'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"

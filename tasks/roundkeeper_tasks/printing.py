"""The print job, which runs in a child process. Orders and printouts are JSON, as RQ needs."""

from functools import partial

from pydantic import TypeAdapter

from roundkeeper.i18n import InLanguage
from roundkeeper.printing.orders import Booklet, Mailing, Order, Printout
from roundkeeper.starting import loading
from roundkeeper.subprocesses import Runner

RUNNER = Runner("The typesetter failed", seconds=180)


def typeset(order: str, proof_only: bool, language: str) -> str:
    """With `proof_only`, finds the warnings and leaves the PDF empty.

    `language` is the asker's, for the warnings. The order names the paper's own.
    """
    with InLanguage(language):
        return RUNNER.run(partial(_typeset, order, proof_only))


def _typeset(text: str, proof_only: bool) -> str:
    with loading():
        from roundkeeper.printing.glyphs import missing_glyphs
        from roundkeeper.printing.typesetting import render, render_booklet, render_mailing

    order = TypeAdapter[Order](Order).validate_json(text)
    if isinstance(order, Booklet):
        return render_booklet(order).model_dump_json()
    if isinstance(order, Mailing):
        return render_mailing(order).model_dump_json()
    printout = Printout(warnings=missing_glyphs(order)) if proof_only else render(order)
    return printout.model_dump_json()

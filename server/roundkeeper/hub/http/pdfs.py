"""A request's paper, and its PDF."""

from flask import Response, request

from roundkeeper.common.refusal import Refusal
from roundkeeper.hub.context import Hub
from roundkeeper.printing.orders import Booklet, Paper, PrintOrder


def asked_paper() -> Paper:
    match request.args.get("paper", "a4").lower():
        case "a4":
            return "a4"
        case "letter":
            return "letter"
    raise Refusal("malformed", "“paper” should be a4 or letter.")


def pdf(hub: Hub, order: PrintOrder | Booklet, name: str) -> Response:
    # The file's name is ours, so nothing that people typed reaches a header.
    disposition = f'inline; filename="roundkeeper-{name}-{order.paper}.pdf"'
    printed = hub.jobs.typeset(order).pdf
    headers = {"Content-Disposition": disposition}
    return Response(printed, mimetype="application/pdf", headers=headers)

"""Replies that are files: PDFs, QR codes and downloads."""

import gzip
from collections.abc import Iterable

from flask import Response, request
from pydantic_core import to_json

from roundkeeper.common.values import Json
from roundkeeper.hub.context import Hub
from roundkeeper.printing.orders import Booklet, Paper, PrintOrder
from roundkeeper.printing.qr import qr_svg


def pdf(hub: Hub, order: PrintOrder | Booklet, name: str) -> Response:
    return pdf_response(hub.jobs.typeset(order).pdf, name, order.paper)


def pdf_response(content: bytes, name: str, paper: Paper) -> Response:
    # The file's name is ours, so nothing that people typed reaches a header.
    headers = {"Content-Disposition": f'inline; filename="roundkeeper-{name}-{paper}.pdf"'}
    return Response(content, mimetype="application/pdf", headers=headers)


def compressed_json(body: Json) -> Response:
    response = Response(to_json(body), mimetype="application/json")
    if request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=4))
        response.content_encoding = "gzip"
    return response


def qr_code(text: str) -> Response:
    return Response(qr_svg(text), mimetype="image/svg+xml")


def download(content: str | Iterable[str] | Iterable[bytes], name: str, mimetype: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, mimetype=mimetype, headers=headers)

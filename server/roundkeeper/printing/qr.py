"""QR codes as vector drawings, so that they stay sharp at any size."""

from itertools import groupby

import qrcode

QUIET_MODULES = 4
# With fewer than its 29 modules, the quiet zone would leave the smallest on a card under 25 mm.
LEAST_VERSION = 3
# Trying all eight masks doubles the time that cards take, and the result scans no better blurred.
CHEQUERED_MASK = 0


def qr_svg(text: str) -> str:
    """Draw `text` black on white at level M. The drawing includes its own quiet zone."""
    code = qrcode.QRCode(
        LEAST_VERSION, qrcode.ERROR_CORRECT_M, border=QUIET_MODULES, mask_pattern=CHEQUERED_MASK
    )
    code.add_data(text)
    rows = code.get_matrix()
    side = len(rows)
    # One path for all modules: separate shapes show hairline seams in PDF viewers.
    runs = []
    for y, row in enumerate(rows):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">'
        f'<rect width="{side}" height="{side}" fill="#fff"/><path d="{"".join(runs)}"/></svg>'
    )

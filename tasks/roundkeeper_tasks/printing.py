"""The print jobs. Orders and printouts travel as JSON.

Each runs in a process of its own, which hands the typesetter's memory back when it ends.
"""

import subprocess
import sys
import threading

from pydantic import TypeAdapter

from roundkeeper.printing import Booklet, PrintOrder, Printout
from roundkeeper.starting import child_command, loading

LONGEST_SECONDS = 180

_one_at_a_time = threading.Lock()


def typeset(order: str, proof_only: bool) -> str:
    """With `proof_only`, finds the warnings and leaves the PDF empty."""
    command = child_command(__name__, "proof" if proof_only else "print")
    with _one_at_a_time:
        done = subprocess.run(
            command, input=order.encode(), capture_output=True, timeout=LONGEST_SECONDS, check=False
        )
    if done.returncode:
        raise RuntimeError(f"The typesetter failed: {done.stderr.decode(errors='replace')[-500:]}")
    return done.stdout.decode()


def main() -> None:
    with loading():
        from roundkeeper.printing.booklets import render_booklet
        from roundkeeper.printing.glyphs import missing_glyphs
        from roundkeeper.printing.typesetting import render

    orders: TypeAdapter[PrintOrder | Booklet] = TypeAdapter(PrintOrder | Booklet)
    order = orders.validate_json(sys.stdin.buffer.read())
    if isinstance(order, Booklet):
        printout = render_booklet(order)
    elif sys.argv[1] == "proof":
        printout = Printout(pdf=b"", warnings=missing_glyphs(order))
    else:
        printout = render(order)
    sys.stdout.buffer.write(printout.model_dump_json().encode())

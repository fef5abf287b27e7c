"""What to do about this computer's firewall, in its own system's words."""

import sys

from roundkeeper.i18n import tr


def advice() -> str:
    program = "Roundkeeper" if getattr(sys, "frozen", False) else "Python"
    return {
        "win32": tr(
            "If no page loads, search the Start menu for “Allow an app through Windows Firewall”,"
            " and tick both Private and Public beside {program}.",
            program=program,
        ),
        "darwin": tr(
            "If no page loads, search System Settings for “Firewall”, and under Options allow"
            " incoming connections to {program}.",
            program=program,
        ),
    }.get(
        sys.platform,
        tr("If no page loads, let the address's port through this computer's firewall."),
    )

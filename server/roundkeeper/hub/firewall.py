"""What to do about this computer's firewall, in its own system's words."""

import sys


def advice() -> str:
    program = "Roundkeeper" if getattr(sys, "frozen", False) else "Python"
    return {
        "win32": "search the Start menu for “Allow an app through Windows Firewall”, and tick"
        f" both Private and Public beside {program}",
        "darwin": "search System Settings for “Firewall”, and under Options allow incoming"
        f" connections to {program}",
    }.get(sys.platform, "let the address's port through this computer's firewall")

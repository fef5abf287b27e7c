"""The words of the sheets that are read and not scanned, in any ruleset."""

from roundkeeper.printing.handouts.briefs import briefs
from roundkeeper.printing.handouts.door import door_list
from roundkeeper.printing.handouts.rules import gms_rules, players_rules
from roundkeeper.printing.handouts.sheets import sheet_pages
from roundkeeper.printing.handouts.state import state_sheets

__all__ = ["briefs", "door_list", "gms_rules", "players_rules", "sheet_pages", "state_sheets"]

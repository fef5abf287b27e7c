"""Translation, with this game's own catalogue."""

from roundkeeper.kit.words import Catalogue

CATALOGUE = Catalogue("roundkeeper.rulesets.venators")
tr, trn, trc, marked = CATALOGUE.tr, CATALOGUE.trn, CATALOGUE.trc, CATALOGUE.marked

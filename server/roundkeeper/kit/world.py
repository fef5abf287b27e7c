"""The map, countdowns, reminders, news, votes, items and trade."""

from roundkeeper.features.clocks.ticking import Segmented, reaches
from roundkeeper.features.fuses import FUSES, Fuse, LightFuse, burn, has_room_for_a_fuse, lengthen
from roundkeeper.features.items.holding import GiveItem, HeldItem
from roundkeeper.features.map.layout import laid_out
from roundkeeper.features.map.sites import EditSite, Passage, Site, reveal_passage, reveal_site
from roundkeeper.features.meetings import require_meeting
from roundkeeper.features.news import announce
from roundkeeper.features.prompts import PROMPTS, Prompt
from roundkeeper.features.scenes.playing import Scene
from roundkeeper.features.trade.offers import (
    MOST_OFFERS,
    AcceptOffer,
    DropOffer,
    Goods,
    MakeOffer,
    Offer,
    drop_offer,
    terms_of,
)
from roundkeeper.features.votes.ballots import Option, Vote
from roundkeeper.features.votes.calling import (
    drop_vote,
    open_vote,
    options_of,
    require_room_for_a_vote,
)

__all__ = [
    "FUSES", "MOST_OFFERS", "PROMPTS", "AcceptOffer", "DropOffer", "EditSite", "Fuse", "GiveItem",
    "Goods", "HeldItem", "LightFuse", "MakeOffer", "Offer", "Option", "Passage", "Prompt", "Scene",
    "Segmented", "Site", "Vote", "announce", "burn", "drop_offer", "drop_vote",
    "has_room_for_a_fuse", "laid_out", "lengthen", "open_vote", "options_of", "reaches",
    "require_meeting", "require_room_for_a_vote", "reveal_passage", "reveal_site", "terms_of",
]  # fmt: skip

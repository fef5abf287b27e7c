"""The words of an order's templates, which fill the places. See `templates/words.typ`."""

from roundkeeper.i18n import marked

WORDS = {
    # Translators: This and the next two have two short lines on a card.
    "gm-card": marked("<b>GM card: keep it from players.</b>"),
    "gm-card-opens": marked("It opens every secret in the game."),
    "screen-card": marked("<b>Projector card.</b> Open it on the computer that drives the screen."),
    "name": marked("Name"),
    "spare-card": marked("<b>Spare card.</b> Scan it, and a teammate will let you in."),
    "spare-briefly": marked("Spare: ask to be let in"),
    # Translators: Under a player’s name.
    "as": marked("as {part}"),
    # Translators: Which of a faction’s cards this is.
    "place": marked("{place} of {total}"),
    # Translators: This and the next three stand over a code to type.
    "scan-or-go": marked("Scan, or go to {address} and type"),
    "go-and-type": marked("Or go to {address} and type"),
    "type-at": marked("Or type at {address}"),
    "type-this-at": marked("Or type this at {address}"),
    "go": marked("Or go to {address}"),
    "stay": marked("Stay on the venue’s Wi-Fi, even if your phone says it has no internet."),
    "stay-on-this": marked("Stay on this Wi-Fi, even if your phone says it has no internet."),
    "join-wifi": marked("Join the Wi-Fi"),
    "join-game": marked("Join the game"),
    "password": marked("Password {password}"),
    "no-password": marked("No password"),
    # A poster finds its words by its kind: "walk-in", "wifi" or "address".
    "walk-in": marked("Scan to join us"),
    "walk-in-next": marked("Then join us"),
    "walk-in-steps": marked("Type your name, and a teammate or a GM will let you in."),
    "wifi-news": marked("Use this Wi-Fi"),
    "wifi": marked("Scan to come in"),
    "wifi-next": marked("Come in"),
    "wifi-steps": marked("Then scan your card’s game code, or type it. It still works."),
    "address-news": marked("Our address has changed"),
    "address": marked("Scan to come back in"),
    "address-next": marked("Come back in"),
    "address-steps": marked("Then type the code on your card. It still works."),
    "point": marked(
        "Point the camera of the phone that has your card at this. Leave it where it is."
    ),
    "use-once": marked("<b>Once in all.</b> Only the first to open it gets anything."),
    "use-faction": marked("<b>Once each.</b> Every faction or crew can open it once."),
    "use-always": marked("<b>Always.</b> Anyone can open it, again and again."),
    "gms-page": marked("<b>For GMs only.</b> Keep this page from players."),
    "hiding": marked("Where the props go"),
    "anywhere": marked("Wherever you like."),
    "hiding-steps": marked(
        "Print on one side. Cut out each tag, and tape or tie it flat where there is light "
        "enough for a camera and the Wi-Fi reaches. Write down the spot, so that any GM can "
        "find it again."
    ),
    "prop": marked("Prop"),
    "where": marked("Where to hide it"),
    "use": marked("Use", "how often a prop opens"),
    "really": marked("Where it really is"),
    "played-by": marked("Played by {player}"),
    "player-as": marked("{player} as {part}"),
    "who": marked("Who is who"),
    "faction": marked("Faction"),
    "player": marked("Played by"),
    "fold": marked("<b>Private.</b> Fold the bottom edge up to this line, and tape it shut."),
    "tick": marked("Tick when used"),
    "holders": marked("Who gets the items"),
    "holders-steps": marked(
        "Cut out the cards that follow, and slip each into its holder’s folded packet."
    ),
    "item": marked("Item"),
    "who-gets": marked("Who gets it"),
    "nobody": marked("Nobody yet. A GM keeps it."),
    "sheet": marked("sheet {sheet} of {total}"),
    "faction-only": marked("<b>For this faction’s eyes only.</b> Hand it out face down."),
    "gms-sheets": marked("<b>For GMs only.</b> Keep these sheets from players."),
    "secret": marked("SECRET"),
    "pack": marked("The print pack"),
    "pack-steps": marked(
        "<b>Print on one side, and sort it yourself.</b> It holds everyone’s card and the "
        "game’s secrets, so send the file to no player."
    ),
    "pack-steps-wifi": marked(
        "<b>Print on one side, and sort it yourself.</b> It holds everyone’s card, the Wi-Fi’s "
        "password and the game’s secrets, so send the file to no player."
    ),
    "what": marked("What"),
    "pages": marked("Pages"),
    # Translators: Page numbers.
    "range": marked("{first} to {last}"),
}

PARTS = {
    "cards": (
        marked("Cards"),
        marked("Cut them out. Each person gets their own. <b>Keep the GMs’ cards apart.</b>"),
    ),
    "spares": (marked("Spare cards"), marked("Cut them out, and keep them at the door, in order.")),
    "tags": (
        marked("Tags", "to wear"),
        marked("Cut them out. Each player wears their own, where others can scan it."),
    ),
    "badges": (marked("Name badges"), marked("Cut them out. Each player wears their own.")),
    "packets": (
        marked("Packets"),
        marked("<b>Secret.</b> Fold each player’s sheets together, as marked."),
    ),
    "holders": (
        marked("Who gets the items"),
        marked("<b>For GMs only.</b> It goes to whoever fills the packets."),
    ),
    "items": (
        marked("Item cards"),
        marked("<b>Secret.</b> Cut them out, and put them in the packets."),
    ),
    "cast": (marked("Cast list"), marked("On a wall, where there is light.")),
    "posters": (marked("Posters"), marked("Put one up at each faction’s table.")),
    "door": (marked("Door list"), marked("At the door, with a pencil. It holds no codes.")),
    "brief": (
        marked("Briefs"),
        marked("<b>Secret.</b> Each goes face down to the faction named at its top."),
    ),
    "players": (marked("Rules for players"), marked("One on each faction’s table.")),
    "gms": (marked("Rules for GMs"), marked("One to each GM.")),
    "state": (
        marked("State sheets"),
        marked("<b>For GMs only.</b> Keep them with pencils and dice."),
    ),
    "hiding": (
        marked("Where the props go"),
        marked("<b>For GMs only.</b> It goes to whoever hides them."),
    ),
    "props": (marked("Props"), marked("Cut them out, and hide them before the players come.")),
}
"""For the cover, in order: what each part of the pack is, and who gets it."""

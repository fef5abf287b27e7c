"""The rules in short, for a phone."""

from roundkeeper import kit

from .i18n import tr, trn
from .scenario import Rules
from .terms import FULL_CALM, MOST_THINGS, in_credits


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    rolling = tr(
        "Roll only when something is at stake, and say what you want out of it: your"
        " Goal. Take two dice, one fewer if it is Difficult and one more if you have"
        " set up an Advantage. The highest counts. A 6 wins the Goal, and a 4 or 5"
        " wins it with a complication."
    )
    failing = (
        tr("1 to 3 fails, brings a complication, and costs {calm} Calm.", calm=rules.failure_calm)
        if rules.failure_calm
        else tr("1 to 3 fails, and brings a complication.")
    )
    room = trn(
        "You have room for {count} Hindrance.",
        "You have room for {count} Hindrances.",
        rules.hindrance_slots,
    )
    dying = tr("Fill the last slot and these are your last moments.")
    sealing = (
        tr(
            "When you fall, two dice are sealed, even from the Guide, until another"
            " character checks you for vital signs by scanning your tag."
        )
        if rules.tags_only
        else tr(
            "When you fall, two dice are sealed, even from the Guide, until another"
            " character checks you for vital signs with a tap or a scan of your tag."
        )
    )
    texts = {
        tr("A roll"): f"{rolling} {failing}",
        tr("Traits and Hindrances"): (
            tr(
                "A Trait that fits takes away a task’s Difficulty. A Hindrance that fits makes"
                " the roll Difficult whatever your Traits, but you never lose more than one die."
                " Hindrances clear at a safe haven, or when you are properly patched up."
            )
        ),
        tr("Calm and Panic"): (
            tr(
                "Calm starts at {full_calm}. When the Guide calls for Panic, roll two dice. With"
                " any 6 you are fine. Otherwise add them: up to your Calm you hold it in and lose"
                " 1 Calm, and over it you suffer that row of the Panic Table. Rest between"
                " contracts gives back two dice of Calm.",
                full_calm=FULL_CALM,
            )
        ),
        tr("What you carry"): (
            tr(
                "One Tool, one Suit and {most_things} Things, which include any spares. A Tool"
                " can hinder others within its ranges. A Suit can stop one Hindrance, and is then"
                " useless. Nobody counts food or water, and your locker holds a jumpsuit, a"
                " vacsuit and a radio.",
                most_things=MOST_THINGS,
            )
        ),
        tr("Debt"): tr(
            "You have no money, only more Debt or less. Buying raises it. To pay a"
            " colleague, take on some of theirs; they must agree before they take on"
            " yours. Past {credits} you are Insolvent, and the Company comes to collect.",
            credits=in_credits(rules.insolvent),
        ),
        tr("Death"): f"{room} {dying} {sealing}",
    }
    return tuple(kit.Topic(title=name, text=text) for name, text in texts.items())

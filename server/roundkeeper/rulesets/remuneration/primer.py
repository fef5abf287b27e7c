"""The rules in short, for a phone."""

from roundkeeper import kit
from roundkeeper.kit.words import counted

from .scenario import Rules
from .terms import FULL_CALM, MOST_THINGS, in_credits


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    cost = f", and costs {rules.failure_calm} Calm" if rules.failure_calm else ""
    texts = {
        "A roll": (
            "Roll only when something is at stake, and say what you want out of it: your Goal."
            " Take two dice, one fewer if it is Difficult and one more if you have set up an"
            " Advantage. The highest counts. A 6 wins the Goal, and a 4 or 5 wins it with a"
            f" complication. 1 to 3 fails, brings a complication{cost}."
        ),
        "Traits and Hindrances": (
            "A Trait that fits takes away a task’s Difficulty. A Hindrance that fits makes the roll"
            " Difficult whatever your Traits, but you never lose more than one die. Hindrances"
            " clear at a safe haven, or when you are properly patched up."
        ),
        "Calm and Panic": (
            f"Calm starts at {FULL_CALM}. When the Guide calls for Panic, roll two dice. With any 6"
            " you are fine. Otherwise add them: up to your Calm you hold it in and lose 1 Calm, and"
            " over it you suffer that row of the Panic Table. Rest between contracts gives back"
            " two dice of Calm."
        ),
        "What you carry": (
            f"One Tool, one Suit and {MOST_THINGS} Things, which include any spares. A Tool can"
            " hinder others within its ranges. A Suit can stop one Hindrance, and is then useless."
            " Nobody counts food or water, and your locker holds a jumpsuit, a vacsuit and a radio."
        ),
        "Debt": (
            "You have no money, only more Debt or less. Buying raises it. To pay a colleague, take"
            " on some of theirs; they must agree before they take on yours. Past"
            f" {in_credits(rules.insolvent)} you are Insolvent, and the Company comes to collect."
        ),
        "Death": (
            f"You have room for {counted(rules.hindrance_slots, 'Hindrance')}. Fill the last slot"
            " and these are your last moments. When you fall, two dice are sealed, even from the"
            " Guide, until another character checks you for vital signs"
            f" {'by scanning your tag' if rules.tags_only else 'with a tap or a scan of your tag'}."
        ),
    }
    return tuple(kit.Topic(title=name, text=text) for name, text in texts.items())

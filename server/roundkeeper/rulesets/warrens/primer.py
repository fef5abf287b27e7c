"""The rules in short, for a phone."""

from roundkeeper import kit
from roundkeeper.kit.words import counted, span

from .setups import Rules


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    texts = {
        "A round": (
            "In council, argue the dilemma, trade and start projects. In action, your faction has"
            f" {counted(rules.actions, 'action')}. In the reckoning, finish what is open. Then"
            " income is paid and the threats creep on."
        ),
        "An action": (
            "Say what you do, and you are shown the stakes. Position is how badly it can go:"
            " controlled, risky or desperate. Effect is how much you stand to win: limited,"
            " standard or great. Backing out before the roll is free."
        ),
        "The dice": (
            "You start with one die. Spending 1 of the matching resource adds one, and so does"
            " another faction's assist. Only the highest counts. On a 6 you win the best there is."
            " On a 4 or 5 you succeed, at a price. On 1 to 3 you fail, and it hurts."
        ),
        "Assists": (
            "When another faction asks, you can lend a die for 1 of any resource or 1 Contempt,"
            f" {counted(rules.assists, 'time')} a round. You pay when they roll, whatever comes up."
        ),
        "Flashbacks": (
            "Until an action is settled, even after a bad roll, you can tell how you prepared for"
            " this. A GM names a price of 0 to 2 Contempt, and you roll for the preparation. It can"
            f" better the action's Position or Effect. "
            f"You have {counted(rules.flashbacks, 'flashback')} a round."
        ),
        "Projects": (
            "Pay the cost and a real countdown starts, with no roll. A hurry action takes time off."
            " One started by mistake can be cancelled"
            f" within {span(kit.milliseconds(seconds=rules.cancel_seconds))}."
        ),
        "Contempt": (
            f"Everyone sees it. Each {rules.contempt_per_income} cost you 1 income a round, and at"
            f" {rules.contempt_bar} you can no longer assist with it. In council, give a resource"
            " to the common good to shed 1."
        ),
        "Threats and Scars": (
            "Consequences and time fill the threat clocks, and strikes push them back. A full clock"
            " or one Scar too many brings a crisis, or the end."
        ),
    }
    return tuple(kit.Topic(title=title, text=text) for title, text in texts.items())

"""The rules in short, for a phone."""

from roundkeeper import kit
from roundkeeper.kit.words import span

from .i18n import tr, trn
from .setups import Rules
from .stocks import slots_of


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    texts = {
        tr("A round"): trn(
            "In council, argue the dilemma, trade and start projects. In action, your faction has"
            " {count} action. In the reckoning, finish what is open. Then income is paid and the"
            " threats creep on.",
            "In council, argue the dilemma, trade and start projects. In action, your faction has"
            " {count} actions. In the reckoning, finish what is open. Then income is paid and the"
            " threats creep on.",
            rules.actions,
        ),
        tr("An action"): tr(
            "Say what you do, and you are shown the stakes. Position is how badly it can go:"
            " controlled, risky or desperate. Effect is how much you stand to win: limited,"
            " standard or great. Backing out before the roll is free."
        ),
        tr("The dice"): tr(
            "You start with one die. Spending 1 of the matching resource adds one, and so does"
            " another faction's assist. Only the highest counts. On a 6 you win the best there is."
            " On a 4 or 5 you succeed, at a price. On 1 to 3 you fail, and it hurts."
        ),
        tr("Assists"): trn(
            "When another faction asks, you can lend a die for 1 of any resource or 1 Contempt,"
            " {count} time a round. You pay when they roll, whatever comes up.",
            "When another faction asks, you can lend a die for 1 of any resource or 1 Contempt,"
            " {count} times a round. You pay when they roll, whatever comes up.",
            rules.assists,
        ),
        tr("Flashbacks"): tr(
            "Until an action is settled, even after a bad roll, you can tell how you prepared for"
            " this. A GM names a price of 0 to 2 Contempt, and you roll for the preparation. It can"
            " better the action's Position or Effect. You have {flashbacks} a round.",
            flashbacks=slots_of(rules.flashbacks, "flashbacks"),
        ),
        tr("Projects"): tr(
            "Pay the cost and a real countdown starts, with no roll. A hurry action takes time off."
            " One started by mistake can be cancelled within {time}.",
            time=span(kit.milliseconds(seconds=rules.cancel_seconds)),
        ),
        tr("Contempt"): tr(
            "Everyone sees it. Each {step} cost you 1 income a round, and at {bar} you can no"
            " longer assist with it. In council, give a resource to the common good to shed 1.",
            step=rules.contempt_per_income,
            bar=rules.contempt_bar,
        ),
        tr("Threats and Scars"): tr(
            "Consequences and time fill the threat clocks, and strikes push them back. A full clock"
            " or one Scar too many brings a crisis, or the end."
        ),
    }
    return tuple(kit.Topic(title=title, text=text) for title, text in texts.items())

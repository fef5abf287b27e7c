"""The rules in short, for a phone."""

from roundkeeper import kit

from .i18n import tr
from .scenario import Rules


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    if rules.count_edge_before_paying:
        before = tr(
            "Before a test: add a die for each Edge you had, and every 6 scores and rolls again."
        )
    else:
        before = tr(
            "Before a test: add a die for each Edge you have left, and every 6 scores and"
            " rolls again."
        )
    texts = {
        tr("A test"): (
            tr(
                "Roll one stat, two stats, or a stat and a skill: 3 more dice if the skill is"
                " direct, 2 if related, 1 if loose. Each 5 or 6 is a hit. Reach the threshold, or"
                " beat your opponent, who wins a tie. Where a GM allows it, trade three dice for"
                " a sure hit."
            )
        ),
        tr("Glitches"): (
            tr(
                "With no hits you glitch, and fail. If half your dice or more also show 1, the"
                " glitch is critical, and something bad follows."
            )
        ),
        tr("Long work"): (
            tr(
                "In an extended test your hits add up. Each attempt takes time, and has one die"
                " fewer than the last. A glitch ends it, unless a GM lets you go on."
            )
        ),
        tr("Edge"): (
            tr(
                "A GM awards it for fine play, and you can spend one on a roll. {before_a_test}"
                " After a test: keep your hits and reroll the rest. In a fight: pass one roll, or"
                " reroll one die.",
                before_a_test=before,
            )
        ),
        tr("A fight"): (
            tr(
                "Roll your Initiative dice and add them up. The highest goes first. Play your"
                " turn with the miniatures and your own rulebook, then end it on your phone."
            )
        ),
        tr("Getting better"): (
            tr(
                "Buy advances with XP, at your rulebook’s prices. A stat that you advanced at"
                " creation costs 2 more. A better Intelligence makes room for a skill. {edge_xp}"
                " XP buys a point of Edge that comes back every evening.",
                edge_xp=rules.edge_xp,
            )
        ),
    }
    return tuple(kit.Topic(title=name, text=text) for name, text in texts.items())

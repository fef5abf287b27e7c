"""The rules in short, for a phone."""

from roundkeeper import kit

from .scenario import Rules


def topics(rules: Rules) -> tuple[kit.Topic, ...]:
    counted = "you had" if rules.count_edge_before_paying else "you have left"
    texts = {
        "A test": (
            "Roll one stat, two stats, or a stat and a skill: 3 more dice if the skill is direct,"
            " 2 if related, 1 if loose. Each 5 or 6 is a hit. Reach the threshold, or beat your"
            " opponent, who wins a tie. Where a GM allows it, trade three dice for a sure hit."
        ),
        "Glitches": (
            "With no hits you glitch, and fail. If half your dice or more also show 1, the glitch"
            " is critical, and something bad follows."
        ),
        "Long work": (
            "In an extended test your hits add up. Each attempt takes time, and has one die fewer"
            " than the last. A glitch ends it, unless a GM lets you go on."
        ),
        "Edge": (
            "A GM awards it for fine play, and you can spend one on a roll. Before a test: add a"
            f" die for each Edge {counted}, and every 6 scores and rolls again. After a test: keep"
            " your hits and reroll the rest. In a fight: pass one roll, or reroll one die."
        ),
        "A fight": (
            "Roll your Initiative dice and add them up. The highest goes first. Play your turn"
            " with the miniatures and your own rulebook, then end it on your phone."
        ),
        "Getting better": (
            "Buy advances with XP, at your rulebook’s prices. A stat that you advanced at creation"
            " costs 2 more. A better Intelligence makes room for a skill."
            f" {rules.edge_xp} XP buys a point of Edge that comes back every evening."
        ),
    }
    return tuple(kit.Topic(title=name, text=text) for name, text in texts.items())

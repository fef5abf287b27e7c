"""A column that only may be something is asked about, by name, and read once that is answered."""

import pytest

from roundkeeper.roster.reading import Known
from tests.roster.sheets import reading, xlsx

GAME = Known(factions={"The Moles", "Voles"}, parts={"Old Flint", "Moth"})
ADA, BO = "Ada Obi", "Bo Lind"


def seats(read):
    """Each as “name/faction/character/role”, without what is usual."""
    fields = ((p.name, p.faction, p.character, p.role == "gm" and "gm") for p in read.people)
    return ["/".join(each or "" for each in person).rstrip("/") for person in fields]


def two(heading, first, second):
    return f"Name\t{heading}\n{ADA}\t{first}\n{BO}\t{second}\n"


# The sheet, what the question must name, and the seats before and after its first answer.
DOUBTS = [
    (two("Your role in the club?", "Organiser", "Member"), ADA, [ADA, BO], [f"{ADA}///gm", BO]),
    (two("Role", "Facilitator", "Nurse"), ADA, [ADA, BO], [f"{ADA}///gm", BO]),
    (two("Have you been a GM before?", "Yes", "No"), ADA, [ADA, BO], [f"{ADA}///gm", BO]),
    (two("Would you like to be a GM?", "Yes", "No"), ADA, [ADA, BO], [f"{ADA}///gm", BO]),
    (two("Preferred role", "GM", "Player"), ADA, [ADA, BO], [f"{ADA}///gm", BO]),
    (two("Waitlist position", "", "2"), BO, [ADA, BO], [ADA]),
    (two("Cancelled on", "", "2026-05-02 10:00"), "05-02", [ADA, BO], [ADA]),
    (f"Red,Blue,Notes\n{ADA},{BO},late\n", "Blue", *[[f"{ADA}/Red", f"{BO}/Blue"]] * 2),
    (f"Players,GMs\n{ADA},{BO}\n", "GMs", *[[ADA, f"{BO}///gm"]] * 2),
    (f"Players,Waiting list\n{ADA},{BO}\n", "Waiting list", [ADA], [ADA]),
    ("Moles,Voles,Waitlist\nAda,Bo,Cy\n", "Voles", *[["Ada/Moles", "Bo/Voles"]] * 2),
    (two("Ticket", "Organiser", "Early bird"), ADA, [ADA, BO], [f"{ADA}///gm", BO]),
    (two("Any team to avoid?", "Moles", ""), ADA, [ADA, BO], [f"{ADA}/Moles", BO]),
    (two("Team (second choice)", "Moles", ""), ADA, [ADA, BO], [f"{ADA}/Moles", BO]),
    (two("Lieblingsgruppe", "Rot", "Blau"), BO, [ADA, BO], [f"{ADA}/Rot", f"{BO}/Blau"]),
    (two("Allegiance", "mole", "Voles"), BO, [ADA, BO], [f"{ADA}/mole", f"{BO}/Voles"]),
    (two("Teams", "Moles, Voles", "Voles, Moles"), BO, [ADA, BO], [f"{ADA}/Moles", f"{BO}/Voles"]),
    (two("Team", "Moles", ""), BO, [f"{ADA}/Moles", BO], [f"{ADA}/Moles", f"{BO}/Moles"]),
    (two("Cast as", "Moth", "Old Flint"), BO, [ADA, BO], [f"{ADA}//Moth", f"{BO}//Old Flint"]),
    (two("Coming to the pub after?", "No", "Yes"), ADA, [ADA, BO], [BO]),
    (two("Tuletko?", "Kyllä", "Ei"), BO, [ADA, BO], [ADA]),
    (two("Remarks", "", "had to cancel, sorry"), BO, [ADA, BO], [ADA]),
    (two("Stage", "approved", "declined"), BO, [ADA], [ADA]),
    (two("Plus ones", "0", "1"), BO, [ADA, BO], [ADA, BO, f"Guest 1 of {BO}"]),
    (two("Guest name", "", "Cy Roe"), BO, [ADA, BO], [ADA, BO, "Cy Roe"]),
    (two("Extra", "", "3"), BO, [ADA, BO], [ADA, BO, *(f"Guest {n} of {BO}" for n in "123")]),
    (f"Player,Name\n17,Moth\n23,{ADA}\n", "Moth", ["Moth", ADA], ["Moth", ADA]),
    (f"Buyer name,Total\n{ADA},40\n", ADA, [ADA], [ADA]),
    (f"Időbélyeg,Hogy hívnak\n2026.11.02,{ADA}\n", ADA, [ADA], [ADA]),
    ("Moles,Voles\nAda,Bo\nCy,\n", "Voles", *[["Ada/Moles", "Bo/Voles", "Cy/Moles"]] * 2),
    (f"Title\n\nRed,Blue\n{ADA},{BO}\n", "Blue", *[[f"{ADA}/Red", f"{BO}/Blue"]] * 2),
]


def answered(sheet, label=None, known=GAME):
    (question,) = reading(sheet, known).questions
    answers = question.options[label or next(iter(question.options))]
    return reading(sheet, known, answers=",".join(map(":".join, answers.items())))


@pytest.mark.parametrize(("sheet", "named", "before", "after"), DOUBTS)
def test_a_doubt_is_one_question_that_names_people_and_is_asked_once(sheet, named, before, after):
    read = reading(sheet, GAME)
    (question,) = read.questions
    assert named in question.text
    assert (read.warnings, seats(read)) == ((question.text,), before)
    again = answered(sheet)
    assert (again.questions, seats(again)) == ((), after)


@pytest.mark.parametrize("sheet", [each[0] for each in DOUBTS if each[0].startswith("Name\t")])
def test_a_no_leaves_the_column_unread_and_the_question_names_it(sheet):
    heading = sheet.split("\n")[0].split("\t")[1]
    assert f"“{heading}”" in reading(sheet, GAME).warnings[0]
    again = answered(sheet, "No, ignore it")
    assert (again.questions, seats(again)) == ((), [ADA, BO])


@pytest.mark.parametrize("heading", ["Quantity", "Party size", "Number of people", "Tickets"])
def test_a_count_can_include_whoever_gave_it(heading):
    read = answered(two(heading, "1", "2"), "Yes, counting themselves")
    assert seats(read) == [ADA, BO, f"Guest 1 of {BO}"]


def test_several_columns_that_could_be_one_thing_are_one_question():
    sheet = f"Name,Sleeping over,Free on the 9th\n{ADA},No,Yes\n{BO},Yes,No\n"
    label = list(reading(sheet).questions[0].options)[1]
    assert f"{BO} (“No”)" in label
    assert seats(answered(sheet, label)) == [ADA]


def test_with_no_game_a_few_shared_words_may_be_factions():
    sheet = "Name,Camp\nAda,North\nBo,North\nCy,South\nDi,South\n"
    assert "“Camp”" in reading(sheet).warnings[0]
    assert reading(sheet, GAME).warnings == ()


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (f"Nome do personagem,Nome completo\nMoth,{ADA}\n", [f"{ADA}//Moth"]),
        (f"Jméno postavy,Jméno a příjmení\nMoth,{ADA}\n", [f"{ADA}//Moth"]),
        (f"Name (in character),Name (out of character)\nMoth,{ADA}\n", [f"{ADA}//Moth"]),
        (
            f"Nom,Rôle\n{ADA},Moth\n{BO},Old Flint\nCy,MJ",
            [f"{ADA}//Moth", f"{BO}//Old Flint", "Cy///gm"],
        ),
        (f"Name,Name (emergency contact)\n{ADA},Pat Obi\n", [ADA]),
        (f"Full name,First name,Last name\n{ADA},Ada,Obi\n,Bo,Lind\nJo,,\n", [ADA, BO, "Jo"]),
        (two("Would you like to attend?", "Yes", "No, sorry"), [ADA]),
        (two("Vegetarian?", "No", "Yes"), [ADA, BO]),
        (two("Cancellation terms read", "Yes", "Yes"), [ADA, BO]),
        (two("Played in a team before?", "No", "Yes"), [ADA, BO]),
        (two("State", "OR", "WA"), [ADA, BO]),
        (two("How many larps have you played?", "2", "0"), [ADA, BO]),
        (two("Notes", "Not cancelled", ""), [ADA, BO]),
        (two("Team", "1", "1") + "Cy\t2", [f"{ADA}/1", f"{BO}/1", "Cy/2"]),
        (f"Character,Played by\nMoth,{ADA}\nOld Flint,\n", [f"{ADA}//Moth"]),
        (f"IT-Name,OT-Name\nMoth,{ADA}\n", [f"{ADA}//Moth"]),
        (f"Character first name,Character surname,Name\nOld,Flint,{ADA}", [f"{ADA}//Old Flint"]),
        (f"Ticket,Ticket Full Name,Order Name\nEarly,{ADA},Pat Obi\n", [ADA]),
        (f"Name,Age\nMoles,\n{ADA},31\nTeam Red,\n{BO},40", [f"{ADA}/Moles", f"{BO}/Team Red"]),
        (f"Winter game 2026\n{ADA}\n{BO}\n", [ADA, BO]),
        (two("Age", "31", "9"), [ADA, BO]),
        (
            f"#,Name,Team,Least liked team\n1,{ADA},Moles,Voles\n2,{BO},Moles,",
            [f"{ADA}/Moles", f"{BO}/Moles"],
        ),
    ],
)
def test_what_is_plain_asks_nothing(sheet, expected):
    read = reading(sheet, GAME)
    assert (seats(read), read.warnings) == (expected, ())


@pytest.mark.parametrize("known", [GAME, Known()])
@pytest.mark.parametrize(
    "sheet",
    [
        f"Name,Moles,Voles\n{ADA},x,\n{BO},,x\n",
        f"Name,Rank the teams [Moles],Rank the teams [Voles]\n{ADA},1,2\n{BO},2,1\n",
        f"Name,First choice,Second choice\n{ADA},Moles,Voles\n{BO},Voles,Moles\n",
    ],
)
def test_factions_can_be_ticked_or_ranked_across_columns(sheet, known):
    assert seats(reading(sheet, known)) == [ADA, BO]
    assert seats(answered(sheet, known=known)) == [f"{ADA}/Moles", f"{BO}/Voles"]


@pytest.mark.parametrize(
    ("sheet", "expected", "doubt"),
    [
        (two("Team", "Moles", "Waitlist"), [f"{ADA}/Moles", f"{BO}/Waitlist"], f"{BO} (row 3)"),
        (two("Coming", "x", ""), [ADA, BO], f"{BO} (row 3): “Coming” is empty"),
        (f"Red\n{ADA}\nBlue\n{BO}", ["Red", ADA, "Blue", BO], "Blue (row 3): it may head"),
    ],
)
def test_whoever_may_not_be_a_player_is_named(sheet, expected, doubt):
    read = reading(sheet, GAME)
    assert seats(read) == expected
    assert doubt in " ".join(read.warnings)


@pytest.mark.parametrize("aside", ["Waitlist", "Characters", "Cancelled"])
def test_a_longer_sheet_of_others_is_not_taken_for_the_players(aside):
    book = xlsx(**{aside: [["Name"], [BO], ["Cy Roe"]], "Sheet1": [["Name"], [ADA]]})
    assert seats(reading(book)) == [ADA]


@pytest.mark.parametrize("title", ["Participants\n\n", "Event,Winter\nDate,2026-11-02\n\n"])
def test_a_title_does_not_hide_a_column_for_each_faction(title):
    read = reading(f"{title}Red,Blue,Green\n{ADA},{BO},Cy Roe\n")
    assert seats(read) == [f"{ADA}/Red", f"{BO}/Blue", "Cy Roe/Green"]

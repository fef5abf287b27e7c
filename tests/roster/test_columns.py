"""Finding the people in a sheet, and saying whatever is left out or in doubt."""

import pytest

from tests.roster.sheets import people, reading

ADA = ("Ada Obi", "Moles")


@pytest.mark.parametrize(
    "sheet",
    [
        " FULL NAME ,team\nAda Obi,Moles",
        "lastName,first_name,Team name\nObi,Ada,Moles",
        "Name,Vorname,Fraktion\nObi,Ada,Moles",
        "Vor- und Nachname,Gruppe\nAda Obi,Moles",
        "Nom,Prénom,Équipe\nObi,Ada,Moles",
        "Nom et prénom,Nom de l'équipe\nAda Obi,Moles",
        "Nombre,Apellidos,Facción\nAda,Obi,Moles",
        "Nome,Cognome,Squadra\nAda,Obi,Moles",
        "Nome completo,Equipa\nAda Obi,Moles",
        "Voornaam,Achternaam,Ploeg\nAda,Obi,Moles",
        "Förnamn,Efternamn,Lag\nAda,Obi,Moles",
        "Imię,Nazwisko,Drużyna\nAda,Obi,Moles",
        "Name,First name,House\nAda Obi,Ada,Moles",
        "Participant,Email,Faction\nAda Obi,a@example.org,Moles",
        "Event name,Ticket name,Username,Name,Side\nWinter,Early,ada9,Ada Obi,Moles",
        "Emergency contact name,Your name,Team\nPat Obi,Ada Obi,Moles",
        "Buyer name,Attendee first name,Attendee last name,Team\nPat Obi,Ada,Obi,Moles",
        "Played in a team before?,What is your name?,Which team do you want?\nYes,Ada Obi,Moles",
        '"Your name? (not your character\'s)","Faction\n(one)"\nAda Obi,Moles',
        "Event name:,Winter\nExported,2 May\n\nName,Team\nAda Obi,Moles",
        "Attendee,,Choices\nFirst name,Last name,Team\nAda,Obi,Moles",
        "Name,Team\nAda Obi <ada@example.org>,Moles +44 7700 900123",
        "Moles:\n1. Ada Obi",
    ],
)
def test_the_name_and_faction_are_found_with_no_doubt(sheet):
    assert people(sheet, "faction") == [ADA]
    assert reading(sheet).warnings == ()


def test_a_surname_can_be_in_two_columns():
    assert people("Voornaam;Tussenvoegsel;Achternaam\nJet;van der;Berg") == ["Jet van der Berg"]
    assert people("Nombre;Primer apellido;Segundo apellido\nEva;Ruiz;Gil") == ["Eva Ruiz Gil"]


@pytest.mark.parametrize(
    "names",
    [
        ["Gary Player", "Nan Null", "Dana House"],
        ["Ada Obi", "Sam Roe, Jr.", "Bo Lind"],
        ["Nan", "Sum", "Kin", "Guy"],
        ["李明", "محمد علي", "=Bo", "Ada <script>"],
    ],
)
def test_plain_names_are_all_people_and_stay_as_written(names):
    assert people("\n".join(names)) == names


def test_a_sheet_with_no_headings_is_asked_about_and_makes_no_gm_unasked():
    sheet = "1,Ada Obi,player\n2,Bo Lind,GM\n3,Cy Roe,player\n"
    assert people(sheet, "role")[:2] == [("Ada Obi", "player"), ("Bo Lind", "player")]
    names, gms = reading(sheet).warnings
    assert "“Ada Obi”, from column B" in names
    assert "Does column C say who is a GM? Bo Lind" in gms


def test_the_organisers_choices_outrank_every_guess():
    sheet = "Obi, Ada\nLind, Bo\n"
    assert people(sheet, columns="last,first") == ["Ada Obi", "Bo Lind"]
    assert people(sheet, separator="none") == ["Obi, Ada", "Lind, Bo"]
    assert people("Kdo?\nAda\n", headings=1) == ["Ada"]
    assert people("Name,Alias\nAda,Moth\n", columns=",name") == ["Moth"]


@pytest.mark.parametrize(
    ("sheet", "roles"),
    [
        ("Name,Role\nA,Game Master\nB,Player\nC,\nD,Wants to GM", "gm player player player"),
        ("Name,Rolle\nA,Spielleitung\nB,Spielerin", "gm player"),
        ("Name,Ticket type\nA,GM ticket\nB,Early bird", "gm player"),
        ("Name,Player or GM?\nA,GM\nB,Player", "gm player"),
        ("Name,GM?\nA,x\nB,no", "gm player"),
        ("Name,Team\nA,GM\nB,Control", "gm player"),
    ],
)
def test_only_a_plain_word_makes_a_gm(sheet, roles):
    assert [role for _, role in people(sheet, "role")] == roles.split()


def test_one_faction_spelt_many_ways_is_one_and_a_shrug_is_none():
    sheet = "Name,Team\nA,moles\nB,Moles\nC,MOLES.\nD,No preference\nE,-"
    assert [faction for _, faction in people(sheet, "faction")] == [*["Moles"] * 3, None, None]


@pytest.mark.parametrize(
    ("heading", "coming", "not_coming"),
    [
        ("Order status", "Paid", "Refunded"),
        ("Attendee Status", "Attending", "Not Attending"),
        ("Status", "bezahlt", "storniert"),
        ("Statut", "Payé", "Liste d'attente"),
        ("Are you coming?", "Yes!", "No, sorry"),
        ("Cancelled", "FALSE", "TRUE"),
        ("Cancellation date", "", "2026-05-02"),
    ],
)
def test_whoever_is_not_coming_is_listed_and_can_still_be_seated(heading, coming, not_coming):
    read = reading(f"Name;{heading}\nAda;{coming}\nBo;{not_coming}\n")
    (left_out,) = read.skipped
    assert ([each.name for each in read.people], read.warnings) == (["Ada"], ())
    assert (left_out.row, left_out.person.name) == (3, "Bo")
    assert not_coming in left_out.reason


def test_every_row_is_a_person_or_is_listed_with_its_reason_and_no_contact_is_kept():
    read = reading(
        "Spring game,,\n\nName,Email,Team\nAda Obi,a@example.org,Moles\n,b@example.org,Voles\n"
        f"NAME,EMAIL,TEAM\nc@example.org,,Moles\n{'x' * 81},,\n#N/A,,\n"
        "Bo Lind,a@example.org,Voles\nTotal,2,\n"
    )
    assert [each.row for each in read.people] == [4, 10]
    assert [(each.row, each.reason) for each in read.skipped] == [
        (1, "It is above the headings."),
        (5, "It has no name."),
        (6, "It repeats the headings."),
        (7, "It has no name."),
        (8, "Its name is over 80 characters long."),
        (9, "It has no name."),
        (11, "It is a total."),
    ]
    assert "@" not in read.model_dump_json(exclude={"columns"})


def test_a_list_can_be_in_sections():
    sheet = "Ada\nAbe\nGMs\nGil\nVoles:\nBea\nWaiting list\nWyn\nPlayers\nCy"
    assert people(sheet, "faction", "role")[1:] == [
        ("Abe", None, "player"),
        ("Gil", None, "gm"),
        ("Bea", "Voles", "player"),
        ("Cy", None, "player"),
    ]
    assert "It is under “Waiting list”." in [each.reason for each in reading(sheet).skipped]


def test_a_ticket_with_no_attendee_is_not_given_to_its_buyer():
    read = reading("Buyer name,Attendee name\nPat Obi,Ada Obi\nPat Obi,\n")
    assert ([each.name for each in read.people], read.skipped[0].row) == (["Ada Obi"], 3)


@pytest.mark.parametrize(
    ("sheet", "count", "doubt"),
    [
        ("Name\nSam Roe\nAda\nsam roe", 3, "Sam Roe (row 2) and sam roe (row 4): a name is"),
        ("Name,Your name\nAda,Bo\nCy,Di", 2, "“Your name” has names too"),
        ("Name,Faction,Team\nAda,Moles,Voles", 1, "“Faction” or “Team”"),
        ("Buyer name,Total\nPat Obi,40", 1, "Whoever bought a ticket"),
        ("Surname,Team\nObi,Moles", 1, "Only half of each name"),
        ("Name,Status\nAda,not paid", 1, "Ada (row 2): “Status” says “not paid”"),
        ("Name,Role\nAda,NPC\nBo,player", 2, "“NPC”. That is neither player nor GM"),
        ("Name,Team\nObi, Ada,Moles", 1, "more cells than headings"),
        ("Name\nAda & Bo", 1, "one person’s"),
        ("Name\nObi, Ada\nLind, Bo", 2, "Lind, Bo (row 3): the name was kept as written"),
        ("Name,Team\nAda,Moles\nTeam,Name\nVoles,Bo", 2, "Row 3: new headings start here"),
        ("Name\n?ukasz", 1, "lost letters"),
        ("The Long Dark\n\nAda\nBo\nCy", 4, "The Long Dark (row 1): it stands alone"),
        ("Ada Obi, Bo Lind, Cy Roe", 3, "only one line"),
        ("Email,Team\na@example.org,Moles", 0, "No names were found"),
        ("Name,Team", 0, "Nobody is listed"),
    ],
)
def test_a_doubt_is_told(sheet, count, doubt):
    read = reading(sheet)
    assert len(read.people) == count
    assert doubt in " ".join(read.warnings)

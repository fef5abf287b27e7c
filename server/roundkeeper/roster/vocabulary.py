"""The words that sheets use, in the main European languages.

Case, accents and punctuation count for nothing. A phrase has underscores for its spaces.
"""
# ruff: noqa: RUF001 - other alphabets are the point

import re
import unicodedata
from functools import lru_cache

from roundkeeper.engine.words import bare

_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "ı": "i", "đ": "d", "æ": "ae"})


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:300]))
    if spaced.isascii():
        return tuple(re.findall("[a-z0-9]+", spaced.lower()))
    words = (bare(word).translate(_UNACCENTED) for word in re.split(r"[\W_]+", spaced))
    return tuple(filter(None, words))


class Terms:
    def __init__(self, listing: str) -> None:
        self._phrases = frozenset(map(words_in, listing.split()))
        self.words = frozenset(word for phrase in self._phrases for word in phrase)

    def __contains__(self, text: str) -> bool:
        """Whether the whole text is one of them."""
        return words_in(text) in self._phrases

    def occur_in(self, text: str) -> bool:
        words = words_in(text)
        if self.words.isdisjoint(words):
            return False
        runs = (words[at : at + length] for length in (1, 2, 3, 4) for at in range(len(words)))
        return not self._phrases.isdisjoint(runs)


# In headings.

NAME = Terms("""
    name names nom noms nombre nombres nome nomi naam namen navn namn nimi név nume ime nazwa
    όνομα isim heißt appelles appelez llamas chiami heet heter
""")
FULL_NAME = Terms("""
    full_name fullname first_and_last first_last vor_und_nachname vor_nachname voor_en_achternaam
    nom_complet nombre_completo nome_completo vollständiger_name volledige_naam name_and_surname
    nombre_y_apellidos nombre_y_apellido nome_e_cognome cognome_e_nome nom_et_prénom nom_prénom
    prénom_nom prénom_et_nom name_vorname nominativo фио піб ονοματεπώνυμο för_och_efternamn
    spielername teilnehmername playername realname klarname
""")
FIRST_NAME = Terms("""
    first_name firstname given_name given_names forename forenames christian_name fname vorname
    vornamen prénom prénoms voornaam roepnaam förnamn fornavn etunimi imię jméno meno keresztnév
    prenume primeiro_nome nome_próprio nombre_de_pila имя ім_я eesnimi vardas vārds adı
""")
LAST_NAME = Terms("""
    last_name lastname surname family_name lname nachname familienname zuname nom_de_famille
    apellido apellidos cognome cognoms sobrenome apelido achternaam familienaam efternamn efternavn
    etternavn sukunimi nazwisko příjmení priezvisko vezetéknév prezime priimek фамилия прізвище
    επώνυμο perekonnanimi pavardė uzvārds soyad soyadı
""")
SURNAME_PART = Terms("tussenvoegsel tussenvoegsels voorvoegsel apellido")
NICKNAME = Terms("nickname nick spitzname pseudo pseudonym surnom apodo bijnaam preferred badge")
PERSON = Terms("""
    attendee attendees participant participants player players guest guests person people holder
    who student member teilnehmer teilnehmerin teilnehmende spieler spielerin gast joueur joueurs
    joueuse participante participantes asistente jugador jugadores partecipante partecipanti
    giocatore giocatori jogador deelnemer deelnemers speler spelers deltagare spelare deltager
    deltaker spiller osallistuja pelaaja uczestnik uczestnika gracz gracza účastník hráč játékos
    résztvevő участник игрок παίκτης
""")
BUYER = Terms("""
    buyer purchaser billing invoice order customer booker payer käufer besteller rechnung
    rechnungsadresse acheteur payeur facturation comprador acquirente koper köpare kupujący
""")
FACTION = Terms("""
    faction factions team teams group side house clan guild tribe banner fraktion gruppe
    mannschaft équipe groupe facción equipo grupo bando fazione squadra gruppo facção equipa equipe
    factie groep ploeg grupp lag hold ryhmä joukkue frakcja drużyna grupa frakce tým skupina frakció
    csapat echipa фракция команда ομάδα teamname gruppenname takım
""")
CHARACTER = Terms("""
    character characters char part persona charakter charaktername rollenname figur personnage
    personaje personaggio personagem personage karakter karaktär hahmo postać postava персонаж
    χαρακτήρας
""")
ROLE = Terms("role roles rolle rol ruolo papel função roll rooli rola szerep роль ρόλος funktion")
TICKET = Terms("""
    ticket tickets type product item tickettyp ticketart produkt typ billet tarif entrada tipo
    biglietto bilhete biljett bilet
""")
STATUS = Terms("status statut état estado stato estat stav állapot tila статус κατάσταση durum")
COMING = Terms("""
    attending coming rsvp attend teilnahme zusage kommst présence asistencia asistirás parteciperai
    aanwezig kommer
""")
QUANTITY = Terms("quantity qty anzahl menge quantité cantidad quantità aantal antal ilość")
NOTES = Terms("note notes comment comments remarks notiz bemerkung remarque notas opmerking")
SOMETHING_ELSE = Terms("""
    email mail e_mail courriel correo phone telephone mobile tel telefon téléphone teléfono
    address adresse anschrift dirección indirizzo adres street city postcode zip country emergency
    notfall notfallkontakt urgence emergencia kin guardian parent user username login discord event
    veranstaltung événement evento company firma organisation organization société venue school
    file id code number nr date datum fecha data time timestamp zeitstempel horodateur paid payed
    bezahlt price preis notes note notiz comment comments bemerkung diet allergies age pronouns size
    count friend friends avoid
""")
SMALL_WORDS = Terms("""
    what is your you are the of s please enter our all list real full required optional and or
    dein ihr wie ist der des in innen votre ton quel est du de la le tu su cuál es del il tuo je uw
    wat van a i e y en et ja och og und liste lista
""")

# In cells.

GM = Terms("""
    gm gms g_m game_master gamemaster game_masters games_master game_control control referee ref
    umpire facilitator storyteller dm organiser organizer organisers organizers orga sl spielleiter
    spielleiterin spielleitung mj maître_du_jeu maître_de_jeu meneur_de_jeu organisateur
    director_de_juego máster narrador narratore arbitro mestre spelleider spelledare spilleder
    pelinjohtaja mg mistrz_gry vypravěč мастер ведущий
""")
PLAINLY_GM = Terms("gm gms game_master game_masters gamemaster spielleitung maître_du_jeu")
"""What no faction or character would be called."""
PLAYERS = Terms("players attendees participants spieler teilnehmer joueurs jugadores giocatori")
PLAYER = Terms("pc sc pj standard general regular play playing")
YES = Terms("yes y x true 1 ja j oui sí sim tak ano igen kyllä да ναι wahr vrai")
NO = Terms("no n false 0 nein non não nee nej nei nie ne nem ei нет όχι falsch faux")
CANCELLED = Terms("""
    cancelled canceled cancel cancellation refunded void voided deleted expired declined rejected
    withdrawn withdrew dropped transferred not_attending not_coming not_going no_show
    can_t_come can_t_make can_t_attend cannot_come cannot_make cannot_attend
    storniert abgesagt absage abgemeldet erstattet abgelaufen nimmt_nicht_teil annulé annulée
    remboursé remboursée désisté ne_participe_pas cancelado cancelada anulado anulada reembolsado
    no_asistirá annullato annullata cancellato rimborsato geannuleerd afgemeld terugbetaald avbokad
    avbruten annulleret afmeldt avmeldt kansellert peruttu peruutettu anulowany anulowane anulowano
    rezygnacja zrušeno storno lemondva отменен отменено ακυρώθηκε
""")
WAITING = Terms("""
    waitlist waitlisted wait_list waiting_list waiting reserve warteliste liste_d_attente
    lista_de_espera lista_d_attesa wachtlijst reservlista väntelista venteliste jonossa rezerwa
""")
SETTLED = Terms("""
    attending paid confirmed complete completed registered going accepted approved active valid ok
    checked_in booked coming free bezahlt bestätigt angemeldet zugesagt nimmt_teil payé confirmé
    validé inscrit pagado confirmado pagato confermato pago betaald bevestigd betald betalt maksettu
    opłacone zaplaceno
""")
NOTHING = Terms("""
    n_a na none null nan tbd tba tbc unknown any no_preference don_t_mind unassigned ref value egal
    info_requested keine aucun aucune ninguno ninguna nessuno nessuna geen
""")
TOTAL = Terms("""
    total totals subtotal grand_total sum count summe gesamt insgesamt totale totaal totalt summa
    yhteensä razem suma celkem összesen итого
""")
TITLE = Terms("""
    sign_up sign_ups signup signups roster list registration registrations export exported report
    anmeldungen teilnehmerliste liste inscriptions inscripciones iscrizioni lista aanmeldingen
""")

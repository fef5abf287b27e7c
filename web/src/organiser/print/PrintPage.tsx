import { useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { rich, tr, trc, trn } from "../../i18n";
import { Card, Section } from "../../widgets";
import { Choice } from "../../widgets/fields";
import { useGamePage } from "../game";
import type { Pack } from "../protocol";
import { linkTo } from "../widgets";
import { CastPaper } from "./CastPaper";
import { FontWarnings } from "./FontWarnings";
import { Printable } from "./Printable";
import { PaperChoice, PrintLink } from "./PrintLink";
import { outdated, StalePaper } from "./StalePaper";
import { WifiCard } from "./WifiCard";
import "./print.css";

/** Each fills whole sheets. */
const SPARES = [8, 16, 32, 64];

const paperSheets = (count: number) => trn("{count} sheet", "{count} sheets", count);

export function PrintPage() {
  const { game, paper } = useGamePage();
  const problems = outdated(game);
  const [spares, setSpares] = useState(8);
  const query = `&spares=${spares}`;
  const path = `/games/${game.id}/pack?paper=${paper}${query}`;
  const { data, error } = useFetch<Pack>(path);
  /** How many sheets one part of the pack takes for each of its `copies`, or else all of it. */
  const sheets = (part?: string, roughly = false, copies = 1) => {
    if (!data) return error ? tr("Sheets not counted") : tr("Counting sheets…");
    const all = Object.values(data.sheets).reduce((sum, count) => sum + count);
    const count = part ? (data.sheets[part] ?? 0) / copies : all;
    return roughly ? trn("About {count} sheet", "About {count} sheets", count) : paperSheets(count);
  };

  const hasCrews = game.banners.length > 0;
  return (
    <>
      <FontWarnings />
      {problems.length > 0 && (
        <Card title={tr("Out of date on paper")}>
          <StalePaper problems={problems} />
        </Card>
      )}
      <Section title={tr("Print")}>
        <div class="paper-choice">
          <PaperChoice />
        </div>
        <div class="tiles">
          <WifiCard />
          <Card kicker={sheets(undefined, true)} title={tr("The whole pack")}>
            <p class="muted grow">
              {tr(
                "Everything below in one file, under a cover that says who gets which sheets. Print it on one side, at full size. Black and white is fine. It holds every secret, so send the file to no player.",
              )}
            </p>
            <PrintLink primary file="pack" query={query} text={tr("Print the whole pack")} />
          </Card>
        </div>
      </Section>

      <Section title={tr("At the door")}>
        <div class="tiles by-twos">
          <Printable
            title={tr("Cards")}
            sheets={sheets("cards")}
            who={tr("Each player, GM and projector.")}
            file="cards"
            text={trn("Print {count} card", "Print {count} cards", game.seats.length)}
          >
            {rich(
              "Scanning a card opens that person’s seat. Keep the GMs’ cards apart. To reprint or replace one, go to <a>People</a>.",
              { a: linkTo(`/organiser/${game.id}/people`) },
            )}
          </Printable>
          <Printable
            title={tr("Spare cards")}
            sheets={sheets("spares")}
            who={tr("Whoever turns up unannounced.")}
            file="spares"
            query={query}
            text={trn("Print {count} spare card", "Print {count} spare cards", spares)}
            options={
              <Choice label={tr("How many")} options={SPARES} value={spares} onChange={setSpares} />
            }
          >
            {tr("They scan one, and a teammate or a GM lets them in. Until then it opens nothing.")}{" "}
            {hasCrews
              ? tr("Deal from the top to keep the crews even.")
              : tr("Deal from the top to keep the factions even.")}
          </Printable>
          <Printable
            title={tr("Posters")}
            sheets={sheets("posters")}
            who={hasCrews ? tr("Each crew’s table.") : tr("Each faction’s table.")}
            file="posters"
            text={trn(
              "Print {count} poster for walk-ins",
              "Print {count} posters for walk-ins",
              game.factions.length,
            )}
          >
            {tr("Anyone with no card can scan one and ask to join.")}
          </Printable>
          <Printable
            title={tr("Door list")}
            sheets={sheets("door", true)}
            who={tr("Whoever hands out the cards.")}
            noAddress
            file="door-list"
            text={tr("Print the door list")}
          >
            {tr("Everyone by name, with their faction and a box to tick. It holds no codes.")}
          </Printable>
        </div>
      </Section>

      <Section title={tr("For the players")}>
        <div class="tiles">
          <Printable
            title={tr("Briefs")}
            sheets={sheets("brief")}
            who={hasCrews ? tr("Each crew, face down.") : tr("Each faction, face down.")}
            noAddress
            file="briefs"
            text={trn("Print {count} brief", "Print {count} briefs", game.factions.length)}
          >
            {tr("Who they are, their people and their secret goal. Print on one side.")}
          </Printable>
          <Printable
            title={tr("How to play")}
            sheets={sheets("players", false, game.factions.length)}
            who={
              hasCrews
                ? tr("A copy for each crew’s table.")
                : tr("A copy for each faction’s table.")
            }
            noAddress
            file="players-rules"
            text={tr("Print the players’ rules")}
          >
            {tr("The rules, with this game’s own numbers. It holds no secrets.")}
          </Printable>
          {Boolean(data?.sheets.tags) && (
            <Printable
              title={trc("to wear", "Tags")}
              sheets={sheets("tags")}
              who={tr("Each player, to wear.")}
              file="tags"
              text={tr("Print the tags")}
            >
              {tr(
                "Other players scan them. One that is printed before its character is made has the player’s name on it, and works just as well.",
              )}
            </Printable>
          )}
          {game.props.length > 0 && (
            <Printable
              title={tr("Props")}
              sheets={sheets("props", true)}
              who={tr("A GM, to hide before the doors open.")}
              file="props"
              text={trn(
                "Print {count} prop to hide",
                "Print {count} props to hide",
                game.props.length,
              )}
            >
              {tr("Tags for players to find and scan, after a list of where they go.")}
            </Printable>
          )}
        </div>
      </Section>

      {data && <CastPaper pack={data} sheets={sheets} />}

      <Section title={tr("For the GMs")}>
        <div class="tiles">
          <Printable
            title={tr("How to run it")}
            sheets={paperSheets(1)}
            who={tr("A copy for each GM.")}
            noAddress
            file="gms-rules"
            text={tr("Print the GMs’ rules")}
          >
            {tr("How to rule, and what to do when something goes wrong.")}
          </Printable>
          <Printable
            title={tr("If the laptop dies")}
            sheets={sheets("state", true)}
            who={tr("The GMs alone, with pencils and dice.")}
            noAddress
            file="state"
            text={tr("Print the state sheets")}
          >
            {tr(
              "The game as it stands now, and all that is still to come. Print it before the start, and save a fresh copy to another device every round or two.",
            )}
          </Printable>
        </div>
      </Section>
    </>
  );
}

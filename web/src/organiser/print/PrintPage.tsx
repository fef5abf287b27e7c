import { useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { Card, counted, Section } from "../../widgets";
import { Choice } from "../../widgets/fields";
import { useGamePage } from "../game";
import { CastPaper, type Pack } from "./CastPaper";
import { FontWarnings } from "./FontWarnings";
import { Printable } from "./Printable";
import { PaperChoice, PrintLink } from "./PrintLink";
import { outdated, StalePaper } from "./StalePaper";
import { WifiCard } from "./WifiCard";
import "./print.css";

/** Each fills whole sheets. */
const SPARES = [8, 16, 32, 64];

export function PrintPage() {
  const { game, paper } = useGamePage();
  const problems = outdated(game);
  const [spares, setSpares] = useState(8);
  const query = `&spares=${spares}`;
  const path = `/games/${game.id}/pack?paper=${paper}${query}`;
  const { data, error } = useFetch<Pack>(path);
  /** How many sheets one part of the pack takes for each of its `copies`, or else all of it. */
  const sheets = (part?: string, about = "", copies = 1) => {
    if (!data) return error ? "Sheets not counted" : "Counting sheets…";
    const all = Object.values(data.sheets).reduce((sum, count) => sum + count);
    return `${about}${counted(part ? (data.sheets[part] ?? 0) / copies : all, "sheet")}`;
  };
  const print = (count: number, noun: string) => `Print ${counted(count, noun)}`;
  const side = game.banners.length ? "crew" : "faction";
  return (
    <>
      <FontWarnings />
      {problems.length > 0 && (
        <Card title="Out of date on paper">
          <StalePaper problems={problems} />
        </Card>
      )}
      <Section title="Print">
        <div class="paper-choice">
          <PaperChoice />
        </div>
        <div class="tiles">
          <WifiCard />
          <Card kicker={sheets(undefined, "About ")} title="The whole pack">
            <p class="muted grow">
              Everything below in one file, under a cover that says who gets which sheets. Print it
              on one side, at full size. Black and white is fine. It holds every secret, so send the
              file to no player.
            </p>
            <PrintLink primary file="pack" query={query} text="Print the whole pack" />
          </Card>
        </div>
      </Section>

      <Section title="At the door">
        <div class="tiles by-twos">
          <Printable title="Cards" sheets={sheets("cards")} who="Each player, GM and projector.">
            <p>
              Scanning a card opens that person’s seat. Keep the GMs’ cards apart. To reprint or
              replace one, go to <a href={`/organiser/${game.id}/people`}>People</a>.
            </p>
            <PrintLink file="cards" text={print(game.seats.length, "card")} />
          </Printable>
          <Printable
            title="Spare cards"
            sheets={sheets("spares")}
            who="Whoever turns up unannounced."
          >
            <p>
              They scan one, and a teammate or a GM lets them in. Until then it opens nothing. Deal
              from the top to keep the {side}s even.
            </p>
            <Choice label="How many" options={SPARES} value={spares} onChange={setSpares} />
            <PrintLink file="spares" query={query} text={`Print ${spares} spare cards`} />
          </Printable>
          <Printable title="Posters" sheets={sheets("posters")} who={`Each ${side}’s table.`}>
            <p>Anyone with no card can scan one and ask to join.</p>
            <PrintLink
              file="posters"
              text={`${print(game.factions.length, "poster")} for walk-ins`}
            />
          </Printable>
          <Printable
            title="Door list"
            sheets={sheets("door", "About ")}
            who="Whoever hands out the cards."
          >
            <p>Everyone by name, with their faction and a box to tick. It holds no codes.</p>
            <PrintLink noAddress file="door-list" text="Print the door list" />
          </Printable>
        </div>
      </Section>

      <Section title="For the players">
        <div class="tiles">
          <Printable title="Briefs" sheets={sheets("brief")} who={`Each ${side}, face down.`}>
            <p>Who they are, their people and their secret goal. Print on one side.</p>
            <PrintLink noAddress file="briefs" text={print(game.factions.length, "brief")} />
          </Printable>
          <Printable
            title="How to play"
            sheets={sheets("players", "", game.factions.length)}
            who={`A copy for each ${side}’s table.`}
          >
            <p>The rules, with this game’s own numbers. It holds no secrets.</p>
            <PrintLink noAddress file="players-rules" text="Print the players’ rules" />
          </Printable>
          {Boolean(data?.sheets.tags) && (
            <Printable title="Tags" sheets={sheets("tags")} who="Each player, to wear.">
              <p>
                Other players scan them. One that is printed before its character is made has the
                player’s name on it, and works just as well.
              </p>
              <PrintLink file="tags" text="Print the tags" />
            </Printable>
          )}
          {game.props.length > 0 && (
            <Printable
              title="Props"
              sheets={sheets("props", "About ")}
              who="A GM, to hide before the doors open."
            >
              <p>Tags for players to find and scan, after a list of where they go.</p>
              <PrintLink file="props" text={`${print(game.props.length, "prop")} to hide`} />
            </Printable>
          )}
        </div>
      </Section>

      {data && <CastPaper pack={data} sheets={sheets} />}

      <Section title="For the GMs">
        <div class="tiles">
          <Printable title="How to run it" sheets="1 sheet" who="A copy for each GM.">
            <p>How to rule, and what to do when something goes wrong.</p>
            <PrintLink noAddress file="gms-rules" text="Print the GMs’ rules" />
          </Printable>
          <Printable
            title="If the laptop dies"
            sheets={sheets("state", "About ")}
            who="The GMs alone, with pencils and dice."
          >
            <p>
              The game as it stands now, and all that is still to come. Print it before the start,
              and save a fresh copy to another device every round or two.
            </p>
            <PrintLink noAddress file="state" text="Print the state sheets" />
          </Printable>
        </div>
      </Section>
    </>
  );
}

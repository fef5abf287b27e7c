import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card, Section } from "../../widgets/Card";
import { Choice } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import { pdf } from "../game";
import type { PageProps } from "../page";
import { useAnswer } from "../useAnswer";
import { FontWarnings } from "./FontWarnings";
import { PrintLink } from "./PrintLink";
import { outdated, StalePaper } from "./StalePaper";
import { WifiCard } from "./WifiCard";
import "./print.css";

type Part =
  | "cards"
  | "spares"
  | "tags"
  | "posters"
  | "props"
  | "door"
  | "brief"
  | "players"
  | "gms"
  | "state";

/** Whole sheets of them. */
const SPARES = [8, 16, 32, 64];
const PAPERS = ["a4", "letter"] as const;

export function PrintPage(props: PageProps) {
  const { game, address, paper, setPaper } = props;
  const problems = outdated(props);
  const [spares, setSpares] = useState(8);
  const { answer, error } = useAnswer<{ sheets: Record<Part, number> }>(
    `/games/${game.id}/pack?paper=${paper}&spares=${spares}`,
  );
  const sheets = (count: (of: Record<Part, number>) => number, about = "") => {
    if (answer) return `${about}${counted(count(answer.sheets), "sheet")}`;
    return error ? "Sheets not counted" : "Counting sheets…";
  };
  const side = game.banners.length ? "crew" : "faction";
  const link = (name: string, words: string, primary = false) => (
    <PrintLink
      primary={primary}
      href={pdf(game, name, paper) + (["pack", "spares"].includes(name) ? `&spares=${spares}` : "")}
      address={address}
    >
      {words}
    </PrintLink>
  );
  const plainLink = (name: string, words: string) => (
    <PrintLink href={pdf(game, name, paper)}>{words}</PrintLink>
  );

  return (
    <>
      <FontWarnings game={game} />
      {problems.length > 0 && (
        <Card title="Out of date on paper">
          <StalePaper {...props} problems={problems} />
        </Card>
      )}
      <Section title="Print">
        <div class="paper-choice">
          <Choice bare label="Paper" options={PAPERS} value={paper} onChange={setPaper} />
        </div>
        <div class="print-pack">
          <WifiCard onChange={props.refresh} />
          <Card
            kicker={sheets((of) => Object.values(of).reduce((sum, n) => sum + n), "About ")}
            title="The whole pack"
          >
            <p class="muted grow">
              Everything below in one file, under a cover that says who gets which sheets. Print it
              on one side, at full size. Black and white is fine. It holds every secret, so send the
              file to no player.
            </p>
            {link("pack", "Print the whole pack", true)}
          </Card>
        </div>
      </Section>

      <Section title="At the door">
        <div class="print-pack by-twos">
          <Thing
            title="Cards"
            sheets={sheets((of) => of.cards)}
            who="Each player, GM and projector."
          >
            <p>
              Scanning a card opens that person’s seat. Keep the GMs’ cards apart. To reprint or
              replace one, go to <a href={`/organiser/${game.id}/people`}>People</a>.
            </p>
            {link("cards", `Print ${counted(game.seats.length, "card")}`)}
          </Thing>
          <Thing
            title="Spare cards"
            sheets={sheets((of) => of.spares)}
            who="Whoever turns up unannounced."
          >
            <p>
              They scan one, and a teammate or a GM lets them in. Until then it opens nothing. Deal
              from the top to keep the {side}s even.
            </p>
            <Choice label="How many" options={SPARES} value={spares} onChange={setSpares} />
            {link("spares", `Print ${spares} spare cards`)}
          </Thing>
          <Thing title="Posters" sheets={sheets((of) => of.posters)} who={`Each ${side}’s table.`}>
            <p>Anyone with no card can scan one and ask to join.</p>
            {link("posters", `Print ${counted(game.factions.length, "poster")} for walk-ins`)}
          </Thing>
          <Thing
            title="Door list"
            sheets={sheets((of) => of.door, "About ")}
            who="Whoever hands out the cards."
          >
            <p>Everyone by name, with their faction and a box to tick. It holds no codes.</p>
            {plainLink("door-list", "Print the door list")}
          </Thing>
        </div>
      </Section>

      <Section title="For the players">
        <div class="print-pack">
          <Thing title="Briefs" sheets={sheets((of) => of.brief)} who={`Each ${side}, face down.`}>
            <p>Who they are, their people and their secret goal. Print on one side.</p>
            {plainLink("briefs", `Print ${counted(game.factions.length, "brief")}`)}
          </Thing>
          <Thing title="How to play" sheets="1 sheet" who={`A copy for each ${side}’s table.`}>
            <p>The rules, with this game’s own numbers. It holds no secrets.</p>
            {plainLink("players-rules", "Print the players’ rules")}
          </Thing>
          {Boolean(answer?.sheets.tags) && (
            <Thing title="Tags" sheets={sheets((of) => of.tags)} who="Each player, to wear.">
              <p>
                Other players scan them. One that is printed before its character is made has the
                player’s name on it, and works just as well.
              </p>
              {link("tags", "Print the tags")}
            </Thing>
          )}
          {game.props.length > 0 && (
            <Thing
              title="Props"
              sheets={sheets((of) => of.props, "About ")}
              who="A GM, to hide before the doors open."
            >
              <p>Tags for players to find and scan, after a list of where they go.</p>
              {link("props", `Print ${counted(game.props.length, "prop")} to hide`)}
            </Thing>
          )}
        </div>
      </Section>

      <Section title="For the GMs">
        <div class="print-pack">
          <Thing title="How to run it" sheets="1 sheet" who="A copy for each GM.">
            <p>How to rule, and what to do when something goes wrong.</p>
            {plainLink("gms-rules", "Print the GMs’ rules")}
          </Thing>
          <Thing
            title="If the laptop dies"
            sheets={sheets((of) => of.state, "About ")}
            who="The GMs alone, with pencils and dice."
          >
            <p>
              The game as it stands now, and all that is still to come. Print it before the start,
              and save a fresh copy to another device every round or two.
            </p>
            {plainLink("state", "Print the state sheets")}
          </Thing>
        </div>
      </Section>
    </>
  );
}

function Thing(props: { title: string; sheets: string; who: string; children: ComponentChildren }) {
  return (
    <Card kicker={props.sheets} title={props.title}>
      <p>
        <b>Who gets it:</b> {props.who}
      </p>
      <div class="stack grow thing">{props.children}</div>
    </Card>
  );
}

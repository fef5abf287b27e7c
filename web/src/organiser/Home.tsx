import { useState } from "preact/hooks";
import { type Answer, ask } from "../connection/http";
import { Card, Section } from "../widgets/Card";
import { Button } from "../widgets/Do";
import { type Banner, Flag } from "../widgets/Emblem";
import { NAME_LENGTH, TextField } from "../widgets/fields";
import { counted, moment, span, titled } from "../widgets/words";
import { OwnScenarios } from "./editor/OwnScenarios";
import { RestoreFile } from "./RestoreFile";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

interface Scenario {
  name: string;
  title: string;
  blurb: string;
  ruleset: string;
  players: number;
  gms: number;
  minutes: number;
  factions: Banner[];
}

export interface Summary {
  id: string;
  title: string;
  ruleset: string;
  status: keyof typeof STATUS;
  players: number;
  last_played: number;
  rehearsal_of: string | null;
  /** “crew” or “character”, if the game has sheets. */
  sheets_are: string | null;
  simulated: boolean;
}

export const STATUS = {
  lobby: "Not started",
  running: "Running",
  paused: "Paused",
  ended: "Ended",
};

export function Home() {
  const { answer, trouble } = useAnswer<{
    games: Summary[];
    unreadable: { id: string; why: string }[];
  }>("/games");
  // A rehearsal is reached through its game.
  const all = answer?.games ?? [];
  const games = all.filter((game) => !all.some(({ id }) => id === game.rehearsal_of));
  return (
    <>
      <h1>{games.length ? "Your games" : "Make your first game"}</h1>
      <Warnings of={[trouble]} />
      {answer?.unreadable.map(({ id, why }) => (
        <p key={id} class="warning" role="alert">
          <span>
            {why} <a href={`/organiser/${id}/backup`}>See its backups</a>
          </span>
        </p>
      ))}
      {games.length > 0 && (
        <ul class="card list">
          {games.map((game) => (
            <li key={game.id}>
              <span class="grow">
                <strong>{game.title}</strong>
                <small>
                  {STATUS[game.status]} · {counted(game.players, "player")} ·{" "}
                  {moment(game.last_played)}
                </small>
              </span>
              <a class="button" href={`/organiser/${game.id}`} aria-label={`Open ${game.title}`}>
                Open
              </a>
            </li>
          ))}
        </ul>
      )}
      <NewGame />
      <OwnScenarios />
      <section class="stack">
        <h2>Bring a game from another computer</h2>
        <div class="row">
          <RestoreFile />
        </div>
      </section>
    </>
  );
}

/** A ruleset's own scenario is its main one. */
function isMain(scenario: Scenario): boolean {
  return scenario.name === scenario.ruleset;
}

/** The game with most to choose from comes first. */
function byGame(scenarios: Scenario[]): [string, Scenario[]][] {
  const sorted = [...scenarios].sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
  return [...new Set(sorted.map(({ ruleset }) => ruleset))]
    .map((ruleset): [string, Scenario[]] => [
      ruleset,
      sorted.filter((each) => each.ruleset === ruleset),
    ])
    .sort(([, a], [, b]) => b.length - a.length);
}

function sizeOf({ players, gms, minutes }: Scenario): string {
  const length = minutes ? `${span(minutes * 60_000)} of rounds` : "no timers";
  return `Cards for ${counted(players, "player")} · ${counted(gms, "GM")} · ${length}`;
}

function NewGame() {
  const { answer } = useAnswer<{ scenarios: Scenario[]; left_out: string[] }>("/scenarios");
  const scenarios = answer?.scenarios ?? [];
  const [title, setTitle] = useState("");
  const [making, setMaking] = useState(false);
  const [troubles, setTroubles] = useState<string[]>([]);

  const make = async (asking: Promise<Answer<{ id: string }>>) => {
    setMaking(true);
    const made = await asking;
    setMaking(false);
    if (made.ok) location.assign(`/organiser/${made.id}`);
    else setTroubles(made.error.details ?? [made.error.message]);
  };

  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const query = new URLSearchParams({ file: file.name, ...(title.trim() && { title }) });
    await make(ask(`/games?${query}`, { file }));
    input.value = "";
  };

  const tile = (scenario: Scenario) => (
    <Card key={scenario.name} title={scenario.title} kicker={sizeOf(scenario)}>
      <p>{scenario.blurb}</p>
      <p class="row small grow banners">
        {scenario.factions.map((faction) => (
          <Flag key={faction.name} of={faction} />
        ))}
      </p>
      <Button
        class={isMain(scenario) ? "primary" : ""}
        off={making}
        label={`Make this game: ${scenario.title}`}
        onClick={() =>
          make(ask("/games", { json: { scenario: scenario.name, title: title.trim() || null } }))
        }
      >
        Make this game
      </Button>
      <a
        class="button plain"
        href={`/organiser/scenarios/${scenario.name}`}
        aria-label={`Change a copy: ${scenario.title}`}
      >
        Change a copy
      </a>
    </Card>
  );

  return (
    <section class="stack">
      <h2>Choose a scenario</h2>
      <Warnings of={answer?.left_out ?? []} />
      {byGame(scenarios).map(([ruleset, some]) => (
        <Section key={ruleset} title={titled(ruleset)}>
          <div class="tiles scenarios">{some.map(tile)}</div>
        </Section>
      ))}
      <div class="tiles">
        <TextField
          label="Your own name for the game (optional)"
          most={NAME_LENGTH}
          value={title}
          onChange={setTitle}
        />
        <div class="field">
          <label for="upload">Or make one from your own scenario file (TOML)</label>
          <input id="upload" type="file" onChange={(event) => upload(event.currentTarget)} />
        </div>
      </div>
      <Warnings of={troubles} />
    </section>
  );
}

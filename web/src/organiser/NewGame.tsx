import { useState } from "preact/hooks";
import { type Answer, ask } from "../connection/http";
import { FilePicker } from "../features/media/UploadForm";
import { Button } from "../widgets/buttons";
import { Section } from "../widgets/Card";
import { Dialog } from "../widgets/Dialog";
import { type Banner, Flag } from "../widgets/Emblem";
import { NAME_LENGTH, TextField } from "../widgets/fields";
import { counted, span } from "../widgets/words";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";
import "./scenarios.css";

interface Scenario {
  name: string;
  title: string;
  blurb: string;
  ruleset: string;
  ruleset_title: string;
  players: number;
  gms: number;
  minutes: number;
  factions: Banner[];
}

/** A scenario that has been chosen, and waits for the game's name. */
interface Chosen {
  from: string;
  /** The name that the game gets if none is typed, where it is known. */
  usual?: string;
  make: (title: string) => Promise<Answer<{ id: string }>>;
}

const FROM_A_FILE = "Make a game from a scenario file";

export function NewGame() {
  const { answer, error } = useAnswer<{ scenarios: Scenario[]; left_out: string[] }>("/scenarios");
  const [chosen, choose] = useState<Chosen | null>(null);
  return (
    <section class="stack">
      <h2>Choose a scenario</h2>
      <Warnings of={answer?.left_out ?? [error]} />
      {!answer && !error && <p class="empty">Reading the scenarios…</p>}
      {byGame(answer?.scenarios ?? []).map(([game, scenarios]) => (
        <Section key={game} title={game}>
          <ul class="card list scenarios">
            {scenarios.map((each) => (
              <Listing key={each.name} of={each} onChoose={() => choose(bundled(each))} />
            ))}
          </ul>
        </Section>
      ))}
      <div class="row">
        <FilePicker label={FROM_A_FILE} onPick={(file) => choose(uploaded(file))}>
          {FROM_A_FILE}…
        </FilePicker>
      </div>
      {chosen && <Naming {...chosen} onClose={() => choose(null)} />}
    </section>
  );
}

function bundled({ name, title: usual }: Scenario): Chosen {
  const make = (title: string) =>
    ask<{ id: string }>("/games", { json: { scenario: name, title: title || null } });
  return { from: usual, usual, make };
}

function uploaded(file: File): Chosen {
  const query = (title: string) =>
    new URLSearchParams({ file: file.name, ...(title && { title }) });
  return { from: file.name, make: (title) => ask(`/games?${query(title)}`, { file }) };
}

function Listing({ of: scenario, onChoose }: { of: Scenario; onChoose: () => void }) {
  return (
    <li>
      <div class="grow stack tight">
        <div class="scenario-head">
          <h3>{scenario.title}</h3>
          <small class="muted">{sizeOf(scenario)}</small>
        </div>
        <p>{scenario.blurb}</p>
        <p class="row small banners">
          {scenario.factions.map((faction) => (
            <Flag key={faction.name} of={faction} />
          ))}
        </p>
      </div>
      <div class="row">
        <Button class="primary" label={`Make this game: ${scenario.title}`} onClick={onChoose}>
          Make this game
        </Button>
        <a
          class="button plain"
          href={`/organiser/scenarios/${scenario.name}`}
          aria-label={`Change a copy: ${scenario.title}`}
        >
          Change a copy
        </a>
      </div>
    </li>
  );
}

function Naming({ from, usual, make, onClose }: Chosen & { onClose: () => void }) {
  const [title, setTitle] = useState("");
  const [making, setMaking] = useState(false);
  const [troubles, setTroubles] = useState<string[]>([]);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (making) return;
    setMaking(true);
    const made = await make(title.trim());
    setMaking(false);
    if (made.ok) location.assign(`/organiser/${made.id}`);
    else setTroubles(made.error.details ?? [made.error.message]);
  };
  return (
    <Dialog title={`Name your game of ${from}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label="The game's name (optional)"
          hint={usual}
          most={NAME_LENGTH}
          value={title}
          onChange={setTitle}
        />
        <p class="muted">
          It goes on the cards and the projector. Leave it empty to keep the scenario's title.
        </p>
        <Warnings of={troubles} />
        <button type="submit" class="primary" aria-disabled={making || undefined}>
          Make the game
        </button>
      </form>
    </Dialog>
  );
}

/** A ruleset's own scenario is its main one. */
function isMain(scenario: Scenario): boolean {
  return scenario.name === scenario.ruleset;
}

/** The game with most to choose from comes first. */
function byGame(scenarios: Scenario[]): [string, Scenario[]][] {
  const sorted = [...scenarios].sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
  return [...new Set(sorted.map((each) => each.ruleset_title))]
    .map((game): [string, Scenario[]] => [
      game,
      sorted.filter((each) => each.ruleset_title === game),
    ])
    .sort(([, a], [, b]) => b.length - a.length);
}

function sizeOf({ players, gms, minutes }: Scenario): string {
  const length = minutes ? `${span(minutes * 60_000)} of rounds` : "no timers";
  return `Cards for ${counted(players, "player")} · ${counted(gms, "GM")} · ${length}`;
}

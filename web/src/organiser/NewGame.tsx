import { useState } from "preact/hooks";
import { fetchJson, type Result, useFetch } from "../connection";
import { FilePicker } from "../features/media/UploadForm";
import { Button, Dialog, Flag, Section } from "../widgets";
import { NameField } from "../widgets/fields";
import { useForm } from "../widgets/forms";
import { counted, span } from "../widgets/words";
import { WITH_UPLOADS_MS } from "./editor/files";
import { type MadeGame, MadeWithWarnings } from "./editor/MadeWithWarnings";
import { RequestForm } from "./forms";
import type { ScenarioList, ScenarioSummary } from "./protocol";
import { Warnings } from "./widgets";
import "./scenarios.css";

/** A scenario that has been chosen, and waits for the game's name. */
interface Chosen {
  from: string;
  /** The name that the game gets if none is typed, where it is known. */
  usual?: string;
  make: (title: string) => Promise<Result<MadeGame>>;
}

const FROM_A_FILE = "Make a game from a scenario file";

export function NewGame() {
  const { data, error } = useFetch<ScenarioList>("/scenarios");
  const [chosen, choose] = useState<Chosen | null>(null);
  const [warned, setWarned] = useState<MadeGame>();
  return (
    <section class="stack">
      <h2>Choose a scenario</h2>
      <Warnings of={data?.left_out ?? [error]} />
      {!data && !error && <p class="empty">Reading the scenarios…</p>}
      {byGame(data?.scenarios ?? []).map(([game, scenarios]) => (
        <Section key={game} title={game}>
          <ul class="card list scenarios">
            {scenarios.map((each) => (
              <Listing key={each.name} of={each} onChoose={() => choose(bundled(each))} />
            ))}
          </ul>
        </Section>
      ))}
      <div class="row">
        <FilePicker label={FROM_A_FILE} onPick={(file) => choose(uploaded(file))} />
      </div>
      {chosen && <NameDialog {...chosen} onWarned={setWarned} onClose={() => choose(null)} />}
      {warned && <MadeWithWarnings {...warned} onClose={() => setWarned(undefined)} />}
    </section>
  );
}

export function bundled({ name, title: usual }: Pick<ScenarioSummary, "name" | "title">): Chosen {
  const make = (title: string) =>
    fetchJson<{ id: string }>("/games", { json: { scenario: name, title: title || null } });
  return { from: usual, usual, make };
}

function uploaded(file: File): Chosen {
  const query = (title: string) =>
    new URLSearchParams({ file: file.name, ...(title && { title }) });
  return {
    from: file.name,
    make: (title) => fetchJson(`/games?${query(title)}`, { file, timeoutMs: WITH_UPLOADS_MS }),
  };
}

function Listing({ of: scenario, onChoose }: { of: ScenarioSummary; onChoose: () => void }) {
  return (
    <li>
      <div class="grow stack tight">
        <div class="row scenario-head">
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

export function NameDialog(
  props: Chosen & { onWarned?: (made: MadeGame) => void; onClose: () => void },
) {
  const { from, usual, make, onWarned, onClose } = props;
  const [{ title }, field] = useForm({ title: "" });
  return (
    <Dialog title={`Name your game of ${from}`} onClose={onClose}>
      <RequestForm
        once
        submit="Make the game"
        send={() => make(title.trim())}
        warnings={(failure) => failure?.details ?? [failure?.message]}
        onDone={(made) =>
          onWarned && made.warnings?.length
            ? onWarned(made)
            : location.assign(`/organiser/${made.id}`)
        }
      >
        <NameField label="The game's name (optional)" hint={usual} {...field("title")} />
        <p class="muted">
          It goes on the cards and the projector. Leave it empty to keep the scenario's title.
        </p>
      </RequestForm>
    </Dialog>
  );
}

/** A ruleset's own scenario is its main one. */
function isMain(scenario: ScenarioSummary): boolean {
  return scenario.name === scenario.ruleset;
}

/** The game with most to choose from comes first. */
function byGame(scenarios: ScenarioSummary[]): [string, ScenarioSummary[]][] {
  const sorted = [...scenarios].sort((a, b) => Number(isMain(b)) - Number(isMain(a)));
  return [...new Set(sorted.map((each) => each.ruleset_title))]
    .map((game): [string, ScenarioSummary[]] => [
      game,
      sorted.filter((each) => each.ruleset_title === game),
    ])
    .sort(([, a], [, b]) => b.length - a.length);
}

function sizeOf({ players, gms, minutes }: ScenarioSummary): string {
  const length = minutes ? `${span(minutes * 60_000)} of rounds` : "no timers";
  return `Cards for ${counted(players, "player")} · ${counted(gms, "GM")} · ${length}`;
}

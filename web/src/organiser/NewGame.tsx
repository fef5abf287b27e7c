import { useState } from "preact/hooks";
import { fetchJson } from "../connection";
import { FilePicker } from "../features/media/UploadForm";
import { tr, trn } from "../i18n";
import { Button, Dialog, dotted, Flag, Link, Section, span } from "../widgets";
import { NameField, Select } from "../widgets/fields";
import { useForm } from "../widgets/forms";
import { WITH_UPLOADS_MS } from "./editor/files";
import { MadeWithWarnings } from "./editor/MadeWithWarnings";
import { RequestForm } from "./forms";
import { GameLanguage, LanguageField, languageAmong, Untranslated } from "./GameLanguage";
import { byId } from "./game";
import type { MadeGame, ScenarioLanguage, ScenarioList, ScenarioSummary } from "./protocol";
import { PageSection, Warnings } from "./widgets";
import "./scenarios.css";

/** A scenario that has been chosen, and waits for the game's name. */
interface Chosen {
  /** A bundled scenario, or a file. */
  source: ScenarioSummary | File;
  language?: string;
}

const FROM_A_FILE = tr("Make a game from a scenario file");

export function NewGame({ list: data, error }: { list?: ScenarioList; error?: string }) {
  const [chosen, choose] = useState<Chosen | null>(null);
  const [warned, setWarned] = useState<MadeGame>();
  return (
    <PageSection title={tr("Choose a scenario")}>
      <Warnings of={data?.left_out ?? [error]} />
      {!data && !error && <p class="empty">{tr("Reading the scenarios…")}</p>}
      {byGame(data?.scenarios ?? []).map(([game, scenarios]) => (
        <Scenarios key={game} game={game} scenarios={scenarios} onChoose={choose} />
      ))}
      <div class="row">
        <FilePicker label={FROM_A_FILE} onPick={(file) => choose({ source: file })} />
      </div>
      {chosen && (
        <NameDialog
          {...chosen}
          scenarios={data?.scenarios}
          onWarned={setWarned}
          onClose={() => choose(null)}
        />
      )}
      {warned && <MadeWithWarnings {...warned} onClose={() => setWarned(undefined)} />}
    </PageSection>
  );
}

/** Those of one ruleset, which all have the same languages. */
function Scenarios(props: {
  game: string;
  scenarios: ScenarioSummary[];
  onChoose: (chosen: Chosen) => void;
}) {
  const [chosen, choose] = useState<string>();
  const offered = props.scenarios[0]?.languages ?? [];
  const language = languageAmong(offered, chosen);
  return (
    <Section title={props.game}>
      <div class="scenarios-language">
        <LanguageField offered={offered} value={language} onChange={choose} />
      </div>
      <ul class="card list scenarios">
        {props.scenarios.map((source) => (
          <Listing
            key={source.name}
            of={source}
            language={byId(source.languages, language?.id)}
            onChoose={() => props.onChoose({ source, language: language?.id })}
          />
        ))}
      </ul>
    </Section>
  );
}

function makeGame(source: Chosen["source"], title: string, language?: string) {
  const named = { ...(title && { title }), ...(language && { language }) };
  if (!(source instanceof File)) {
    return fetchJson<MadeGame>("/games", { json: { scenario: source.name, ...named } });
  }
  const query = new URLSearchParams({ file: source.name, ...named });
  return fetchJson<MadeGame>(`/games?${query}`, { file: source, timeoutMs: WITH_UPLOADS_MS });
}

interface ListingProps {
  of: ScenarioSummary;
  language?: ScenarioLanguage;
  onChoose: () => void;
}

function Listing({ of: scenario, language, onChoose }: ListingProps) {
  const { title, blurb, factions } = language ?? scenario;
  const copy = `/organiser/scenarios/${scenario.name}?played_in=${language?.id ?? ""}`;
  return (
    <li>
      <div class="grow stack tight">
        <div class="row scenario-head">
          <h3>{title}</h3>
          <small class="muted">{sizeOf(scenario)}</small>
        </div>
        <p>{blurb}</p>
        <p class="row small banners">
          {factions.map((faction) => (
            <Flag key={faction.name} of={faction} />
          ))}
        </p>
        <Untranslated language={language} />
      </div>
      <div class="row">
        <Button class="primary" about={title} onClick={onChoose}>
          {tr("Make this game")}
        </Button>
        <Link class="plain" href={copy} about={title}>
          {tr("Change a copy")}
        </Link>
      </div>
    </li>
  );
}

interface DialogProps extends Chosen {
  /** All that there are, whose languages are offered for a file. */
  scenarios?: ScenarioSummary[];
  onWarned?: (made: MadeGame) => void;
  onClose: () => void;
}

export function NameDialog({ source, scenarios = [], onWarned, onClose, ...props }: DialogProps) {
  const [form, field] = useForm({ title: "", language: props.language ?? "" });
  const offered = source instanceof File ? [] : source.languages;
  const language = languageAmong(offered, form.language);
  const usual = language?.title;
  const known = new Map(scenarios.flatMap((s) => s.languages.map(({ id, name }) => [id, name])));
  return (
    <Dialog
      title={tr("Name your game of {scenario}", { scenario: usual ?? source.name })}
      onClose={onClose}
    >
      <RequestForm
        once
        submit={tr("Make the game")}
        send={() => makeGame(source, form.title.trim(), language?.id ?? form.language)}
        warnings={(failure) => failure?.details ?? [failure?.message]}
        onDone={(made) =>
          onWarned && made.warnings?.length
            ? onWarned(made)
            : location.assign(`/organiser/${made.id}`)
        }
      >
        <NameField label={tr("The game's name (optional)")} hint={usual} {...field("title")} />
        <p class="muted">
          {tr(
            "It goes on the cards and the projector. Leave it empty to keep the scenario's title.",
          )}
        </p>
        {source instanceof File ? (
          <>
            <Select
              label={tr("The game’s language")}
              none={tr("As the file says")}
              options={[...known]}
              {...field("language")}
            />
            {form.language && (
              <p class="muted small">
                {tr(
                  "The screens and rules are translated, but the story’s own text stays as written.",
                )}
              </p>
            )}
          </>
        ) : (
          <GameLanguage offered={offered} value={language} onChange={field("language").onChange} />
        )}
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
  return dotted(
    trn("Cards for {count} player", "Cards for {count} players", players),
    trn("{count} GM", "{count} GMs", gms),
    minutes ? tr("{time} of rounds", { time: span(minutes * 60_000) }) : tr("no timers"),
  );
}

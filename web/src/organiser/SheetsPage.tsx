import { useState } from "preact/hooks";
import { fetchJson, newId, useFetch } from "../connection";
import { FilePicker } from "../features/media/UploadForm";
import { tr, trc } from "../i18n";
import {
  Button,
  dateAndTime,
  dotted,
  Flag,
  Link,
  LinkButton,
  ListItem,
  Opener,
  Section,
  useCloseDialog,
} from "../widgets";
import { Select } from "../widgets/fields";
import { byId, useGamePage } from "./game";
import type { GameList, GameSummary, SheetSummary } from "./protocol";
import { Warnings } from "./widgets";

const MOST_BYTES = 1024 * 1024;

const TITLES: Record<string, string> = {
  crew: trc("sheets", "Crews"),
  character: trc("sheets", "Characters"),
  hunter: trc("sheets", "Hunters"),
};

export function sheetsTitle({ sheets_are: noun }: GameSummary): string {
  return TITLES[noun ?? ""] ?? trc("sheets", "Sheets");
}

/** The game's crews or characters: to print, to save, and to bring from another game. */
export function SheetsPage() {
  const { game, pdf, refresh: refreshGame } = useGamePage();
  const { data, error, refresh } = useSheets(game.id, 3_000);
  const sheets = data?.sheets ?? [];
  const printAll = sheets.some(({ made, in_play }) => made && in_play) && (
    <LinkButton href={pdf("sheets")}>{tr("Print them all")}</LinkButton>
  );
  const row = ({ id, name, about, faction, made, in_play }: SheetSummary) => {
    const side = byId(game.factions, faction);
    const notes = [
      id !== faction && side?.name,
      about || tr("Not made yet"),
      !in_play && tr("Has left"),
    ];
    const title = <strong>{id === faction ? <Flag of={side} /> : name}</strong>;
    return (
      <ListItem key={id} title={title} note={dotted(...notes)}>
        {made ? (
          <>
            <LinkButton href={pdf(`sheets/${id}`)} about={name}>
              {tr("Print")}
            </LinkButton>
            <Link
              href={`/api/v1/games/${game.id}/sheets/${id}.json`}
              download={`${name}.json`}
              about={name}
            >
              {tr("Save")}
            </Link>
          </>
        ) : (
          <Opener
            title={tr("Bring a sheet to {name}", { name })}
            about={dotted(name, notes[0])}
            verb={tr("Bring one in…")}
          >
            <Bring to={id} refresh={() => Promise.all([refresh(), refreshGame()])} />
          </Opener>
        )}
      </ListItem>
    );
  };
  return (
    <Section title={sheetsTitle(game)} aside={printAll}>
      <p class="muted">
        {tr(
          "Players make theirs on their phones. To go on with one from an earlier game, bring it in before they do. To go on with this same game another day, just pause it.",
        )}
      </p>
      <Warnings of={[error]} />
      <ul class="card list">{sheets.map(row)}</ul>
    </Section>
  );
}

function useSheets(game: string, pollMs?: number) {
  return useFetch<{ sheets: SheetSummary[] }>(`/games/${game}/sheets`, { pollMs });
}

function Bring({ to, refresh }: { to: string; refresh: () => Promise<unknown> }) {
  const { game } = useGamePage();
  const close = useCloseDialog();
  const games = (useFetch<GameList>("/games").data?.games ?? []).filter(
    (each) => each.ruleset === game.ruleset && each.id !== game.id && !each.rehearsal_of,
  );
  const [chosen, setChosen] = useState("");
  const [error, setError] = useState("");
  const from = chosen || games[0]?.id;

  const bring = async (file: unknown) => {
    const json = { id: newId(), type: "sheet.bring", to, file };
    const result = await fetchJson(`/games/${game.id}/commands`, { json });
    if (result.ok) await refresh().then(close);
    else setError(result.error.message);
  };
  const fromGame = async (sheet: string) => {
    const file = await fetchJson(`/games/${from}/sheets/${sheet}.json`);
    if (file.ok) await bring(file);
    else setError(file.error.message);
  };
  const fromFile = async (file: File) => {
    const read = file.size > MOST_BYTES ? null : await readJson(file);
    if (read && typeof read === "object" && !Array.isArray(read)) await bring(read);
    else setError(tr("That file is not a sheet saved by Roundkeeper."));
  };
  return (
    <>
      {from && (
        <>
          <Select
            label={tr("From a game on this server")}
            options={games.map(({ id, title, last_played }) => [
              id,
              `${title}, ${dateAndTime(last_played)}`,
            ])}
            value={from}
            onChange={setChosen}
          />
          <MadeSheets key={from} game={from} onPick={fromGame} />
        </>
      )}
      <FilePicker label={tr("From a saved file")} onPick={fromFile} />
      <Warnings of={[error]} />
    </>
  );
}

function MadeSheets({ game, onPick }: { game: string; onPick: (sheet: string) => void }) {
  const made = useSheets(game).data?.sheets.filter((sheet) => sheet.made);
  if (!made?.length)
    return <p class="empty">{made ? tr("None was made there.") : tr("Looking…")}</p>;
  return (
    <ul class="list">
      {made.map(({ id, name, about }) => (
        <ListItem key={id} title={name} note={about}>
          <Button class="primary" about={name} onClick={() => onPick(id)}>
            {tr("Bring")}
          </Button>
        </ListItem>
      ))}
    </ul>
  );
}

/** Notepad may have saved it again, as UTF-16 or with a byte order mark. */
async function readJson(file: File): Promise<unknown> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    return null;
  }
}

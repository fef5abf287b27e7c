import { useState } from "preact/hooks";
import { fetchJson, newId, useFetch } from "../connection";
import { FilePicker } from "../features/media/UploadForm";
import { Button, Flag, LinkButton, ListItem, Opener, Section, useCloseDialog } from "../widgets";
import { Select } from "../widgets/fields";
import { dateAndTime, titled } from "../widgets/words";
import { byId, useGamePage } from "./game";
import type { GameList, SheetSummary } from "./protocol";
import { Warnings } from "./widgets";

const MOST_BYTES = 1024 * 1024;

/** The game's crews or characters: to print, to save, and to bring from another game. */
export function SheetsPage() {
  const { game, pdf, refresh: refreshGame } = useGamePage();
  const { data, error, refresh } = useSheets(game.id, 3_000);
  const [sheets, noun] = [data?.sheets ?? [], game.sheets_are];
  const printAll = sheets.some(({ made, in_play }) => made && in_play) && (
    <LinkButton href={pdf("sheets")}>Print them all</LinkButton>
  );
  const row = ({ id, name, about, faction, made, in_play }: SheetSummary) => {
    const side = byId(game.factions, faction);
    const notes = [id !== faction && side?.name, about || "Not made yet", !in_play && "Has left"];
    const title = <strong>{id === faction ? <Flag of={side} /> : name}</strong>;
    return (
      <ListItem key={id} title={title} note={notes.filter(Boolean).join(" · ")}>
        {made ? (
          <>
            <LinkButton href={pdf(`sheets/${id}`)} aria-label={`Print ${name}`}>
              Print
            </LinkButton>
            <a
              class="button"
              href={`/api/v1/games/${game.id}/sheets/${id}.json`}
              download={`${name}.json`}
              aria-label={`Save ${name}`}
            >
              Save
            </a>
          </>
        ) : (
          <Opener
            title={`Bring a ${noun} to ${name}`}
            label={`Bring one in for ${name}${id === faction ? "" : ` of ${side?.name}`}`}
            button="Bring one in…"
          >
            <Bring to={id} refresh={() => Promise.all([refresh(), refreshGame()])} />
          </Opener>
        )}
      </ListItem>
    );
  };
  return (
    <Section title={`${titled(noun ?? "")}s`} aside={printAll}>
      <p class="muted">
        Players make theirs on their phones. To go on with a {noun} from an earlier game, bring it
        in before they do. To go on with this same game another day, just pause it.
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
    else setError(`That file is not a ${game.sheets_are} saved by Roundkeeper.`);
  };
  return (
    <>
      {from && (
        <>
          <Select
            label="From a game on this server"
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
      <FilePicker label="From a saved file" onPick={fromFile} />
      <Warnings of={[error]} />
    </>
  );
}

function MadeSheets({ game, onPick }: { game: string; onPick: (sheet: string) => void }) {
  const made = useSheets(game).data?.sheets.filter((sheet) => sheet.made);
  if (!made?.length) return <p class="empty">{made ? "None was made there." : "Looking…"}</p>;
  return (
    <ul class="list">
      {made.map(({ id, name, about }) => (
        <ListItem key={id} title={name} note={about}>
          <Button class="primary" label={`Bring ${name}`} onClick={() => onPick(id)}>
            Bring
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

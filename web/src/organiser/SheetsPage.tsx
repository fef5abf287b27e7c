import { useState } from "preact/hooks";
import { ask, newId } from "../connection/http";
import { FilePicker } from "../features/media/UploadForm";
import { Button } from "../widgets/buttons";
import { Section } from "../widgets/Card";
import { Opener } from "../widgets/Dialog";
import { Flag } from "../widgets/Emblem";
import { Select } from "../widgets/fields";
import { dateAndTime, titled } from "../widgets/words";
import { type Game, pdf } from "./game";
import type { Summary } from "./Home";
import type { PageProps } from "./page";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

interface Sheet {
  id: string;
  name: string;
  about: string;
  faction: string;
  made: boolean;
  in_play: boolean;
}

const REFRESH_MS = 3_000;
const MOST_BYTES = 1024 * 1024;

/** The game's crews or characters: to print, to save, and to bring from another game. */
export function SheetsPage({ game, paper, refresh: refreshGame }: PageProps) {
  const { answer, error, refresh } = useSheets(game.id, REFRESH_MS);
  const [sheets, noun] = [answer?.sheets ?? [], game.sheets_are];
  const printAll = sheets.some(({ made, in_play }) => made && in_play) && (
    <a class="button" href={pdf(game, "sheets", paper)} target="_blank" rel="noreferrer">
      Print them all
    </a>
  );
  const row = ({ id, name, about, faction, made, in_play }: Sheet) => {
    const side = game.factions.find((each) => each.id === faction);
    const notes = [id !== faction && side?.name, about || "Not made yet", !in_play && "Has left"];
    return (
      <li key={id}>
        <span class="grow">
          <strong>{id === faction ? <Flag of={side} /> : name}</strong>
          <small>{notes.filter(Boolean).join(" · ")}</small>
        </span>
        {made ? (
          <>
            <a
              class="button"
              href={pdf(game, `sheets/${id}`, paper)}
              target="_blank"
              rel="noreferrer"
              aria-label={`Print ${name}`}
            >
              Print
            </a>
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
            {(close) => (
              <Bring
                game={game}
                to={id}
                onDone={() => Promise.all([refresh(), refreshGame()]).then(close)}
              />
            )}
          </Opener>
        )}
      </li>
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

function useSheets(game: string, everyMs?: number) {
  return useAnswer<{ sheets: Sheet[] }>(`/games/${game}/sheets`, everyMs);
}

function Bring({ game, to, onDone }: { game: Game; to: string; onDone: () => unknown }) {
  const games = (useAnswer<{ games: Summary[] }>("/games").answer?.games ?? []).filter(
    (each) => each.ruleset === game.ruleset && each.id !== game.id && !each.rehearsal_of,
  );
  const [chosen, setChosen] = useState("");
  const [error, setError] = useState("");
  const from = chosen || games[0]?.id;
  const unreadable = `That file is not a ${game.sheets_are} saved by Roundkeeper.`;

  const bring = async (file: unknown) => {
    const json = { id: newId(), type: "sheet.bring", to, file };
    const reply = await ask(`/games/${game.id}/commands`, { json });
    if (reply.ok) onDone();
    else setError(reply.error.message);
  };
  const fromGame = async (sheet: string) => {
    const file = await ask(`/games/${from}/sheets/${sheet}.json`);
    if (file.ok) await bring(file);
    else setError(file.error.message);
  };
  const fromFile = async (file: File) => {
    const read = file.size > MOST_BYTES ? null : await readJson(file);
    if (read && typeof read === "object" && !Array.isArray(read)) await bring(read);
    else setError(unreadable);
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
          <Veterans key={from} game={from} onPick={fromGame} />
        </>
      )}
      <FilePicker label="From a saved file" onPick={fromFile}>
        From a saved file…
      </FilePicker>
      <Warnings of={[error]} />
    </>
  );
}

function Veterans({ game, onPick }: { game: string; onPick: (sheet: string) => void }) {
  const made = useSheets(game).answer?.sheets.filter((sheet) => sheet.made);
  if (!made?.length) return <p class="empty">{made ? "None was made there." : "Looking…"}</p>;
  return (
    <ul class="list">
      {made.map(({ id, name, about }) => (
        <li key={id}>
          <span class="grow">
            {name}
            <small>{about}</small>
          </span>
          <Button class="primary" label={`Bring ${name}`} onClick={() => onPick(id)}>
            Bring
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Notepad may have saved it again, as UTF-16 or with a mark at its start. */
async function readJson(file: File): Promise<unknown> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    return null;
  }
}

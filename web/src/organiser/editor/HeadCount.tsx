import { useMemo, useState } from "preact/hooks";
import { Button } from "../../widgets/buttons";
import { type Banner, Flag } from "../../widgets/Emblem";
import { Toggle } from "../../widgets/fields";
import { counted, span } from "../../widgets/words";
import { Warnings } from "../Warnings";
import { useEditor } from "./context";
import { numberIn } from "./inputs";
import type { Values } from "./shapes";
import { useAnswerTo } from "./useAnswerTo";

export interface Totals {
  players: number;
  gms: number;
  crews: number;
  rounds: number;
  minutes: number;
  scale: number;
  factions: (Banner & { id: string; crews: number[] })[];
  figures: { label: string; value: number }[];
}

interface Fitted {
  scenario: Values;
  comes_to: Totals;
  dropped: { name: string; mentioned: boolean }[];
}

export function inBrief({ players, gms, rounds, minutes }: Totals): string {
  const length = `${counted(rounds, "round")} ${minutes ? `in ${span(minutes * 60_000)}` : "with no timers"}`;
  return `${counted(players, "player")} · ${counted(gms, "GM")} · ${length}`;
}

export function HeadCount({ now }: { now: Totals }) {
  const [players, setPlayers] = useState("");
  const [gms, setGms] = useState("");
  const [keep, setKeep] = useState(false);
  const wanted = { players: numberIn(players), gms: numberIn(gms), keep_parts: keep };
  const done = () => {
    setPlayers("");
    setGms("");
    document.getElementById("head-count")?.focus();
  };
  return (
    <>
      <div class="settings">
        <div class="setting">
          <label for="head-count">Players</label>
          <input
            id="head-count"
            inputMode="numeric"
            autocomplete="off"
            placeholder={String(now.players)}
            value={players}
            onInput={(event) => setPlayers(digitsIn(event.currentTarget))}
          />
          <p class="field-notes muted">
            Count those who will come: empty seats scale the game too.
          </p>
        </div>
        <div class="setting">
          <label for="gm-count">GMs</label>
          <input
            id="gm-count"
            inputMode="numeric"
            autocomplete="off"
            placeholder="In proportion"
            value={gms}
            onInput={(event) => setGms(digitsIn(event.currentTarget))}
          />
          <p class="field-notes muted">Left empty, each GM has as many crews to rule on as now.</p>
        </div>
      </div>
      {wanted.players === undefined ? (
        <Comparison totals={[now]} />
      ) : (
        <Proposal now={now} {...wanted} setKeep={setKeep} onDone={done} />
      )}
    </>
  );
}

function Proposal(props: {
  now: Totals;
  players: unknown;
  gms: unknown;
  keep_parts: boolean;
  setKeep: (keep: boolean) => void;
  onDone: () => void;
}) {
  const { now, players, gms, keep_parts } = props;
  const { scenario, edit } = useEditor();
  const body = useMemo(
    () => ({ scenario, players, gms, keep_parts }),
    [scenario, players, gms, keep_parts],
  );
  const { answer, fresh } = useAnswerTo<Fitted>("/editor/scale", body);
  if (!answer?.ok) {
    return (
      <>
        <Warnings of={[answer?.error.message]} />
        <Comparison totals={[now]} />
      </>
    );
  }
  const { dropped, comes_to } = answer;
  const mentioned = dropped.filter((part) => part.mentioned).map((part) => part.name);
  const apply = () => {
    edit(answer.scenario);
    props.onDone();
  };
  return (
    <>
      <Comparison totals={[now, comes_to]} />
      {dropped.length > 0 && (
        <p>
          This takes out {counted(dropped.length, "named part")}, from the end of each faction:{" "}
          {dropped.map((part) => part.name).join(", ")}.
        </p>
      )}
      {mentioned.length > 0 && (
        <p>Other text still mentions {mentioned.join(", ")}. You may want to reword it.</p>
      )}
      {(dropped.length > 0 || keep_parts) && (
        <Toggle
          label="Keep every named part, as a spare seat"
          value={keep_parts}
          onChange={props.setKeep}
        />
      )}
      <div class="row">
        <Button class="primary" off={!fresh} onClick={apply}>
          Scale it to {counted(comes_to.players, "player")}
        </Button>
      </div>
    </>
  );
}

function Comparison({ totals }: { totals: [Totals, ...Totals[]] }) {
  const [now] = totals;
  const row = (label: string | Banner, read: (each: Totals) => unknown) => (
    <tr>
      <th scope="row">{typeof label === "string" ? label : <Flag of={label} />}</th>
      {totals.map((each, index) => (
        <td key={index} class={read(each) === read(now) ? "" : "differs"}>
          {String(read(each) ?? "")}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="comparison">
      <thead>
        <tr>
          <th scope="col">It comes to</th>
          {totals.map((_, index) => (
            <th key={index} scope="col">
              {index ? "Scaled" : "Now"}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row("Players’ seats", (each) => each.players)}
        {row("GMs", (each) => each.gms)}
        {row("Crews", (each) => each.crews)}
        {now.factions.map((faction, index) =>
          row(faction, (each) => seating(each.factions[index]?.crews ?? [])),
        )}
        {row("Threats are scaled", (each) => `× ${Number(each.scale.toFixed(1))}`)}
        {now.figures.map(({ label }, index) => row(label, (each) => each.figures[index]?.value))}
      </tbody>
    </table>
  );
}

function digitsIn(input: HTMLInputElement): string {
  input.value = input.value.replace(/\D/g, "").slice(0, 6);
  return input.value;
}

function seating(crews: number[]): string {
  const players = crews.reduce((sum, size) => sum + size, 0);
  return crews.length > 1 ? `${players}, in ${crews.length} crews` : String(players);
}

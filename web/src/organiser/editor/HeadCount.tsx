import { useMemo } from "preact/hooks";
import { useFetch } from "../../connection";
import { type Banner, Button, Flag, Table } from "../../widgets";
import { type FieldProps, Toggle } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { counted, span } from "../../widgets/words";
import { Warnings } from "../widgets";
import { AS_TYPED, useEditor } from "./context";
import { numberIn } from "./inputs";
import type { Fitted, Totals } from "./protocol";

export function inBrief({ players, gms, rounds, minutes }: Totals): string {
  const length = `${counted(rounds, "round")} ${minutes ? `in ${span(minutes * 60_000)}` : "with no timers"}`;
  return `${counted(players, "player")} · ${counted(gms, "GM")} · ${length}`;
}

export function HeadCount({ now }: { now: Totals }) {
  const [wanted, field, set] = useForm({ players: "", gms: "", keep: false });
  const done = () => {
    set({ players: "", gms: "" });
    document.getElementById("head-count")?.focus();
  };
  return (
    <>
      <div class="settings">
        <CountField
          id="head-count"
          label="Players"
          hint={String(now.players)}
          {...field("players")}
        >
          Count those who will come: empty seats scale the game too.
        </CountField>
        <CountField id="gm-count" label="GMs" hint="In proportion" {...field("gms")}>
          Left empty, each GM has as many crews to rule on as now.
        </CountField>
      </div>
      {wanted.players ? (
        <Proposal now={now} {...wanted} setKeep={field("keep").onChange} onDone={done} />
      ) : (
        <Comparison totals={[now]} />
      )}
    </>
  );
}

function CountField(props: FieldProps<string> & { id: string; hint: string; children: string }) {
  return (
    <div class="setting">
      <label for={props.id}>{props.label}</label>
      <input
        id={props.id}
        inputMode="numeric"
        autocomplete="off"
        placeholder={props.hint}
        value={props.value ?? ""}
        onInput={(event) => props.onChange(digitsIn(event.currentTarget))}
      />
      <p class="field-notes muted">{props.children}</p>
    </div>
  );
}

function Proposal(props: {
  now: Totals;
  players: string;
  gms: string;
  keep: boolean;
  setKeep: (keep: boolean) => void;
  onDone: () => void;
}) {
  const { now, players, gms, keep } = props;
  const { scenario, edit } = useEditor();
  const json = useMemo(
    () => ({ scenario, players: numberIn(players), gms: numberIn(gms), keep_parts: keep }),
    [scenario, players, gms, keep],
  );
  const { result, error, busy } = useFetch<Fitted>("/editor/scale", { json, ...AS_TYPED });
  if (!result?.ok) {
    return (
      <>
        <Warnings of={[error]} />
        <Comparison totals={[now]} />
      </>
    );
  }
  const { dropped, comes_to } = result;
  const mentioned = dropped.filter((part) => part.mentioned).map((part) => part.name);
  const apply = () => {
    edit(result.scenario);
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
      {(dropped.length > 0 || keep) && (
        <Toggle
          label="Keep every named part, as a spare seat"
          value={keep}
          onChange={props.setKeep}
        />
      )}
      <div class="row">
        <Button class="primary" off={busy} onClick={apply}>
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
    <Table
      class="comparison"
      headings={["It comes to", ...totals.map((_, index) => (index ? "Scaled" : "Now"))]}
    >
      {row("Players’ seats", (each) => each.players)}
      {row("GMs", (each) => each.gms)}
      {row("Crews", (each) => each.crews)}
      {now.factions.map((faction, index) =>
        row(faction, (each) => seating(each.factions[index]?.crews ?? [])),
      )}
      {row("Threats are scaled", (each) => `× ${Number(each.scale.toFixed(1))}`)}
      {now.figures.map(({ label }, index) => row(label, (each) => each.figures[index]?.value))}
    </Table>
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

import { useMemo } from "preact/hooks";
import { useFetch } from "../../connection";
import { number, tr, trn } from "../../i18n";
import { type Banner, Button, dotted, Flag, span, Table } from "../../widgets";
import { type FieldProps, Toggle } from "../../widgets/fields";
import { type FormState, useForm } from "../../widgets/forms";
import { Warnings } from "../widgets";
import { AS_TYPED, useEditor } from "./context";
import { numberIn } from "./inputs";
import type { Fitted, Totals } from "./protocol";

export function inBrief({ players, gms, rounds, minutes }: Totals): string {
  const time = span(minutes * 60_000);
  return dotted(
    trn("{count} player", "{count} players", players),
    trn("{count} GM", "{count} GMs", gms),
    minutes
      ? trn("{count} round in {time}", "{count} rounds in {time}", rounds, { time })
      : trn("{count} round with no timers", "{count} rounds with no timers", rounds),
  );
}

export function HeadCount({ now }: { now: Totals }) {
  const form = useForm({ players: "", gms: "", keep: false });
  const [{ players }, field] = form;
  return (
    <>
      <div class="settings">
        <CountField
          id="head-count"
          label={tr("Players")}
          hint={String(now.players)}
          {...field("players")}
        >
          {tr("Count those who will come: empty seats scale the game too.")}
        </CountField>
        <CountField id="gm-count" label={tr("GMs")} hint={tr("In proportion")} {...field("gms")}>
          {tr("Left empty, each GM has as many crews to rule on as now.")}
        </CountField>
      </div>
      {players ? <Proposal now={now} form={form} /> : <Comparison totals={[now]} />}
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

type CountForm = FormState<{ players: string; gms: string; keep: boolean }>;

function Proposal({ now, form }: { now: Totals; form: CountForm }) {
  const [{ players, gms, keep }, field, set] = form;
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
    set({ players: "", gms: "" });
    document.getElementById("head-count")?.focus();
  };
  return (
    <>
      <Comparison totals={[now, comes_to]} />
      {dropped.length > 0 && (
        <p>
          {trn(
            "This takes out {count} named part, from the end of each faction: {parts}.",
            "This takes out {count} named parts, from the end of each faction: {parts}.",
            dropped.length,
            { parts: dropped.map((part) => part.name).join(", ") },
          )}
        </p>
      )}
      {mentioned.length > 0 && (
        <p>
          {tr("Other text still mentions {parts}. You may want to reword it.", {
            parts: mentioned.join(", "),
          })}
        </p>
      )}
      {(dropped.length > 0 || keep) && (
        <Toggle label={tr("Keep every named part, as a spare seat")} {...field("keep")} />
      )}
      <div class="row">
        <Button class="primary" off={busy} onClick={apply}>
          {trn("Scale it to {count} player", "Scale it to {count} players", comes_to.players)}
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
          {shown(read(each))}
        </td>
      ))}
    </tr>
  );
  return (
    <Table
      class="comparison"
      headings={[
        tr("It comes to"),
        ...totals.map((_, index) => (index ? tr("Scaled") : tr("Now"))),
      ]}
    >
      {row(tr("Players’ seats"), (each) => each.players)}
      {row(tr("GMs"), (each) => each.gms)}
      {row(tr("Crews"), (each) => each.crews)}
      {now.factions.map((faction, index) =>
        row(faction, (each) => seating(each.factions[index]?.crews ?? [])),
      )}
      {row(
        tr("Threats are scaled"),
        (each) => `× ${number(each.scale, { maximumFractionDigits: 1 })}`,
      )}
      {now.figures.map(({ label }, index) => row(label, (each) => each.figures[index]?.value))}
    </Table>
  );
}

function shown(value: unknown): string {
  return typeof value === "number" ? number(value) : String(value ?? "");
}

function digitsIn(input: HTMLInputElement): string {
  input.value = input.value.replace(/\D/g, "").slice(0, 6);
  return input.value;
}

function seating(crews: number[]): string {
  const players = crews.reduce((sum, size) => sum + size, 0);
  return crews.length > 1
    ? trn("{players}, in {count} crew", "{players}, in {count} crews", crews.length, { players })
    : number(players);
}

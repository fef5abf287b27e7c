/** Starts a club's own game in the editor, from a blank or from a template. */

import { EMBLEMS, fetchJson, newId } from "../connection";
import { tr, trc } from "../i18n";
import { Card, Link, Opener } from "../widgets";
import { NameField, TextField } from "../widgets/fields";
import { useForm } from "../widgets/forms";
import { COLOURS } from "./editor/blanks";
import { idBesides } from "./editor/references";
import { RequestForm } from "./forms";
import { languageAmong } from "./GameLanguage";
import type { ScenarioSummary } from "./protocol";

const RULESET = "custom";
const USUAL_FACTIONS = [trc("a faction’s name", "Orange"), trc("a faction’s name", "Mint")];
const PLAYERS_EACH = 4;
const FACTION_IDS = { noun: "faction", reserved: ["actor", "target", "everyone"] };

export function OwnGame({ scenarios }: { scenarios: ScenarioSummary[] }) {
  const templates = scenarios.filter((each) => each.ruleset === RULESET);
  return (
    <Card kicker={tr("When you are ready")} title={tr("Run your club’s own game")}>
      <p class="muted grow">
        {tr(
          "Write your rules in forms, with no code: the numbers that teams hold, what players can do, and how a turn goes.",
        )}
      </p>
      <Opener wide title={tr("Start a game of your own")}>
        <div class="tiles">
          <Blank language={languageAmong(templates[0]?.languages ?? [])?.id} />
          <Templates templates={templates} />
        </div>
      </Opener>
    </Card>
  );
}

function Templates({ templates }: { templates: ScenarioSummary[] }) {
  return (
    <section class="stack tight">
      <h3>{tr("From a template")}</h3>
      <ul class="list">
        {templates.map(({ name, title, blurb }) => (
          <li key={name}>
            <p class="grow">
              <strong>{title}</strong> <small class="subtext">{blurb}</small>
            </p>
            <Link href={`/organiser/scenarios/${name}`} about={title}>
              {trc("a template", "Use")}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Blank({ language }: { language?: string }) {
  const [form, field] = useForm({ id: newId(), title: "", factions: "", players: "" });
  const typed = form.factions.split(/[\n,]/).map((name) => name.trim());
  const names = typed.some(Boolean) ? typed.filter(Boolean) : USUAL_FACTIONS;
  const usual = PLAYERS_EACH * names.length;
  const players = Math.max(names.length, Number.parseInt(form.players, 10) || usual);
  const scenario = {
    ...blank(form.title.trim() || tr("Our game"), names, players),
    ...(language !== "en" && { language }),
  };
  return (
    <section class="stack tight">
      <h3>{tr("From a blank")}</h3>
      <RequestForm
        once
        submit={tr("Start from a blank")}
        send={() =>
          fetchJson(`/editor/drafts/${form.id}`, {
            method: "PUT",
            json: { scenario, revision: form.id },
          })
        }
        onDone={() => location.assign(`/organiser/scenarios/${form.id}`)}
      >
        <NameField label={tr("The game’s name")} hint={tr("Our game")} {...field("title")} />
        <TextField
          long
          label={tr("Its factions, with commas between")}
          hint={USUAL_FACTIONS.join(", ")}
          {...field("factions")}
        />
        <TextField
          label={tr("Players in all")}
          hint={String(usual)}
          most={4}
          {...field("players")}
        />
      </RequestForm>
    </section>
  );
}

/** It can be played as it stands: talks, then written orders that the GMs rule on. */
function blank(title: string, names: string[], players: number) {
  const [colours, emblems, taken] = [Object.keys(COLOURS), Object.keys(EMBLEMS), new Set<string>()];
  const factions = names.map((name, index) => {
    const id = idBesides(taken, FACTION_IDS, name);
    taken.add(id);
    return {
      id,
      name,
      colour: colours[index % colours.length],
      emblem: emblems[index % emblems.length],
      extra_seats: Math.ceil((players - index) / names.length),
    };
  });
  return {
    format: 1,
    ruleset: RULESET,
    title,
    factions,
    seasons: [{ rounds: 4 }],
    phases: { talks: { minutes: 15 }, orders: { minutes: 5 } },
    actions: [{ id: "written-order", name: tr("Written order"), writing: true, resolve: "sealed" }],
    endings: [{ id: "the-end", title: tr("The end"), text: tr("Thank you for playing.") }],
  };
}

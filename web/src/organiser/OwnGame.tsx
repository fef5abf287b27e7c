/** Starts a club's own game in the editor, from a blank or from a template. */

import { EMBLEMS, fetchJson, newId, useFetch } from "../connection";
import { Card, Opener } from "../widgets";
import { NameField, TextField } from "../widgets/fields";
import { useForm } from "../widgets/forms";
import { COLOURS } from "./editor/blanks";
import { idBesides } from "./editor/references";
import { RequestForm } from "./forms";
import type { ScenarioList } from "./protocol";

const RULESET = "custom";
const USUAL_FACTIONS = ["Orange", "Mint"];
const PLAYERS_EACH = 4;
const FACTION_IDS = { noun: "faction", reserved: ["actor", "target", "everyone"] };

export function OwnGame() {
  return (
    <Card kicker="When you are ready" title="Run your club’s own game">
      <p class="muted grow">
        Write your rules in forms, with no code: the numbers that teams hold, what players can do,
        and how a turn goes.
      </p>
      <Opener wide title="Start a game of your own">
        <div class="tiles">
          <Blank />
          <Templates />
        </div>
      </Opener>
    </Card>
  );
}

function Templates() {
  const { data } = useFetch<ScenarioList>("/scenarios");
  const templates = data?.scenarios.filter((each) => each.ruleset === RULESET) ?? [];
  return (
    <section class="stack tight">
      <h3>From a template</h3>
      <ul class="list">
        {templates.map(({ name, title, blurb }) => (
          <li key={name}>
            <p class="grow">
              <strong>{title}</strong> <small class="subtext">{blurb}</small>
            </p>
            <a class="button" href={`/organiser/scenarios/${name}`} aria-label={`Use ${title}`}>
              Use
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Blank() {
  const [form, field] = useForm({ id: newId(), title: "", factions: "", players: "" });
  const typed = form.factions.split(/[\n,]/).map((name) => name.trim());
  const names = typed.some(Boolean) ? typed.filter(Boolean) : USUAL_FACTIONS;
  const usual = PLAYERS_EACH * names.length;
  const players = Math.max(names.length, Number.parseInt(form.players, 10) || usual);
  const scenario = blank(form.title.trim() || "Our game", names, players);
  return (
    <section class="stack tight">
      <h3>From a blank</h3>
      <RequestForm
        once
        submit="Start from a blank"
        send={() =>
          fetchJson(`/editor/drafts/${form.id}`, {
            method: "PUT",
            json: { scenario, revision: form.id },
          })
        }
        onDone={() => location.assign(`/organiser/scenarios/${form.id}`)}
      >
        <NameField label="The game’s name" hint="Our game" {...field("title")} />
        <TextField
          long
          label="Its factions, with commas between"
          hint={USUAL_FACTIONS.join(", ")}
          {...field("factions")}
        />
        <TextField label="Players in all" hint={String(usual)} most={4} {...field("players")} />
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
    seasons: [{ name: "The game", rounds: 4 }],
    phases: { talks: { minutes: 15 }, orders: { minutes: 5 } },
    actions: [{ id: "written-order", name: "Written order", writing: true, resolve: "sealed" }],
    endings: [{ id: "the-end", title: "The end", text: "Thank you for playing." }],
  };
}

import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { CommandButton, Confirm, Flag, Icon, Opener } from "../../widgets";
import { NameField, TextField } from "../../widgets/fields";
import { CommandForm, useForm } from "../../widgets/forms";
import { byName, includesText } from "../../widgets/words";
import { Belongings } from "../cast/Belongings";
import { FactionChoice } from "../factions/FactionChoice";
import { RoomOpener } from "../rooms/RoomControls";
import { Connected } from "./Connected";

type Seat = Kinds["seat"];

const FEW = 15;

export function People() {
  const { records, presence, seat: own } = useClient();
  const [sought, setSought] = useState("");
  const everyone = records.seats();
  const seats = everyone.filter(({ name, part, faction }) =>
    includesText([name, part, records.get("faction", faction)?.name].join(" "), sought),
  );
  seats.sort(byName);
  const group = (faction: string | null) => (
    <ul class="list">
      {seats
        .filter((seat) => seat.faction === faction)
        .map((seat) => (
          <li key={seat.id}>
            <span class="grow">
              <bdi>{seat.name}</bdi>{" "}
              {seat.status !== "playing" && (
                <span class="chip">
                  {seat.status === "waiting" ? tr("Waiting") : tr("Watching")}
                </span>
              )}
              {seat.part && seat.part !== seat.name && (
                <small>{tr("as {part}", { part: seat.part })}</small>
              )}
            </span>
            <Connected devices={presence.seats[seat.id] ?? 0} />
            {seat.role !== "gm" && (
              <a
                class="button plain"
                href={`/seat/${own}/as/${seat.id}`}
                target="_blank"
                rel="noopener"
                title={tr("See as {name}", { name: seat.name })}
              >
                <Icon name="eye" />
                <span class="unseen">{tr("See as {name}", { name: seat.name })}</span>
              </a>
            )}
            {seat.role === "screen" && <RoomOpener seat={seat} />}
            {seat.role === "player" && (
              <Opener class="plain small" title={seat.name} verb={tr("Manage")}>
                <Manage seat={seat} />
              </Opener>
            )}
          </li>
        ))}
    </ul>
  );
  return (
    <>
      {everyone.length > FEW && (
        <TextField
          label={tr("Find a name, a part or a faction")}
          value={sought}
          onChange={setSought}
        />
      )}
      {records
        .all("faction")
        .filter(({ id }) => seats.some((seat) => seat.faction === id))
        .map((faction) => (
          <div key={faction.id}>
            <h2 class="group">
              <Flag of={faction} />
            </h2>
            {group(faction.id)}
          </div>
        ))}
      <div>
        <h2 class="group">{tr("GMs and screens")}</h2>
        {group(null)}
      </div>
    </>
  );
}

function Manage({ seat }: { seat: Seat }) {
  const { records } = useClient();
  const [{ name, moveTo }, field] = useForm({ name: seat.name, moveTo: seat.faction });
  const part = records.get("part", seat.id);
  const watching = seat.status === "watching";
  return (
    <>
      {part && (
        <p>
          <strong>{part.name}.</strong> {part.about}{" "}
          <span class="muted">{tr("Goal: {text}", { text: part.goal })}</span>
        </p>
      )}
      {part?.public && <p class="muted">{tr("Everyone knows: {text}", { text: part.public })}</p>}
      <Belongings seat={seat.id} />
      <CommandForm
        command={name.trim() && name !== seat.name && { type: "seat.rename", seat: seat.id, name }}
        staysOpen
        submit={tr("Rename")}
      >
        <NameField label={tr("Name")} {...field("name")} />
      </CommandForm>
      <CommandForm
        command={
          moveTo && moveTo !== seat.faction && { type: "seat.move", seat: seat.id, faction: moveTo }
        }
        submit={tr("Move them")}
      >
        <FactionChoice label={tr("Faction")} {...field("moveTo")} />
      </CommandForm>
      <div class="row fill">
        <CommandButton closes command={{ type: "seat.watch", seat: seat.id, watching: !watching }}>
          {watching ? tr("Let them play") : tr("Make watch-only")}
        </CommandButton>
        <Confirm
          class="grave"
          question={tr("Revoke {name}’s card?", { name: seat.name })}
          loses={tr("It stops working at once, and for good.")}
          yes={tr("Revoke it")}
          command={{ type: "seat.revoke", seat: seat.id }}
        >
          {tr("Revoke card…")}
        </Confirm>
      </div>
    </>
  );
}

import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { CommandButton, Confirm, Flag, Icon, LinkButton, ListItem, Opener } from "../../widgets";
import { NameField, TextField } from "../../widgets/fields";
import { CommandForm, useForm } from "../../widgets/forms";
import { byName, includesText } from "../../widgets/words";
import { Belongings } from "../cast/Belongings";
import { FactionChoice } from "../factions/FactionChoice";
import { RoomOpener } from "../rooms/RoomControls";
import { Connected } from "./Connected";
import { asPart } from "./Teammates";

type Seat = Kinds["seat"];

const FEW = 15;

export function People() {
  const { records } = useClient();
  const [sought, setSought] = useState("");
  const everyone = records.seats();
  const seats = everyone.filter(({ name, part, faction }) =>
    includesText([name, part, records.nameOf("faction", faction)].join(" "), sought),
  );
  seats.sort(byName);
  const group = (faction: string | null) => (
    <ul class="list">
      {seats
        .filter((seat) => seat.faction === faction)
        .map((seat) => (
          <Row key={seat.id} seat={seat} />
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

function Row({ seat }: { seat: Seat }) {
  const { presence, me } = useClient();
  const { id, name, role, status } = seat;
  const seeAs = tr("See as {name}", { name });
  const chip = status !== "playing" && (
    <span class="chip">{status === "waiting" ? tr("Waiting") : tr("Watching")}</span>
  );
  return (
    <ListItem title={<bdi>{name}</bdi>} beside={chip} note={asPart(seat)}>
      <Connected devices={presence.seats[id] ?? 0} />
      {role !== "gm" && (
        <LinkButton class="plain" href={`/seat/${me.id}/as/${id}`} title={seeAs}>
          <Icon name="eye" />
          <span class="unseen">{seeAs}</span>
        </LinkButton>
      )}
      {role === "screen" && <RoomOpener seat={seat} />}
      {role === "player" && (
        <Opener class="plain small" title={name} verb={tr("Manage")}>
          <Manage seat={seat} />
        </Opener>
      )}
    </ListItem>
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

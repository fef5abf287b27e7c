import { useState } from "preact/hooks";
import { counted, includesText, LinkButton, Opener, useCloseDialog } from "../../widgets";
import { Choice, NameField, optionsIn, Select } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { AdminCommandForm } from "../forms";
import { cardUrl, useGamePage } from "../game";
import { PrintLink } from "../print/PrintLink";
import type { Look, SeatDetail } from "../protocol";
import { QrCode } from "../widgets";

const STAFF_ROLES = optionsIn({ gm: "GM", screen: "Projector" });

/** The seats whose name or part has this text in it. */
export function named<T extends Pick<SeatDetail, "name" | "part">>(seats: T[], sought: string) {
  return seats.filter(({ name, part }) => includesText(`${name} ${part ?? ""}`, sought));
}

export function AddSeat({ faction }: { faction: string | null }) {
  const [seat, field] = useForm({
    name: "",
    role: (faction ? "player" : "gm") as SeatDetail["role"],
  });
  return (
    <AdminCommandForm command={{ type: "seat.add", ...seat, faction }} submit="Add it">
      <NameField label="Name" {...field("name")} />
      {!faction && <Choice label="Role" options={STAFF_ROLES} {...field("role")} />}
    </AdminCommandForm>
  );
}

/** A seat's card, and all that can be done to the seat. */
export function SeatCard({ seat }: { seat: SeatDetail }) {
  const { game } = useGamePage();
  const close = useCloseDialog();
  const [name, setName] = useState(seat.name);
  return (
    <>
      <QrCode
        path={`/games/${game.id}/seats/${seat.id}/qr.svg?card=${seat.reissued}`}
        alt={`The QR code of ${seat.name}’s card`}
      />
      <p>
        {seat.reissued ? "New code" : "Code"}: <span class="printed">{seat.code}</span>
      </p>
      <div class="pairs">
        <LinkButton href={cardUrl(seat)}>Open as them</LinkButton>
        <PrintLink file="cards" query={`&seat=${seat.id}`} text="Print this card" />
      </div>
      <AdminCommandForm command={{ type: "seat.rename", seat: seat.id, name }} submit="Rename">
        <NameField label="Name" value={name} onChange={setName} />
      </AdminCommandForm>
      {seat.faction && game.factions.length > 1 && (
        <Opener title={`Move ${seat.name}`} button="Move…">
          <MoveSeat seat={seat} onDone={close} />
        </Opener>
      )}
      <NewCard seat={seat} onHandedTo={setName} />
      <Opener class="grave" title={`Revoke ${seat.name}’s card?`} button="Revoke card…">
        <AdminCommandForm
          command={{ type: "seat.revoke", seat: seat.id }}
          submit="Revoke it"
          look="grave"
          onDone={close}
        >
          <p>It stops working at once, and for good.</p>
        </AdminCommandForm>
      </Opener>
    </>
  );
}

/** A choice of the faction to join, with each one's size. It starts on the smallest. */
export function useFactionField(factions: Look[], seats: { faction: string | null }[]) {
  const size = (faction: string) => seats.filter((seat) => seat.faction === faction).length;
  const [faction, setFaction] = useState(
    () => [...factions].sort((one, other) => size(one.id) - size(other.id))[0]?.id ?? "",
  );
  const options = factions.map(({ id, name }) => ({
    id,
    name: `${name} (${counted(size(id), "seat")})`,
  }));
  const field = (
    <Select label="They join" options={options} value={faction} onChange={setFaction} />
  );
  return { faction, field };
}

function MoveSeat({ seat, onDone }: { seat: SeatDetail; onDone: () => void }) {
  const { game } = useGamePage();
  const others = game.factions.filter(({ id }) => id !== seat.faction);
  const { faction, field } = useFactionField(others, game.seats);
  return (
    <AdminCommandForm
      command={{ type: "seat.move", seat: seat.id, faction }}
      submit="Move them"
      onDone={onDone}
    >
      {field}
      <p>
        They keep their part, and their card still works. A printed card will show the old faction
        until you print it again.
      </p>
    </AdminCommandForm>
  );
}

interface NewCardProps {
  seat: { id: string; name: string };
  onHandedTo?: (name: string) => void;
}

/** The two ways to give a seat a new card. */
export function NewCard({ seat, onHandedTo }: NewCardProps) {
  return (
    <div class="pairs">
      <Opener title={`Replace ${seat.name}’s card?`} button="Card lost…">
        <AdminCommandForm
          command={{ type: "seat.reissue", seat: seat.id }}
          submit="Give them a new card"
        >
          <p>
            The old card stops at once, on every phone that has it open. They keep their seat, and
            scan the new code from this screen or from a fresh print.
          </p>
        </AdminCommandForm>
      </Opener>
      <Opener title={`Hand ${seat.name}’s seat to someone else`} button="Hand on…">
        <HandOn seat={seat} onHandedTo={onHandedTo} />
      </Opener>
    </div>
  );
}

function HandOn({ seat, onHandedTo }: NewCardProps) {
  const [name, setName] = useState("");
  return (
    <AdminCommandForm
      command={{ type: "seat.reissue", seat: seat.id, name }}
      submit="Hand it on"
      onDone={() => onHandedTo?.(name.trim())}
    >
      <p>
        They get the seat’s part, goal and notes, and a new code. {seat.name}’s card stops working.
      </p>
      <NameField label="Who takes it" value={name} onChange={setName} />
    </AdminCommandForm>
  );
}

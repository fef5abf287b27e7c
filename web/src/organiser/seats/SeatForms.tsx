import { useState } from "preact/hooks";
import { rich, tr, trc } from "../../i18n";
import { includesText, LinkButton, Opener, useCloseDialog } from "../../widgets";
import { Choice, NameField, optionsIn, Select } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { AdminCommandForm } from "../forms";
import { cardUrl, useGamePage } from "../game";
import { PrintLink } from "../print/PrintLink";
import type { Look, SeatDetail } from "../protocol";
import { QrCode } from "../widgets";
import { seatCount } from "../words";

const STAFF_ROLES = optionsIn({ gm: tr("GM"), screen: tr("Projector") });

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
    <AdminCommandForm command={{ type: "seat.add", ...seat, faction }} submit={tr("Add it")}>
      <NameField label={tr("Name")} {...field("name")} />
      {!faction && (
        <Choice label={trc("of a seat", "Role")} options={STAFF_ROLES} {...field("role")} />
      )}
    </AdminCommandForm>
  );
}

/** A seat's card, and all that can be done to the seat. */
export function SeatCard({ seat }: { seat: SeatDetail }) {
  const { game } = useGamePage();
  const close = useCloseDialog();
  const [name, setName] = useState(seat.name);
  const code = <span class="printed">{seat.code}</span>;
  return (
    <>
      <QrCode
        path={`/games/${game.id}/seats/${seat.id}/qr.svg?card=${seat.reissued}`}
        alt={tr("The QR code of {name}’s card", { name: seat.name })}
      />
      <p>{seat.reissued ? rich("New code: {code}", { code }) : rich("Code: {code}", { code })}</p>
      <div class="pairs">
        <LinkButton href={cardUrl(seat)}>{tr("Open as them")}</LinkButton>
        <PrintLink file="cards" query={`&seat=${seat.id}`} text={tr("Print this card")} />
      </div>
      <AdminCommandForm
        command={{ type: "seat.rename", seat: seat.id, name }}
        submit={tr("Rename")}
      >
        <NameField label={tr("Name")} value={name} onChange={setName} />
      </AdminCommandForm>
      {seat.faction && game.factions.length > 1 && (
        <Opener title={tr("Move {name}", { name: seat.name })} button={tr("Move…")}>
          <MoveSeat seat={seat} onDone={close} />
        </Opener>
      )}
      <NewCard seat={seat} onHandedTo={setName} />
      <Opener
        class="grave"
        title={tr("Revoke {name}’s card?", { name: seat.name })}
        button={tr("Revoke card…")}
      >
        <AdminCommandForm
          command={{ type: "seat.revoke", seat: seat.id }}
          submit={tr("Revoke it")}
          look="grave"
          onDone={close}
        >
          <p>{tr("It stops working at once, and for good.")}</p>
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
    name: `${name} (${seatCount(size(id))})`,
  }));
  const field = (
    <Select label={tr("They join")} options={options} value={faction} onChange={setFaction} />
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
      submit={tr("Move them")}
      onDone={onDone}
    >
      {field}
      <p>
        {tr(
          "They keep their part, and their card still works. A printed card will show the old faction until you print it again.",
        )}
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
      <Opener title={tr("Replace {name}’s card?", { name: seat.name })} button={tr("Card lost…")}>
        <AdminCommandForm
          command={{ type: "seat.reissue", seat: seat.id }}
          submit={tr("Give them a new card")}
        >
          <p>
            {tr(
              "The old card stops at once, on every phone that has it open. They keep their seat, and scan the new code from this screen or from a fresh print.",
            )}
          </p>
        </AdminCommandForm>
      </Opener>
      <Opener
        title={tr("Hand {name}’s seat to someone else", { name: seat.name })}
        button={tr("Hand on…")}
      >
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
      submit={tr("Hand it on")}
      onDone={() => onHandedTo?.(name.trim())}
    >
      <p>
        {tr(
          "They get the seat’s part, goal and notes, and a new code. {name}’s card stops working.",
          { name: seat.name },
        )}
      </p>
      <NameField label={tr("Who takes it")} value={name} onChange={setName} />
    </AdminCommandForm>
  );
}

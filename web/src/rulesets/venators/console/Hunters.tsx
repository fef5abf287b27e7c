import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { Correctable } from "../../../console/Correctable";
import { Headings } from "../../../console/Headings";
import { useDesk } from "../../../features/control/requests";
import { Button, CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Emblem, Flag } from "../../../widgets/Emblem";
import { Choice, Stepper, TextField } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { signed } from "../../../widgets/words";
import { HunterPage } from "../hunter/HunterPage";
import { ReadyHunters, SheetForm } from "../hunter/Making";
import { edgeOf, huntersInPlay, readyHunter } from "../terms";

const RESOURCES = { edge: "Edge", xp: "XP", permanent: "Permanent Edge" };

export function Hunters() {
  const { records } = useClient();
  const { shows } = useDesk();
  const players = records
    .all("seat")
    .filter(({ role, status }) => role === "player" && status === "playing")
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const seats = records
    .all("faction")
    .flatMap(({ id }) => players.filter(({ faction }) => faction === id && shows(id)));
  return (
    <table class="factions">
      <Headings names={["Tap for the sheet", "Edge", "XP", "Award"]} />
      <tbody>
        {seats.map((seat) => (
          <Row key={seat.id} seat={seat} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ seat }: { seat: Kinds["seat"] }) {
  const { records, presence } = useClient();
  const hunter = readyHunter(records, seat.id);
  const band = records.get("faction", seat.faction);
  const { name } = hunter ?? seat;
  const adjust = { type: "resource.adjust", seat: seat.id } as const;
  const figure = (resource: "edge" | "xp", value: number | undefined) => (
    <td>
      <Correctable
        of={{ name }}
        label={RESOURCES[resource]}
        value={value}
        command={(by, reason) => ({ ...adjust, resource, by, reason })}
      />
    </td>
  );
  const button = (
    <>
      {band && <Emblem of={band} />}
      <span class="unseen">Open </span>
      <bdi>{name}</bdi>
      {!presence.seats[seat.id] && <small class="muted">no phone</small>}
    </>
  );
  return (
    <tr>
      <th scope="row">
        <Opener class="plain" title={`${seat.name}, of ${band?.name}`} button={button}>
          {() =>
            hunter ? (
              <HunterPage hunter={hunter} />
            ) : (
              <>
                <Opener title="Make their hunter">
                  {(close) => <SheetForm seat={seat.id} onDone={close} />}
                </Opener>
                <ReadyHunters seat={seat.id} />
              </>
            )
          }
        </Opener>
      </th>
      {hunter ? (
        <>
          {figure("edge", edgeOf(records, seat.id))}
          {figure("xp", records.get("fortune", seat.id)?.xp)}
          <td>
            <CommandButton
              class="plain small"
              label={`+1 Edge for ${name}`}
              command={{ ...adjust, resource: "edge", by: 1 }}
            >
              <span class="luck">+1 Edge</span>
            </CommandButton>
          </td>
        </>
      ) : (
        <td colSpan={3} class="muted small">
          No hunter yet
        </td>
      )}
    </tr>
  );
}

interface WhichProps {
  label: string;
  value: string[];
  onChange: (seats: string[]) => void;
  without?: string[];
}

export function WhichHunters({ without = [], ...field }: WhichProps) {
  const { records } = useClient();
  const hunters = huntersInPlay(records).filter(({ id }) => !without.includes(id));
  if (!hunters.length) return <p class="muted">There is no hunter to choose.</p>;
  const of = (band?: string) =>
    hunters.filter(({ faction }) => !band || faction === band).map(({ id }) => id);
  const bands = records.all("faction").filter(({ id }) => of(id).length);
  return (
    <div class="stack tight">
      <Picks {...field} options={of()} show={(id) => records.get("hunter", id)?.name} />
      <div class="row">
        <Button class="small" onClick={() => field.onChange(of())}>
          Everyone
        </Button>
        {bands.length > 1 &&
          bands.map((band) => (
            <Button key={band.id} class="small" onClick={() => field.onChange(of(band.id))}>
              <Flag of={band} />
            </Button>
          ))}
      </div>
    </div>
  );
}

export function AwardForm({ onDone }: { onDone: () => void }) {
  const [seats, setSeats] = useState<string[]>([]);
  const [resource, setResource] = useState<keyof typeof RESOURCES>("edge");
  const [by, setBy] = useState(1);
  const [reason, setReason] = useState("");
  return (
    <CommandForm
      command={seats.length && by ? { type: "resource.adjust", seats, resource, by, reason } : null}
      submit={`${signed(by)} ${RESOURCES[resource]} each`}
      onDone={onDone}
    >
      <WhichHunters label="To" value={seats} onChange={setSeats} />
      <Choice
        label="What"
        options={Object.keys(RESOURCES) as (typeof resource)[]}
        show={(each) => RESOURCES[each]}
        value={resource}
        onChange={setResource}
      />
      <Stepper label="How much" least={-99} value={by} onChange={setBy} />
      <TextField label="What for (their band sees this)" value={reason} onChange={setReason} />
    </CommandForm>
  );
}

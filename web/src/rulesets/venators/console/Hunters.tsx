import { type Kinds, useClient } from "../../../connection";
import { useShown } from "../../../features/control/requests";
import { FactionTable } from "../../../features/factions/FactionTable";
import { tr, trc } from "../../../i18n";
import {
  Button,
  byName,
  CommandButton,
  CorrectableCell,
  Emblem,
  Flag,
  Opener,
} from "../../../widgets";
import {
  Choice,
  type Editing,
  optionsIn,
  Picks,
  Stepper,
  TextField,
} from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { signed } from "../../../widgets/words";
import { HunterPage } from "../hunter/HunterPage";
import { ReadyHunters, SheetForm } from "../hunter/Making";
import { edgeOf, huntersInPlay, readyHunter } from "../terms";

const RESOURCES = { edge: tr("Edge"), xp: tr("XP"), permanent: tr("Permanent Edge") };

export function Hunters() {
  const { records } = useClient();
  const players = records.all("seat", { role: "player", status: "playing" }).sort(byName);
  const seats = useShown("faction").flatMap(({ id }) =>
    players.filter(({ faction }) => faction === id),
  );
  return (
    <FactionTable headings={[tr("Tap for the sheet"), tr("Edge"), tr("XP"), tr("Award")]}>
      {seats.map((seat) => (
        <Row key={seat.id} seat={seat} />
      ))}
    </FactionTable>
  );
}

function Row({ seat }: { seat: Kinds["seat"] }) {
  const { records, presence } = useClient();
  const hunter = readyHunter(records, seat.id);
  const band = records.get("faction", seat.faction);
  const { name } = hunter ?? seat;
  const adjust = { type: "resource.adjust", seat: seat.id } as const;
  const figure = (resource: "edge" | "xp", value: number | undefined) => (
    <CorrectableCell
      of={{ name }}
      label={RESOURCES[resource]}
      value={value}
      command={{ ...adjust, resource }}
    />
  );
  const button = (
    <>
      {band && <Emblem of={band} />}
      <span class="unseen">{trc("a hunter’s sheet", "Open")}</span>
      <bdi>{name}</bdi>
      {!presence.seats[seat.id] && <small class="muted">{tr("no phone")}</small>}
    </>
  );
  return (
    <tr>
      <th scope="row">
        <Opener
          class="plain"
          title={tr("{player}, of {band}", { player: seat.name, band: band?.name ?? "" })}
          button={button}
        >
          {hunter ? (
            <HunterPage hunter={hunter} />
          ) : (
            <>
              <Opener title={tr("Make their hunter")}>
                <SheetForm seat={seat.id} />
              </Opener>
              <ReadyHunters seat={seat.id} />
            </>
          )}
        </Opener>
      </th>
      {hunter ? (
        <>
          {figure("edge", edgeOf(records, seat.id))}
          {figure("xp", records.get("fortune", seat.id)?.xp)}
          <td>
            <CommandButton
              class="plain small"
              label={tr("+1 Edge for {hunter}", { hunter: name })}
              command={{ ...adjust, resource: "edge", by: 1 }}
            >
              <span class="luck">{tr("+1 Edge")}</span>
            </CommandButton>
          </td>
        </>
      ) : (
        <td colSpan={3} class="muted small">
          {tr("No hunter yet")}
        </td>
      )}
    </tr>
  );
}

type WhichProps = Editing<string[]> & { label: string; without?: string[] };

export function WhichHunters({ without = [], ...field }: WhichProps) {
  const { records } = useClient();
  const hunters = huntersInPlay(records).filter(({ id }) => !without.includes(id));
  if (!hunters.length) return <p class="muted">{tr("There is no hunter to choose.")}</p>;
  const of = (band?: string) =>
    hunters.filter(({ faction }) => !band || faction === band).map(({ id }) => id);
  const bands = records.all("faction").filter(({ id }) => of(id).length);
  return (
    <div class="stack tight">
      <Picks {...field} options={hunters} />
      <div class="row">
        <Button class="small" onClick={() => field.onChange(of())}>
          {tr("Everyone")}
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

export function AwardForm() {
  const [{ seats, resource, by, reason }, field] = useForm({
    seats: [] as string[],
    resource: "edge" as keyof typeof RESOURCES,
    by: 1,
    reason: "",
  });
  const change = signed(by);
  const submit = {
    edge: tr("{change} Edge each", { change }),
    xp: tr("{change} XP each", { change }),
    permanent: tr("{change} Permanent Edge each", { change }),
  };
  return (
    <CommandForm
      command={seats.length && by && { type: "resource.adjust", seats, resource, by, reason }}
      submit={submit[resource]}
    >
      <WhichHunters label={trc("award", "To")} {...field("seats")} />
      <Choice label={tr("What")} options={optionsIn(RESOURCES)} {...field("resource")} />
      <Stepper label={tr("How much")} least={-99} {...field("by")} />
      <TextField label={tr("What for (their band sees this)")} {...field("reason")} />
    </CommandForm>
  );
}

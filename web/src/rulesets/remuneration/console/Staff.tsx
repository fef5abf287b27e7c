import { type Kinds, useClient, useNow } from "../../../connection";
import { RealDice } from "../../../features/actions/RealDice";
import { useShown } from "../../../features/control/requests";
import { FactionTable } from "../../../features/factions/FactionTable";
import {
  byName,
  ChipRow,
  CommandButton,
  Confirm,
  CorrectableCell,
  Flag,
  Opener,
  Section,
  TabbedPages,
} from "../../../widgets";
import { Toggle } from "../../../widgets/fields";
import { useForm } from "../../../widgets/forms";
import { Hiring } from "../file/Hiring";
import { PersonnelFile } from "../file/PersonnelFile";
import { Stamps, sumOf } from "../marks";
import { DebtMoves } from "../moves/DebtMoves";
import { StateGoal } from "../moves/Goal";
import { LastRoll, Pending } from "../moves/Pending";
import { CONDITIONS, type File, fileOf, isUp, useHandbook } from "../terms";
import { Fall } from "./Queue";
import { CallPanic, ChangeCalm, ChangeDebt, EarnTrait, GiveHindrance } from "./Tools";

export function Staff() {
  const { records, game } = useClient();
  const now = useNow(5_000);
  const seats = records
    .all("seat")
    .filter(({ status }) => ["playing", "watching"].includes(status));
  seats.sort(byName);
  const isQuiet = (crew: string) =>
    game.status === "running" && now >= (records.get("last_move", crew)?.quiet_at ?? Infinity);
  return (
    <FactionTable
      grouped
      class="staff"
      headings={["Tap for their file", "Calm", "Hindrances", "Debt"]}
    >
      {useShown("faction").map((crew) => (
        <tbody key={crew.id}>
          <tr>
            <th scope="rowgroup" colSpan={4}>
              <Flag of={crew} /> {isQuiet(crew.id) && <span class="chip danger">Quiet</span>}
            </th>
          </tr>
          {seats.map((seat) => seat.faction === crew.id && <Row key={seat.id} seat={seat} />)}
        </tbody>
      ))}
    </FactionTable>
  );
}

function Row({ seat }: { seat: Kinds["seat"] }) {
  const { records, presence } = useClient();
  const slots = useHandbook().rules.hindrance_slots;
  const file = fileOf(records, seat.id);
  const name = file?.character.name ?? seat.name;
  const about = [file && seat.name, !presence.seats[seat.id] && "no phone"].filter(Boolean);
  const button = (
    <span>
      {name} {file && <Stamps of={file.badge} />}
      <small class="subtext">{about.join(" · ")}</small>
    </span>
  );
  return (
    <tr>
      <th scope="row">
        <Opener wide class="plain" title={name} button={button}>
          {file ? <CharacterPages file={file} /> : <Hiring seat={seat.id} />}
        </Opener>
      </th>
      {file ? (
        <>
          <CorrectableCell
            of={file.character}
            label="Calm"
            value={file.account.calm}
            command={{ type: "calm.adjust", seat: seat.id }}
          />
          <td title={file.health.hindrances.join(", ")}>
            {file.health.hindrances.length}/{slots}
          </td>
          <td>
            <ChangeDebt
              seat={seat.id}
              class="plain figure typed small"
              label={`${name}: Debt, ${file.account.debt.toLocaleString("en")}`}
              button={file.account.debt.toLocaleString("en")}
            />
          </td>
        </>
      ) : (
        <td colSpan={3} class="muted small">
          No character yet
        </td>
      )}
    </tr>
  );
}

function CharacterPages({ file }: { file: File }) {
  const replaceable = !file.character.tried || file.health.condition === "dead";
  const moves = (
    <>
      {isUp(file.health) && <StateGoal file={file} />}
      <Pending file={file} />
      <LastRoll file={file} />
      {isUp(file.health) && <DebtMoves file={file} />}
      {replaceable && <Hiring seat={file.seat} file={file} />}
    </>
  );
  const pages = [
    { id: "rulings", name: "Rule on them", content: <Rulings file={file} /> },
    { id: "moves", name: "Act for them", content: moves },
    { id: "file", name: "Their file", content: <PersonnelFile file={file} editable /> },
  ];
  return <TabbedPages label="This character" pages={pages} />;
}

function Rulings({ file }: { file: File }) {
  const { seat, health, character, account } = file;
  return (
    <>
      <p class="muted">
        Calm {account.calm} · {file.traits.map(({ name }) => name).join(", ")}
      </p>
      {isUp(health) && (
        <div class="pairs">
          <GiveHindrance seat={seat} />
          <CallPanic seat={seat} />
          <ChangeCalm seat={seat} />
          <Opener title="Rest" button="Rest…">
            <CommandButton closes command={{ type: "calm.rest", seat }}>
              Roll two dice of Calm
            </CommandButton>
            <RealDice
              count={2}
              submit="Use these real dice"
              command={(dice) => ({ type: "calm.rest", seat, dice })}
            />
          </Opener>
          <EarnTrait seat={seat} />
          <Fall file={file} />
          {health.hindrances.map((text, index) => (
            <CommandButton key={index} command={{ type: "hindrance.clear", seat, text }}>
              Patch up: {text}
            </CommandButton>
          ))}
          {health.hindrances.length > 1 && (
            <CommandButton command={{ type: "hindrance.clear", seat }}>
              Safe haven: clear all
            </CommandButton>
          )}
          {character.earned.map(({ name }) => (
            <Confirm
              question={`Strike off ${name}?`}
              loses={`${character.name} loses the Trait, and what was written about it.`}
              yes="Strike it off"
              key={name}
              command={{ type: "trait.strike", seat, name }}
            >
              Strike off: {name}
            </Confirm>
          ))}
        </div>
      )}
      <Overrule file={file} />
    </>
  );
}

function Overrule({ file: { seat, health } }: { file: File }) {
  const reading = useClient().records.get("reading", health.reading);
  const row = useHandbook().death_table.find(({ sum }) => sum === sumOf(reading?.dice ?? []));
  const effects = row?.effects.slice(1) ?? [];
  const [{ takeBack }, field] = useForm({ takeBack: true });
  const fates = (["active", "dying", "dead"] as const).filter(
    (each) => each !== health.condition || (takeBack && effects.length > 0),
  );
  // A row that is too old to be in view cannot be shown, so it is not taken back unseen.
  const rule = { type: "character.rule", seat, keep_effects: !(row && takeBack) } as const;
  return (
    <Section title={`Overrule their state (${CONDITIONS[health.condition]})`}>
      {health.condition === "sealed" && (
        <p class="muted">
          The dice stay sealed, whatever you rule. To open them, another character checks.
        </p>
      )}
      {effects.length > 0 && (
        <>
          <Toggle label={`Take back what “${row?.name}” did`} {...field("takeBack")} />
          <ChipRow words={effects} />
        </>
      )}
      <div class="row fill">
        {fates.map((fate) => (
          <CommandButton key={fate} command={{ ...rule, fate }}>
            {fate === health.condition ? "Only take it back" : CONDITIONS[fate]}
          </CommandButton>
        ))}
      </div>
    </Section>
  );
}

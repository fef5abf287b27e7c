import { type Kinds, useClient, useNow, usePreview } from "../../../connection";
import { RealDice } from "../../../features/actions/RealDice";
import { useShown } from "../../../features/control/requests";
import { FactionTable } from "../../../features/factions/FactionTable";
import { number, tr } from "../../../i18n";
import {
  byName,
  ChipRow,
  CommandButton,
  Confirm,
  CorrectableCell,
  dotted,
  Flag,
  Opener,
  Section,
  TabbedPages,
} from "../../../widgets";
import { Toggle } from "../../../widgets/fields";
import { useForm } from "../../../widgets/forms";
import { Hiring } from "../file/Hiring";
import { PersonnelFile } from "../file/PersonnelFile";
import { Stamps } from "../marks";
import { DebtMoves } from "../moves/DebtMoves";
import { StateGoal } from "../moves/Goal";
import { LastRoll, Pending } from "../moves/Pending";
import { CONDITIONS, type File, fileOf, useHandbook, useShownName } from "../terms";
import { Fall } from "./Queue";
import { CallPanic, ChangeCalm, ChangeDebt, EarnTrait, GiveHindrance } from "./Tools";

export function Staff() {
  const { records, game } = useClient();
  const now = useNow(5_000);
  const seats = records.admitted().sort(byName);
  const isQuiet = (crew: string) =>
    game.status === "running" && now >= (records.get("last_move", crew)?.quiet_at ?? Infinity);
  return (
    <FactionTable
      grouped
      class="staff"
      headings={[tr("Tap for their file"), tr("Calm"), tr("Hindrances"), tr("Debt")]}
    >
      {useShown("faction").map((crew) => (
        <tbody key={crew.id}>
          <tr>
            <th scope="rowgroup" colSpan={4}>
              <Flag of={crew} />{" "}
              {isQuiet(crew.id) && <span class="chip danger">{tr("Quiet")}</span>}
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
  const about = dotted(file && seat.name, !presence.seats[seat.id] && tr("no phone"));
  const button = (
    <span>
      {name} {file && <Stamps of={file.badge} />}
      <small class="subtext">{about}</small>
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
            label={tr("Calm")}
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
              label={tr("{character}: Debt, {debt}", { character: name, debt: file.account.debt })}
              button={number(file.account.debt)}
            />
          </td>
        </>
      ) : (
        <td colSpan={3} class="muted small">
          {tr("No character yet")}
        </td>
      )}
    </tr>
  );
}

function CharacterPages({ file }: { file: File }) {
  const replaceable = usePreview({ type: "character.roll", seat: file.seat })?.ok;
  const moves = (
    <>
      {file.health.is_up && <StateGoal file={file} />}
      <Pending file={file} />
      <LastRoll file={file} />
      {file.health.is_up && <DebtMoves file={file} />}
      {replaceable && <Hiring seat={file.seat} file={file} />}
    </>
  );
  const pages = [
    { id: "rulings", name: tr("Rule on them"), content: <Rulings file={file} /> },
    { id: "moves", name: tr("Act for them"), content: moves },
    { id: "file", name: tr("Their file"), content: <PersonnelFile file={file} editable /> },
  ];
  return <TabbedPages label={tr("This character")} pages={pages} />;
}

function Rulings({ file }: { file: File }) {
  const { seat, health, character, account } = file;
  const shown = useShownName();
  return (
    <>
      <p class="muted">
        {tr("Calm {calm}", { calm: account.calm })} ·{" "}
        {file.traits.map(({ name }) => shown(name)).join(", ")}
      </p>
      {health.is_up && (
        <div class="pairs">
          <GiveHindrance seat={seat} />
          <CallPanic seat={seat} />
          <ChangeCalm seat={seat} />
          <Opener title={tr("Rest")} button={tr("Rest…")}>
            <CommandButton closes command={{ type: "calm.rest", seat }}>
              {tr("Roll two dice of Calm")}
            </CommandButton>
            <RealDice
              count={2}
              submit={tr("Use these real dice")}
              command={(dice) => ({ type: "calm.rest", seat, dice })}
            />
          </Opener>
          <EarnTrait seat={seat} />
          <Fall file={file} />
          {health.hindrances.map((text, index) => (
            <CommandButton key={index} command={{ type: "hindrance.clear", seat, text }}>
              {tr("Patch up: {hindrance}", { hindrance: text })}
            </CommandButton>
          ))}
          {health.hindrances.length > 1 && (
            <CommandButton command={{ type: "hindrance.clear", seat }}>
              {tr("Safe haven: clear all")}
            </CommandButton>
          )}
          {character.earned.map(({ name }) => (
            <Confirm
              question={tr("Strike off {trait}?", { trait: name })}
              loses={tr("{character} loses the Trait, and what was written about it.", {
                character: character.name,
              })}
              yes={tr("Strike it off")}
              key={name}
              command={{ type: "trait.strike", seat, name }}
            >
              {tr("Strike off: {trait}", { trait: name })}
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
  const row = useHandbook().death_table.find(({ sum }) => sum === reading?.row);
  const effects = row?.effects.slice(1) ?? [];
  const [{ takeBack }, field] = useForm({ takeBack: true });
  const fates = (["active", "dying", "dead"] as const).filter(
    (each) => each !== health.condition || (takeBack && effects.length > 0),
  );
  // A row that is too old to be in view cannot be shown, so it is not taken back unseen.
  const rule = { type: "character.rule", seat, keep_effects: !(row && takeBack) } as const;
  return (
    <Section
      title={tr("Overrule their state ({condition})", { condition: CONDITIONS[health.condition] })}
    >
      {health.condition === "sealed" && (
        <p class="muted">
          {tr("The dice stay sealed, whatever you rule. To open them, another character checks.")}
        </p>
      )}
      {effects.length > 0 && (
        <>
          <Toggle
            label={tr("Take back what “{row}” did", { row: row?.name ?? "" })}
            {...field("takeBack")}
          />
          <ChipRow words={effects} />
        </>
      )}
      <div class="row fill">
        {fates.map((fate) => (
          <CommandButton key={fate} command={{ ...rule, fate }}>
            {fate === health.condition ? tr("Only take it back") : CONDITIONS[fate]}
          </CommandButton>
        ))}
      </div>
    </Section>
  );
}

import { type Kinds, useClient } from "../../../connection";
import { tr, trn } from "../../../i18n";
import { outOf, Pips, puttingFirst, Section, StoredOpener } from "../../../widgets";
import { Choice, optionsIn, TextField } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { ActionChoice, LoreMenu } from "../fields";
import { Condition } from "../marks";
import {
  type Action,
  type CrewAction,
  coinCount,
  type Member,
  repCount,
  type Sheet,
  useLore,
} from "../terms";
import { Projects } from "./Progress";
import { LineUp, type Proposal } from "./RollForm";

type Activity = keyof typeof ACTIVITIES;

interface Draft {
  activity?: Activity;
  project?: string;
  upgrade?: string;
  using?: CrewAction;
  pastime?: NonNullable<Member["pastime"]>;
  pay?: NonNullable<Action["pay"]>;
  ticked?: Action["ticked"];
  text?: string;
}

const ACTIVITIES = {
  heal: tr("Heal Up"),
  chill: tr("Chill Out"),
  work: tr("Project"),
  train: tr("Train"),
};
const PAY = { coin: coinCount(1), rep: repCount(1), nothing: tr("Nothing") };

export function Downtime({ sheet }: { sheet: Sheet }) {
  const { seat } = useClient();
  const members = puttingFirst(sheet.members, (member) => member.seat === seat);
  const { activities, at_war } = sheet.overview;
  return (
    <>
      <Section title={tr("Downtime")}>
        <p class="muted small">
          {at_war
            ? trn(
                "{count} free activity each, at war.",
                "{count} free activities each, at war.",
                activities,
              )
            : trn("{count} free activity each.", "{count} free activities each.", activities)}{" "}
          {tr("Each further one costs 1 Coin or 1 Rep.")}
        </p>
        <ul class="list">
          {members.map((member) => (
            <Row key={member.id} sheet={sheet} member={member} />
          ))}
        </ul>
      </Section>
      <Projects sheet={sheet} />
    </>
  );
}

function Row({ sheet, member }: { sheet: Sheet; member: Member }) {
  const { seat } = useClient();
  const [left, mine] = [sheet.timeLeft[member.id], member.seat === seat];

  return (
    <li>
      <span class="grow">
        <strong dir="auto">{member.name}</strong>{" "}
        {left !== undefined && (
          <Pips
            filled={left}
            of={sheet.overview.activities}
            label={trn("{count} left", "{count} left", left)}
          />
        )}
        <Condition of={member} />
      </span>
      <StoredOpener
        name={`time of ${member.id}`}
        class={mine && left ? "primary" : ""}
        title={tr("{member}’s downtime", { member: member.name })}
        about={member.name}
        verb={left === 0 ? tr("Buy time") : tr("Spend time")}
      >
        <ActivityForm sheet={sheet} member={member} />
      </StoredOpener>
    </li>
  );
}

function ActivityForm({ sheet, member }: { sheet: Sheet; member: Member }) {
  const { me } = useClient();
  const lore = useLore();
  const key = `time of ${member.id}`;
  const [draft, field, set] = useStoredForm<Draft>(key, {});
  const projects = sheet.projects.filter(({ status }) => status === "running");
  const likeliest = member.wound
    ? "heal"
    : member.trauma
      ? "chill"
      : projects.length
        ? "work"
        : "train";
  const { activity = likeliest, project = projects[0]?.id, using, ticked = [], text = "" } = draft;
  const extra = sheet.timeLeft[member.id] === 0;
  const pay = extra ? draft.pay : undefined;
  const common = { member: member.id, pay };

  const head = (
    <>
      <Choice
        bare
        class="quarters"
        label={tr("Activity")}
        options={optionsIn(ACTIVITIES)}
        value={activity}
        onChange={(to) => set({ activity: to, using: undefined })}
      />
      {extra && (
        <Choice
          label={tr("No free activity is left. Pay for this one with")}
          options={optionsIn(PAY).filter(({ id }) => id !== "nothing" || me.role === "gm")}
          {...field("pay")}
        />
      )}
    </>
  );

  if (activity === "train") {
    const upgrades = sheet.upgrades.filter(({ is_won }) => !is_won);
    const show = ({ name, text, filled, segments, trained }: Kinds["upgrade"]) => (
      <>
        <strong>{name}</strong>{" "}
        <Pips filled={filled} of={segments} label={outOf(filled, segments)} />
        <small>{trained ? tr("Trained already, this downtime.") : text}</small>
      </>
    );
    const { upgrade } = draft;
    return (
      <CommandForm
        command={upgrade && { type: "downtime.train", ...common, upgrade }}
        submit={tr("Mark one segment")}
        draft={key}
      >
        {head}
        <Choice
          class="long"
          label={
            upgrades.length
              ? tr("Once for each member and each clock, with no roll")
              : tr("The crew has every upgrade.")
          }
          options={upgrades}
          show={show}
          {...field("upgrade")}
        />
      </CommandForm>
    );
  }

  const pastime = member.pastime ?? draft.pastime;
  const usual = (lore.find("pastimes", pastime)?.hint.split(" ") ?? []) as CrewAction[];

  const commands: Record<string, Proposal | null> = {
    heal: { type: "downtime.heal", ...common, ticked },
    chill:
      pastime || !member.trauma
        ? { type: "downtime.chill", ...common, ticked, pastime, using }
        : null,
    work: project && using ? { type: "downtime.work", ...common, ticked, project, using } : null,
  };
  const wanting = project
    ? tr("Choose an action.")
    : tr("Start a project first. A GM then sizes its clock.");
  return (
    <LineUp
      sheet={sheet}
      command={commands[activity] ?? null}
      text={text}
      wanting={activity === "chill" ? tr("Choose a pastime.") : wanting}
      ticks={field("ticked")}
      draft={key}
      below={(action) =>
        activity === "chill" &&
        usual.length > 1 && (
          <Choice
            label={tr("Rolled with")}
            options={usual.map((id) => ({ id, name: lore.name("actions", id) }))}
            value={using ?? action?.using}
            onChange={field("using").onChange}
          />
        )
      }
      after={<TextField label={tr("What do they do? (optional)")} {...field("text")} />}
    >
      {head}
      {activity === "work" && project && (
        <>
          <Choice label={tr("Project")} options={projects} {...field("project", project)} />
          <ActionChoice label={tr("Action")} crew={sheet.crew} {...field("using")} />
        </>
      )}
      {activity === "chill" && !member.pastime && (
        <LoreMenu
          label={tr("Free time goes on")}
          list="pastimes"
          value={pastime}
          onChange={(to) => set({ pastime: to, using: undefined })}
        />
      )}
    </LineUp>
  );
}

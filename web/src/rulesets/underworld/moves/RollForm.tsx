import type { ComponentChildren } from "preact";
import { type Command, useClient } from "../../../connection";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { tr, trc, trn } from "../../../i18n";
import { type Editing, type FieldProps, Picks, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { ActionChoice } from "../fields";
import { PoolOf, Stakes } from "../marks";
import type { Action, CrewAction, Sheet } from "../terms";

export type Proposal = Extract<
  Command,
  { type: "action.propose" | `downtime.${"work" | "heal" | "chill"}` }
>;
type Ticked = Action["ticked"];

interface Draft {
  using?: CrewAction;
  members?: string[];
  ticked?: Ticked;
  text?: string;
  ask_gm?: boolean;
}

interface Props {
  sheet: Sheet;
  purpose: "act" | "gather" | "find_work";
  onSent?: () => void;
}

const PROMPTS = {
  act: tr("What do you do? (optional)"),
  gather: tr("What do you want to know?"),
  find_work: tr("Whom do you ask? (optional)"),
};

export function RollForm({ sheet, purpose, onSent }: Props) {
  const { seat, me, records } = useClient();
  const key = `${purpose} for ${sheet.id}`;
  const [draft, field] = useStoredForm<Draft>(key, {});
  const own = sheet.members.find((member) => member.seat === seat);
  const members = (draft.members ?? (own ? [own.id] : [])).filter((id) =>
    sheet.members.some((member) => member.id === id),
  );
  const enough = members.length > 0 && (draft.using || purpose === "find_work");
  const { text = "", ...rest } = draft;
  return (
    <LineUp
      sheet={sheet}
      command={
        enough ? { type: "action.propose", faction: sheet.id, purpose, ...rest, members } : null
      }
      text={text}
      wanting={members.length ? tr("Choose an action.") : tr("Say who is involved.")}
      ticks={field("ticked")}
      draft={key}
      onSent={onSent}
      after={
        <>
          <TextField label={PROMPTS[purpose]} {...field("text")} />
          {me.role !== "gm" && !records.one("house_rules")?.check_pools && (
            <Toggle label={tr("Ask a GM first, or for real dice")} {...field("ask_gm")} />
          )}
        </>
      }
    >
      {purpose !== "find_work" && (
        <ActionChoice label={tr("Action")} crew={sheet.crew} {...field("using")} />
      )}
      <Involved sheet={sheet} {...field("members")} value={members} />
    </LineUp>
  );
}

export function Involved({
  sheet,
  ...field
}: Omit<FieldProps<string[]>, "label"> & { sheet: Sheet }) {
  return <Picks class="names" label={tr("Who is involved")} options={sheet.members} {...field} />;
}

interface LineUpProps {
  sheet: Sheet;
  command: Proposal | null;
  /** Kept out of the preview, which need not be asked for at each letter. */
  text: string;
  /** Shown until there is a command. */
  wanting: string;
  ticks: Editing<Ticked | undefined>;
  draft: string;
  onSent?: () => void;
  children: ComponentChildren;
  /** Fields that show what the server has filled in. */
  below?: (action: Action | undefined) => ComponentChildren;
  after: ComponentChildren;
}

/** A roll's form, with its pool in sight. A player's one tap lines it up and rolls it. */
export function LineUp({ sheet, command, ticks, ...rest }: LineUpProps) {
  const { me, online, send } = useClient();
  const { members, gear, modifiers, job, overview } = sheet;
  const { action, refusal } = useLinedUp(command, [members, gear, modifiers, job, overview]);
  const rollsAtOnce = action?.stage === "staked" && me.role !== "gm";
  const done = (created: string | null) => {
    rest.onSent?.();
    if (rollsAtOnce && created) void send({ type: "action.roll", action: created });
  };
  const note = action ? (
    <PoolOf action={action} />
  ) : (
    <p class={`awaited ${refusal ? "danger" : "muted"}`}>
      {refusal?.message ?? (command ? "" : rest.wanting)}
    </p>
  );
  return (
    <CommandForm
      command={command && (action || refusal || !online) && { ...command, text: rest.text }}
      submit={
        rollsAtOnce
          ? trn("Roll {count} die", "Roll {count} dice", action.thrown)
          : action?.stage === "proposed"
            ? tr("Send it to a GM")
            : action
              ? tr("Line it up")
              : trc("verb", "Roll")
      }
      note={note}
      draft={rest.draft}
      onDone={done}
    >
      {rest.children}
      {rest.below?.(action)}
      {action && <Boxes action={action} {...ticks} />}
      {action && <Stakes of={action} />}
      {rest.after}
    </CommandForm>
  );
}

export function Boxes(props: Editing<Ticked | undefined> & { action: Action }) {
  const { action, value: ticked = [], onChange } = props;
  return action.boxes.length ? (
    <div>
      {action.boxes.map(({ id, words }) => (
        <Toggle
          key={id}
          label={`${words} (+1)`}
          value={ticked.includes(id)}
          onChange={(on) => onChange(on ? [...ticked, id] : ticked.filter((each) => each !== id))}
        />
      ))}
    </div>
  ) : null;
}

import { useClient, useStored } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { CommandForm } from "../../../widgets/buttons";
import { Confirm } from "../../../widgets/Confirm";
import { Choice, NAME_LENGTH, Select, TextField } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { LoreMenu, MemberMenu } from "../fields";
import { type Fields, type Member, type Sheet, useLore } from "../terms";

type Draft = Partial<Omit<Fields<"member.hire">, "faction">>;

interface Props {
  sheet: Sheet;
  /** Left out for a new one. */
  member?: Member;
  /** Whose a new one is. */
  seat?: string;
  close: () => void;
}

/** The draft holds only what was changed here, so it overwrites nothing from another phone. */
export function MemberForm({ sheet, member, seat, close }: Props) {
  const { records, me } = useClient();
  const lore = useLore();
  const key = `member ${member?.id ?? sheet.id}`;
  const [draft, setDraft] = useStored<Draft>(key, {});
  const set = (fields: Draft) => setDraft({ ...draft, ...fields });
  const now = { seat, ...member, ...draft };
  const { name = "", species, role } = now;
  const { ready, sitting_out } = sheet.crew;
  const others = sheet.members.filter(({ id }) => id !== member?.id);
  const canRecast = !member || !ready || me.role === "gm";
  const players = records
    .all("seat")
    .filter((each) => each.faction === sheet.id && each.status === "playing")
    .filter(({ id }) => ready || !sitting_out.includes(id));

  let command: Command | null = null;
  if (member && name.trim()) command = { type: "member.edit", member: member.id, ...draft };
  if (!member && name.trim() && species && role) {
    const fields = { seat, ...draft, faction: sheet.id, name, species, role };
    command = ready ? { type: "member.hire", ...fields } : { type: "member.add", ...fields };
  }
  const cost = sheet.overview.hire;
  const hire = cost ? `Hire them for ${cost} Coin` : "Take them on, for free";
  const known = lore.find("species", species)?.hint;
  const about = lore.find("roles", role);
  const detail = (label: string, list: string, field: "reputation" | "pastime" | "motive") => (
    <LoreMenu
      label={label}
      list={list}
      none="Not said"
      value={now[field]}
      onChange={(value) => set({ [field]: value || null })}
    />
  );

  return (
    <CommandForm
      command={member && !Object.keys(draft).length ? null : command}
      submit={member ? "Save" : ready ? hire : "Add them"}
      draft={key}
      onDone={close}
    >
      <TextField
        label="Name"
        most={NAME_LENGTH}
        value={name}
        onChange={(to) => set({ name: to })}
      />
      {canRecast && (
        <>
          <LoreMenu
            label="Species"
            list="species"
            value={species}
            onChange={(to) => set({ species: to })}
          />
          <div class="stack tight">
            <Choice
              label={known ? `Role (often ${lore.name("roles", known)}, but take any)` : "Role"}
              options={lore.ids<Member["role"]>("roles")}
              value={role ?? null}
              onChange={(to) => set({ role: to })}
            />
            <p class="muted small">
              {about ? `${about.text} ${about.hint}` : "Two can share a role."}
            </p>
          </div>
        </>
      )}
      {others.length > 0 && (ready || member) && (
        <MemberMenu
          label="Trusts"
          among={others}
          value={now.trusts}
          onChange={(trusts) => set({ trusts })}
        />
      )}
      {(ready || member) && players.length > 1 && (
        <Select
          label="Played by"
          options={[
            ...(now.seat ? [] : [["", "Whoever has fewest"] as [string, string]]),
            ...players.map(({ id, name }): [string, string] => [id, name]),
          ]}
          value={now.seat ?? ""}
          onChange={(to) => set({ seat: to })}
        />
      )}
      <details open={Boolean(member)}>
        <summary>Reputation, pastime and motive (optional)</summary>
        <div class="stack">
          {detail("Known for being", "reputations", "reputation")}
          {detail("Free time goes on", "pastimes", "pastime")}
          {detail("In the crew for", "motives", "motive")}
        </div>
      </details>
      {!member && ready && (
        <Inheritance
          sheet={sheet}
          value={draft.inherits}
          onChange={(inherits) => set({ inherits })}
        />
      )}
      {member && canRecast && (
        <Confirm
          question={`Let ${member.name} go?`}
          loses="They leave the crew, with all that was written about them."
          yes="Let them go"
          class="grave"
          command={{ type: "member.remove", member: member.id }}
        >
          Let {member.name} go
        </Confirm>
      )}
    </CommandForm>
  );
}

interface InheritanceProps {
  sheet: Sheet;
  value: string[] | null | undefined;
  onChange: (gear: string[]) => void;
}

function Inheritance({ sheet, value, onChange }: InheritanceProps) {
  const left = sheet.gear.filter(({ carrier }) => !sheet.members.some(({ id }) => id === carrier));
  const ids = left.map(({ id }) => id);
  const show = (id: string) => left.find((gear) => gear.id === id)?.name;
  return left.length ? (
    <Picks
      label="They take up"
      options={ids}
      show={show}
      value={value ?? ids}
      onChange={onChange}
    />
  ) : null;
}

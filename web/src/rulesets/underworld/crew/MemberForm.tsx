import { type Command, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Confirm } from "../../../widgets";
import { Choice, NameField, Picks, Select } from "../../../widgets/fields";
import { CommandForm, fieldsOf, useStoredForm } from "../../../widgets/forms";
import { LoreMenu, MemberMenu } from "../fields";
import { coinCount, type Fields, type Member, playersOf, type Sheet, useLore } from "../terms";

type Draft = Partial<Omit<Fields<"member.hire">, "faction">>;

interface Props {
  sheet: Sheet;
  /** Left out for a new one. */
  member?: Member;
  /** The player of a new one. */
  seat?: string;
}

/** The draft holds only what was changed here, so it overwrites nothing from another phone. */
export function MemberForm({ sheet, member, seat }: Props) {
  const { records, me } = useClient();
  const lore = useLore();
  const key = `member ${member?.id ?? sheet.id}`;
  const [draft, , set] = useStoredForm<Draft>(key, {});
  const now: Draft = { seat, ...member, ...draft };
  const field = fieldsOf(now, set);
  const { name = "", species, role } = now;
  const { ready, sitting_out } = sheet.crew;
  const others = sheet.members.filter(({ id }) => id !== member?.id);
  const canRecast = !member || me.role === "gm" || sheet.changeable.includes(member.id);
  // A field that was fixed while it was being edited stays, so that it can be put back.
  const offers = (name: string) => canRecast || name in draft || !member.fixed.includes(name);
  const players = playersOf(records, sheet.id).filter(
    ({ id }) => ready || !sitting_out.includes(id),
  );

  let command: Command | null = null;
  if (member && name.trim()) command = { type: "member.edit", member: member.id, ...draft };
  if (!member && name.trim() && species && role) {
    const fields = { seat, ...draft, faction: sheet.id, name, species, role };
    command = ready ? { type: "member.hire", ...fields } : { type: "member.add", ...fields };
  }
  const cost = sheet.overview.hire;
  const hire = cost
    ? tr("Hire them for {price}", { price: coinCount(cost) })
    : tr("Take them on, for free");
  const unclaimed = sheet.gear.filter(
    ({ carrier }) => !sheet.members.some(({ id }) => id === carrier),
  );
  const all = unclaimed.map(({ id }) => id);
  const known = lore.find("species", species)?.hint;
  const about = lore.find("roles", role);
  const detail = (label: string, list: string, name: "reputation" | "pastime" | "motive") => (
    <LoreMenu
      label={label}
      list={list}
      none={tr("Not said")}
      value={now[name]}
      onChange={(value) => set({ [name]: value || null })}
    />
  );

  return (
    <CommandForm
      command={member && !Object.keys(draft).length ? null : command}
      submit={member ? tr("Save") : ready ? hire : tr("Add them")}
      draft={key}
    >
      <NameField label={tr("Name")} {...field("name")} />
      {offers("species") && <LoreMenu label={tr("Species")} list="species" {...field("species")} />}
      {offers("role") && (
        <div class="stack tight">
          <Choice
            label={
              known
                ? tr("Role (often {role}, but take any)", { role: lore.name("roles", known) })
                : tr("Role")
            }
            options={lore.all<Member["role"]>("roles")}
            {...field("role")}
          />
          <p class="muted small">
            {about ? `${about.text} ${about.hint}` : tr("Two can share a role.")}
          </p>
        </div>
      )}
      {others.length > 0 && (ready || member) && (
        <MemberMenu label={tr("Trusts")} among={others} {...field("trusts")} />
      )}
      {(ready || member) && players.length > 1 && (
        <Select
          label={tr("Played by")}
          none={now.seat ? "" : tr("Whoever has fewest")}
          options={players}
          {...field("seat")}
        />
      )}
      <details open={Boolean(member)}>
        <summary>{tr("Reputation, pastime and motive (optional)")}</summary>
        <div class="stack">
          {detail(tr("Known for being"), "reputations", "reputation")}
          {offers("pastime") && detail(tr("Free time goes on"), "pastimes", "pastime")}
          {detail(tr("In the crew for"), "motives", "motive")}
        </div>
      </details>
      {!member && ready && unclaimed.length > 0 && (
        <Picks label={tr("They take up")} options={unclaimed} {...field("inherits", all)} />
      )}
      {member && canRecast && (
        <Confirm
          question={tr("Let {member} go?", { member: member.name })}
          loses={tr("They leave the crew, with all that was written about them.")}
          yes={tr("Let them go")}
          class="grave"
          command={{ type: "member.remove", member: member.id }}
        >
          {tr("Let {member} go", { member: member.name })}
        </Confirm>
      )}
    </CommandForm>
  );
}

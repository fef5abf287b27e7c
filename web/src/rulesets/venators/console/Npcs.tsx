import { useClient, usePreview } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { useEdits } from "../../../connection/useEdits";
import { CommandForm } from "../../../widgets/buttons";
import { Card } from "../../../widgets/Card";
import { Confirm } from "../../../widgets/Confirm";
import { Opener } from "../../../widgets/Dialog";
import { NAME_LENGTH, TextField } from "../../../widgets/fields";
import { isFilled, NO_PROFILE, ProfileFields, SkillRows } from "../fields";
import { ProfileOf } from "../marks";

export function NpcsDrawer() {
  return (
    <>
      <Opener title="Add an NPC">{(close) => <NpcForm onDone={close} />}</Opener>
      {useClient()
        .records.all("npc")
        .map((npc) => (
          <Card
            key={npc.id}
            kicker={npc.skills.join(" · ") || "No skills"}
            title={npc.name}
            aside={
              <Opener class="plain small" title={npc.name} label={`Edit ${npc.name}`} button="Edit">
                {(close) => <NpcForm npc={npc} onDone={close} />}
              </Opener>
            }
          >
            {npc.notes && <p class="muted small">{npc.notes}</p>}
            <ProfileOf ratings={npc.ratings} />
          </Card>
        ))}
    </>
  );
}

function NpcForm({ npc, onDone }: { npc?: Kinds["npc"]; onDone: () => void }) {
  const key = `npc ${npc?.id ?? ""}`;
  const [fields, edit] = useEdits(key, {
    name: npc?.name ?? "",
    notes: npc?.notes ?? "",
    profile: npc?.profile ?? NO_PROFILE,
    skills: npc?.skills ?? [],
  });
  const { name, notes, profile, skills } = fields;
  const set = (some: Partial<typeof fields>) => edit({ ...fields, ...some });
  const written = { npc: npc?.id, name, notes, profile, skills: skills.filter(isFilled) };
  const preview = usePreview({
    type: "npc.write",
    name: "An NPC",
    profile,
    skills: written.skills,
  });
  const fault =
    preview && !preview.ok && preview.error.code === "malformed" && preview.error.message;
  const rated = preview?.ok ? preview.records.find((each) => each.kind === "npc") : undefined;
  return (
    <CommandForm
      command={isFilled(name) && !fault ? { type: "npc.write", ...written } : null}
      draft={key}
      submit="Save"
      note={
        fault && (
          <p class="danger small" role="status">
            {fault}
          </p>
        )
      }
      onDone={onDone}
    >
      <TextField label="Name" most={NAME_LENGTH} value={name} onChange={(name) => set({ name })} />
      <TextField
        long
        label="Notes, for GMs only"
        value={notes}
        onChange={(notes) => set({ notes })}
      />
      <ProfileFields
        value={profile}
        ratings={rated?.ratings}
        onChange={(profile) => set({ profile })}
      />
      <p class="muted small">Only the stats that will be rolled. A fight needs Initiative.</p>
      <SkillRows value={skills} onChange={(skills) => set({ skills })} />
      {npc && (
        <Confirm
          question={`Remove ${npc.name}?`}
          loses="Their profile, skills and notes go too."
          yes="Remove them"
          class="grave"
          command={{ type: "npc.remove", npc: npc.id }}
        >
          Remove {npc.name}
        </Confirm>
      )}
    </CommandForm>
  );
}

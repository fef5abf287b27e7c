import { type Kinds, useClient, useEdits, usePreview } from "../../../connection";
import { tr } from "../../../i18n";
import { Card, Confirm, Opener } from "../../../widgets";
import { NameField, TextField } from "../../../widgets/fields";
import { CommandForm, formOf } from "../../../widgets/forms";
import { isFilled, NO_PROFILE, ProfileFields, SkillRows } from "../fields";
import { ProfileOf } from "../marks";

export function NpcsDrawer() {
  const npcs = useClient().records.all("npc");
  return (
    <>
      <Opener title={tr("Add an NPC")}>
        <NpcForm />
      </Opener>
      {npcs.map((npc) => (
        <Card
          key={npc.id}
          kicker={npc.skills.join(" · ") || tr("No skills")}
          title={npc.name}
          aside={
            <Opener class="plain small" title={npc.name} verb={tr("Edit")}>
              <NpcForm npc={npc} />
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

function NpcForm({ npc }: { npc?: Kinds["npc"] }) {
  const key = `npc ${npc?.id ?? ""}`;
  const { name = "", notes = "", profile = NO_PROFILE, skills = [] } = npc ?? {};
  const [draft, field] = formOf(useEdits(key, { name, notes, profile, skills }));
  const written = { npc: npc?.id, ...draft, skills: draft.skills.filter(isFilled) };
  const preview = usePreview({
    type: "npc.write",
    name: tr("An NPC"),
    profile: draft.profile,
    skills: written.skills,
  });
  const fault =
    preview && !preview.ok && preview.error.code === "malformed" && preview.error.message;
  const rated = preview?.ok ? preview.records.find((each) => each.kind === "npc") : undefined;
  return (
    <CommandForm
      command={isFilled(draft.name) && !fault && { type: "npc.write", ...written }}
      draft={key}
      submit={tr("Save")}
      note={
        fault && (
          <p class="danger small" role="status">
            {fault}
          </p>
        )
      }
    >
      <NameField label={tr("Name")} {...field("name")} />
      <TextField long label={tr("Notes, for GMs only")} {...field("notes")} />
      <ProfileFields {...field("profile")} ratings={rated?.ratings} />
      <p class="muted small">
        {tr("Only the stats that will be rolled. A fight needs Initiative.")}
      </p>
      <SkillRows {...field("skills")} />
      {npc && (
        <Confirm
          question={tr("Remove {name}?", { name: npc.name })}
          loses={tr("Their profile, skills and notes go too.")}
          yes={tr("Remove them")}
          class="grave"
          command={{ type: "npc.remove", npc: npc.id }}
        >
          {tr("Remove {name}", { name: npc.name })}
        </Confirm>
      )}
    </CommandForm>
  );
}

import { useState } from "preact/hooks";
import { useLink, usePreview } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { Card } from "../../widgets/Card";
import { CommandForm, Do } from "../../widgets/Do";
import { NAME_LENGTH, TextField } from "../../widgets/fields";
import { Opener } from "../../widgets/Sheet";
import { inFormsWords, isFilled, NO_PROFILE, ProfileFields, SkillRows } from "../fields";
import { ProfileOf } from "../marks";

export function NpcsDrawer() {
  return (
    <>
      <Opener title="Add an NPC">{(close) => <NpcForm onDone={close} />}</Opener>
      {useLink()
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
  const [name, setName] = useState(npc?.name ?? "");
  const [notes, setNotes] = useState(npc?.notes ?? "");
  const [profile, setProfile] = useState(npc?.profile ?? NO_PROFILE);
  const [skills, setSkills] = useState(npc?.skills ?? []);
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
      submit="Save"
      note={
        fault && (
          <p class="danger small" role="status">
            {inFormsWords(fault)}
          </p>
        )
      }
      onDone={onDone}
    >
      <TextField label="Name" most={NAME_LENGTH} value={name} onChange={setName} />
      <TextField long label="Notes, for GMs only" value={notes} onChange={setNotes} />
      <ProfileFields value={profile} ratings={rated?.ratings} onChange={setProfile} />
      <p class="muted small">Only the stats that will be rolled. A fight needs Initiative.</p>
      <SkillRows value={skills} onChange={setSkills} />
      {npc && (
        <Do class="grave" command={{ type: "npc.remove", npc: npc.id }}>
          Remove {npc.name}
        </Do>
      )}
    </CommandForm>
  );
}

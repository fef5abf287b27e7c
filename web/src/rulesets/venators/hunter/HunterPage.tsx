import { useState } from "preact/hooks";
import { useClient, usePreview } from "../../../connection";
import { SheetLinks } from "../../../features/characters/SheetLinks";
import {
  Card,
  ChipRow,
  Chips,
  CommandButton,
  Confirm,
  diceCount,
  Icon,
  ListItem,
  Opener,
  Section,
} from "../../../widgets";
import { NameField, Toggle } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { isFilled, NumberField } from "../fields";
import { ProfileOf } from "../marks";
import { edgeOf, type Hunter, STATS } from "../terms";
import { GearFields, SheetForm, useMayDraft, WhatToAdvance } from "./Making";

interface FormProps {
  seat: string;
}

/** The live sheet, for its player or a GM. */
export function HunterPage({ hunter }: { hunter: Hunter }) {
  const { records, me } = useClient();
  const { id: seat, sheet } = hunter;
  const { xp = 0, permanent = 0, fresh = 0 } = records.get("fortune", seat) ?? {};
  const price = records.one("house_rules")?.rules.edge_xp ?? 0;
  const room = hunter.slots - sheet.skills.length;
  const mayRewrite = useMayDraft(hunter) || me.role === "gm";
  const opener = (title: string, button: string, Fields: typeof SkillForm) => (
    <Opener class="small" title={title} label={title} button={button}>
      <Fields seat={seat} />
    </Opener>
  );
  const advances = [
    ...sheet.advances.map(({ what, cost }) => `${what}, ${cost} creds`),
    ...hunter.later.map(({ what, cost }) => `${what}, ${cost} XP`),
  ];
  return (
    <>
      <Card kicker="Licensed to hunt" title={hunter.name}>
        {sheet.about && <p class="muted">{sheet.about}</p>}
        <ProfileOf ratings={hunter.ratings} />
      </Card>
      <Section title="Skills" aside={room > 0 && opener("Learn a skill", "Learn", SkillForm)}>
        <p class="chips">
          <Chips words={sheet.skills} />
          {room > 0 && <Chips tone="lamp" words={[`Room for ${room} more`]} />}
          {!hunter.slots && !sheet.skills.length && "A better Intelligence makes room for one."}
        </p>
      </Section>
      <Section title="Gear" aside={opener("Add an item", "Add", GearForm)}>
        <ul class="list">
          {sheet.gear.map(({ name, dice }, index) => (
            <ListItem
              key={index}
              title={name}
              note={dice > 0 && `+${diceCount(dice)} when it helps`}
            >
              <Confirm
                question={`Drop ${name}?`}
                loses={`It leaves ${hunter.name}’s sheet.`}
                yes="Drop it"
                class="plain"
                label={`Drop ${name}`}
                command={{ type: "gear.remove", seat, name, place: index }}
              >
                <Icon name="close" />
              </Confirm>
            </ListItem>
          ))}
        </ul>
      </Section>
      <Section title="Advances" aside={opener("Buy an advance", "Buy", AdvanceForm)}>
        <ChipRow words={advances.length ? advances : ["None yet"]} />
        {hunter.dearer.length > 0 && (
          <p class="muted small">
            Dearer to raise again: {hunter.dearer.map((stat) => STATS[stat].name).join(", ")}.
          </p>
        )}
      </Section>
      <Section title="Edge and XP">
        <p>
          <b class="luck">{edgeOf(records, seat)} Edge</b> and <b>{xp} XP</b>.
          {permanent > 0 && ` ${fresh} of ${permanent} permanent Edge left this evening.`}
        </p>
        <CommandButton off={xp < price} command={{ type: "edge.buy", seat }}>
          Buy permanent Edge for {price} XP
        </CommandButton>
      </Section>
      <SheetLinks sheet={seat} />
      {mayRewrite && (
        <Opener title="Rewrite the sheet">
          <SheetForm seat={seat} />
        </Opener>
      )}
    </>
  );
}

function SkillForm({ seat }: FormProps) {
  const [name, setName] = useState("");
  return (
    <CommandForm command={isFilled(name) && { type: "skill.learn", seat, name }} submit="Learn it">
      <NameField label="Anything that fits your story" value={name} onChange={setName} />
    </CommandForm>
  );
}

function GearForm({ seat }: FormProps) {
  const [gear, setGear] = useState({ name: "", creds: 0, dice: 0 });
  return (
    <CommandForm command={isFilled(gear.name) && { type: "gear.add", seat, gear }} submit="Add it">
      <div class="entry-row">
        <GearFields label="Item" value={gear} onChange={setGear} />
      </div>
    </CommandForm>
  );
}

function AdvanceForm({ seat }: FormProps) {
  const isGm = useClient().me.role === "gm";
  const [{ what, xp, waive }, field] = useForm({ what: STATS.ws.name, xp: 0, waive: false });
  const filled = isFilled(what) && (xp > 0 || isGm);
  const command = filled ? ({ type: "hunter.advance", seat, what, xp, waive } as const) : null;
  const preview = usePreview(command);
  const note = preview && (
    <p class={`small ${preview.ok ? "" : "danger"}`}>
      {preview.ok ? preview.lines.join(" ") : preview.error.message}
    </p>
  );
  return (
    <CommandForm command={command} submit="Buy it" note={note}>
      <WhatToAdvance label="Advance" {...field("what")} />
      <NumberField label="Its price in XP, by your rulebook" {...field("xp")} />
      {isGm && (
        <Toggle label="Waive the extra for a stat advanced at creation" {...field("waive")} />
      )}
    </CommandForm>
  );
}

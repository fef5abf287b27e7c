import { useState } from "preact/hooks";
import { useClient, usePreview } from "../../../connection";
import { SheetLinks } from "../../../features/characters/SheetLinks";
import { listed, rich, tr, trn } from "../../../i18n";
import {
  Card,
  ChipRow,
  Chips,
  CommandButton,
  Confirm,
  Icon,
  ListItem,
  Opener,
  Section,
} from "../../../widgets";
import { NameField, Toggle } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { isFilled, NumberField } from "../fields";
import { ProfileOf } from "../marks";
import { advanceName, edgeOf, type Hunter, STATS } from "../terms";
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
  const room = hunter.free_slots;
  const mayRewrite = useMayDraft(hunter) || me.role === "gm";
  const opener = (title: string, button: string, Fields: typeof SkillForm) => (
    <Opener class="small" title={title} label={title} button={button}>
      <Fields seat={seat} />
    </Opener>
  );
  const advances = [
    ...sheet.advances.map(({ what, cost }) =>
      trn("{advance}, {count} cred", "{advance}, {count} creds", cost, {
        advance: advanceName(what),
      }),
    ),
    ...hunter.later.map(({ what, cost }) =>
      tr("{advance}, {xp} XP", { advance: advanceName(what), xp: cost }),
    ),
  ];
  return (
    <>
      <Card kicker={tr("Licensed to hunt")} title={hunter.name}>
        {sheet.about && <p class="muted">{sheet.about}</p>}
        <ProfileOf ratings={hunter.ratings} />
      </Card>
      <Section
        title={tr("Skills")}
        aside={room > 0 && opener(tr("Learn a skill"), tr("Learn"), SkillForm)}
      >
        <p class="chips">
          <Chips words={sheet.skills} />
          {room > 0 && (
            <Chips
              tone="lamp"
              words={[trn("Room for {count} more", "Room for {count} more", room)]}
            />
          )}
          {!hunter.slots && !sheet.skills.length && tr("A better Intelligence makes room for one.")}
        </p>
      </Section>
      <Section title={tr("Gear")} aside={opener(tr("Add an item"), tr("Add"), GearForm)}>
        <ul class="list">
          {sheet.gear.map(({ name, dice }, index) => (
            <ListItem
              key={index}
              title={name}
              note={
                dice > 0 && trn("+{count} die when it helps", "+{count} dice when it helps", dice)
              }
            >
              <Confirm
                question={tr("Drop {item}?", { item: name })}
                loses={tr("It leaves {hunter}’s sheet.", { hunter: hunter.name })}
                yes={tr("Drop it")}
                class="plain"
                label={tr("Drop {item}", { item: name })}
                command={{ type: "gear.remove", seat, name, place: index }}
              >
                <Icon name="close" />
              </Confirm>
            </ListItem>
          ))}
        </ul>
      </Section>
      <Section title={tr("Advances")} aside={opener(tr("Buy an advance"), tr("Buy"), AdvanceForm)}>
        <ChipRow words={advances.length ? advances : [tr("None yet")]} />
        {hunter.dearer.length > 0 && (
          <p class="muted small">
            {tr("Dearer to raise again: {stats}.", {
              stats: listed(hunter.dearer.map((stat) => STATS[stat].name)),
            })}
          </p>
        )}
      </Section>
      <Section title={tr("Edge and XP")}>
        <p>
          {rich("<luck>{edge} Edge</luck> and <b>{xp} XP</b>.", {
            luck: <b class="luck" />,
            edge: edgeOf(records, seat),
            xp,
          })}{" "}
          {permanent > 0 &&
            tr("{left} of {most} permanent Edge left this evening.", {
              left: fresh,
              most: permanent,
            })}
        </p>
        <CommandButton off={xp < price} command={{ type: "edge.buy", seat }}>
          {tr("Buy permanent Edge for {xp} XP", { xp: price })}
        </CommandButton>
      </Section>
      <SheetLinks sheet={seat} />
      {mayRewrite && (
        <Opener title={tr("Rewrite the sheet")}>
          <SheetForm seat={seat} />
        </Opener>
      )}
    </>
  );
}

function SkillForm({ seat }: FormProps) {
  const [name, setName] = useState("");
  return (
    <CommandForm
      command={isFilled(name) && { type: "skill.learn", seat, name }}
      submit={tr("Learn it")}
    >
      <NameField label={tr("Anything that fits your story")} value={name} onChange={setName} />
    </CommandForm>
  );
}

function GearForm({ seat }: FormProps) {
  const [gear, setGear] = useState({ name: "", creds: 0, dice: 0 });
  return (
    <CommandForm
      command={isFilled(gear.name) && { type: "gear.add", seat, gear }}
      submit={tr("Add it")}
    >
      <div class="entry-row">
        <GearFields label={tr("Item")} value={gear} onChange={setGear} />
      </div>
    </CommandForm>
  );
}

function AdvanceForm({ seat }: FormProps) {
  const isGm = useClient().me.role === "gm";
  const [{ what, xp, waive }, field] = useForm({ what: STATS.ws.stored, xp: 0, waive: false });
  const filled = isFilled(what) && (xp > 0 || isGm);
  const command = filled ? ({ type: "hunter.advance", seat, what, xp, waive } as const) : null;
  const preview = usePreview(command);
  const note = preview && (
    <p class={`small ${preview.ok ? "" : "danger"}`}>
      {preview.ok ? preview.lines.join(" ") : preview.error.message}
    </p>
  );
  return (
    <CommandForm command={command} submit={tr("Buy it")} note={note}>
      <WhatToAdvance label={tr("Advance")} {...field("what")} />
      <NumberField label={tr("Its price in XP, by your rulebook")} {...field("xp")} />
      {isGm && (
        <Toggle label={tr("Waive the extra for a stat advanced at creation")} {...field("waive")} />
      )}
    </CommandForm>
  );
}

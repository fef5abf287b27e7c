/** What only a GM can do to a crew. */

import { type Kinds, useClient } from "../../../connection";
import { CommandButton, Opener } from "../../../widgets";
import { Choice, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, fieldsOf, useForm } from "../../../widgets/forms";
import { GearForm } from "../crew/GearForm";
import { ContactsStep, HeadquartersStep } from "../crew/steps";
import { ActionPicks, LoreMenu } from "../fields";
import { type CrewAction, type Member, type Sheet, useLore } from "../terms";
import { Offer } from "./Jobs";
import { Ties } from "./Rivals";

export function CrewTools({ sheet }: { sheet: Sheet }) {
  const { send } = useClient();
  const lore = useLore();
  const faction = sheet.id;
  const { mode } = sheet.flag;
  return (
    <div class="button-grid">
      <Offer faction={faction} />
      <GiveGear sheet={sheet} />
      <Entangle sheet={sheet} />
      <Opener title="Ties and war">
        <Ties crew={sheet.flag} />
      </Opener>
      {mode === "free" && (
        <CommandButton command={{ type: "crew.move", faction, mode: "downtime" }}>
          To downtime
        </CommandButton>
      )}
      {mode === "downtime" && (
        <>
          <CommandButton command={{ type: "crew.move", faction, mode: "free" }}>
            To free play
          </CommandButton>
          <CommandButton command={{ type: "crew.move", faction, mode, renew: true }}>
            Fresh activities
          </CommandButton>
        </>
      )}
      <Opener title="Correct the sheet">
        {lore.all<CrewAction>("actions").map(({ id: using, name }) => (
          <Stepper
            key={using}
            label={name}
            least={1}
            most={3}
            value={sheet.crew.stars[using]}
            onChange={(stars) => send({ type: "stars.set", faction, using, stars })}
          />
        ))}
        <ContactsStep sheet={sheet} />
        <HeadquartersStep sheet={sheet} />
      </Opener>
    </div>
  );
}

export function GiveGear({ sheet }: { sheet: Sheet }) {
  return (
    <Opener title="Give gear">
      <GearForm sheet={sheet} />
    </Opener>
  );
}

export function Entangle({ sheet }: { sheet: Sheet }) {
  const [{ trouble, text }, field] = useForm({
    trouble: null as Kinds["entanglement"]["trouble"],
    text: "",
  });
  return (
    <Opener title="Entangle them">
      <CommandForm
        command={{ type: "entanglement.start", faction: sheet.id, trouble: trouble || null, text }}
        submit={trouble ? "Send it" : "Roll for it"}
      >
        <LoreMenu label="Which" list="entanglements" none="Roll for it" {...field("trouble")} />
        <TextField long label="In your words (optional)" {...field("text")} />
      </CommandForm>
    </Opener>
  );
}

export function Hurts({ member }: { member: Member }) {
  return (
    <Opener
      class="small"
      title={`${member.name}: wounds and Trauma`}
      label={`Hurts of ${member.name}`}
      button="Hurts…"
    >
      <HurtsForm member={member} />
    </Opener>
  );
}

function HurtsForm({ member }: { member: Member }) {
  const lore = useLore();
  const [draft, , set] = useForm({});
  const values = { ...member, ...draft };
  const [{ wound, trauma }, field] = [values, fieldsOf(values, set)];
  return (
    <CommandForm
      command={Object.keys(draft).length && { type: "member.mark", member: member.id, ...draft }}
      submit={wound === 4 ? `${member.name} dies` : "Save"}
    >
      <Choice
        label="Wound"
        options={[0, 1, 2, 3, 4]}
        show={(level) => (level === 4 ? "Dead" : level || "None")}
        {...field("wound")}
      />
      {wound > 0 && <Toggle label="The supernatural did it" {...field("uncanny")} />}
      <Choice
        label="Trauma"
        options={[0, 1, 2]}
        show={(level) => ["None", lore.name("traumas", member.role), "And Unstable"][level]}
        {...field("trauma")}
      />
      {trauma === 2 && <ActionPicks label="Unstable in" {...field("unstable")} />}
    </CommandForm>
  );
}

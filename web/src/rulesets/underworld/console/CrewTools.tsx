/** What only a GM can do to a crew. */

import { type Kinds, useClient } from "../../../connection";
import { tr, trc } from "../../../i18n";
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
      <Opener title={tr("Ties and war")}>
        <Ties crew={sheet.flag} />
      </Opener>
      {mode === "free" && (
        <CommandButton command={{ type: "crew.move", faction, mode: "downtime" }}>
          {tr("To downtime")}
        </CommandButton>
      )}
      {mode === "downtime" && (
        <>
          <CommandButton command={{ type: "crew.move", faction, mode: "free" }}>
            {tr("To free play")}
          </CommandButton>
          <CommandButton command={{ type: "crew.move", faction, mode, renew: true }}>
            {tr("Fresh activities")}
          </CommandButton>
        </>
      )}
      <Opener title={tr("Correct the sheet")}>
        {lore.all<CrewAction>("actions").map(({ id: using, name }) => (
          <Stepper
            key={using}
            label={name}
            least={1}
            most={lore.most.stars}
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
    <Opener title={tr("Give gear")}>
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
    <Opener title={tr("Entangle them")}>
      <CommandForm
        command={{ type: "entanglement.start", faction: sheet.id, trouble: trouble || null, text }}
        submit={trouble ? tr("Send it") : tr("Roll for it")}
      >
        <LoreMenu
          label={tr("Which")}
          list="entanglements"
          none={tr("Roll for it")}
          {...field("trouble")}
        />
        <TextField long label={tr("In your words (optional)")} {...field("text")} />
      </CommandForm>
    </Opener>
  );
}

export function Hurts({ member }: { member: Member }) {
  return (
    <Opener
      class="small"
      title={tr("{member}: wounds and Trauma", { member: member.name })}
      about={member.name}
      verb={tr("Hurts…")}
    >
      <HurtsForm member={member} />
    </Opener>
  );
}

function HurtsForm({ member }: { member: Member }) {
  const { most, name } = useLore();
  const levels = (highest: number) => [...Array(highest + 1).keys()];
  const [draft, , set] = useForm({});
  const values = { ...member, ...draft };
  const [{ wound, trauma }, field] = [values, fieldsOf(values, set)];
  return (
    <CommandForm
      command={Object.keys(draft).length && { type: "member.mark", member: member.id, ...draft }}
      submit={wound === most.wound ? tr("{member} dies", { member: member.name }) : tr("Save")}
    >
      <Choice
        label={tr("Wound")}
        options={levels(most.wound)}
        show={(level) => (level === most.wound ? tr("Dead") : level || trc("wound", "None"))}
        {...field("wound")}
      />
      {wound > 0 && <Toggle label={tr("The supernatural did it")} {...field("uncanny")} />}
      <Choice
        label={tr("Trauma")}
        options={levels(most.trauma)}
        show={(level) =>
          [trc("Trauma", "None"), name("traumas", member.role), tr("And Unstable")][level]
        }
        {...field("trauma")}
      />
      {trauma === most.trauma && <ActionPicks label={tr("Unstable in")} {...field("unstable")} />}
    </CommandForm>
  );
}

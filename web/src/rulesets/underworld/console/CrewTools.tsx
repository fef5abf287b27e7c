/** What only a GM can do to a crew. */

import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Choice, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { GearForm } from "../crew/GearForm";
import { ContactsStep, HeadquartersStep } from "../crew/steps";
import { LoreMenu } from "../fields";
import { type CrewAction, type Member, type Sheet, useLore } from "../terms";
import { Offer } from "./Jobs";
import { Ties } from "./Rivals";

export function CrewTools({ sheet }: { sheet: Sheet }) {
  const client = useClient();
  const lore = useLore();
  const faction = sheet.id;
  const { mode } = sheet.flag;
  return (
    <div class="woes">
      <Offer faction={faction} />
      <GiveGear sheet={sheet} />
      <Entangle sheet={sheet} />
      <Opener title="Ties and war">{() => <Ties crew={sheet.flag} />}</Opener>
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
        {() => (
          <>
            {lore.ids<CrewAction>("actions").map((using) => (
              <Stepper
                key={using}
                label={lore.name("actions", using)}
                least={1}
                most={3}
                value={sheet.crew.stars[using]}
                onChange={(stars) => client.send({ type: "stars.set", faction, using, stars })}
              />
            ))}
            <ContactsStep sheet={sheet} />
            <HeadquartersStep sheet={sheet} />
          </>
        )}
      </Opener>
    </div>
  );
}

export function GiveGear({ sheet }: { sheet: Sheet }) {
  return <Opener title="Give gear">{(close) => <GearForm sheet={sheet} close={close} />}</Opener>;
}

export function Entangle({ sheet }: { sheet: Sheet }) {
  const [trouble, setError] = useState<Kinds["entanglement"]["trouble"]>(null);
  const [text, setText] = useState("");
  return (
    <Opener title="Entangle them">
      {(close) => (
        <CommandForm
          command={{
            type: "entanglement.start",
            faction: sheet.id,
            trouble: trouble || null,
            text,
          }}
          submit={trouble ? "Send it" : "Roll for it"}
          onDone={close}
        >
          <LoreMenu
            label="Which"
            list="entanglements"
            none="Roll for it"
            value={trouble}
            onChange={setError}
          />
          <TextField long label="In your words (optional)" value={text} onChange={setText} />
        </CommandForm>
      )}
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
      {(close) => <HurtsForm member={member} close={close} />}
    </Opener>
  );
}

function HurtsForm({ member, close }: { member: Member; close: () => void }) {
  const lore = useLore();
  const [draft, setDraft] = useState<
    Partial<Pick<Member, "wound" | "uncanny" | "trauma" | "unstable">>
  >({});
  const set = (fields: typeof draft) => setDraft({ ...draft, ...fields });
  const { wound, uncanny, trauma, unstable } = { ...member, ...draft };
  return (
    <CommandForm
      command={
        Object.keys(draft).length ? { type: "member.mark", member: member.id, ...draft } : null
      }
      submit={wound === 4 ? `${member.name} dies` : "Save"}
      onDone={close}
    >
      <Choice
        label="Wound"
        options={[0, 1, 2, 3, 4]}
        show={(level) => ({ 0: "None", 4: "Dead" })[level] ?? level}
        value={wound}
        onChange={(to) => set({ wound: to })}
      />
      {wound > 0 && (
        <Toggle
          label="The supernatural did it"
          value={uncanny}
          onChange={(to) => set({ uncanny: to })}
        />
      )}
      <Choice
        label="Trauma"
        options={[0, 1, 2]}
        show={(level) => ["None", lore.name("traumas", member.role), "And Unstable"][level]}
        value={trauma}
        onChange={(to) => set({ trauma: to })}
      />
      {trauma === 2 && (
        <Picks
          class="names"
          label="Unstable in"
          options={lore.ids<CrewAction>("actions")}
          show={(id) => lore.name("actions", id)}
          value={unstable}
          onChange={(to) => set({ unstable: to })}
        />
      )}
    </CommandForm>
  );
}

import type { ComponentChildren } from "preact";
import { useClient } from "../../../connection";
import { SheetLinks } from "../../../features/characters/SheetLinks";
import { Opener, titled } from "../../../widgets";
import { Calm, Stamps } from "../marks";
import type { Item } from "../protocol";
import { credits, type File, isUp, THINGS, useHandbook } from "../terms";
import { Application } from "./Application";
import { AddItem, ItemButton } from "./Items";

const EARNED = 2;

/** The live sheet. If it is `editable`, its items and notes can be changed. */
export function PersonnelFile({ file, editable }: { file: File; editable: boolean }) {
  const { records } = useClient();
  const { rules } = useHandbook();
  const { character, account, health, badge, items } = file;
  const { sheet } = character;
  const things = items.filter(({ equipped }) => !equipped);
  const item = (label: string, of: Item | undefined) => (
    <Line key={label} label={label}>
      {of && <ItemButton file={file} item={of} editable={editable} />}
    </Line>
  );
  const worn = (sort: string) => items.find((each) => each.equipped && each.sort === sort);
  const twoAndOne = (held: string[], lacked: string | null) => (
    <>
      {titled(held.join(", "))} <small class="subtext">Not at all: {lacked}</small>
    </>
  );
  return (
    <>
      <article class="stack paper" aria-label={`The file of ${character.name}`}>
        <header>
          <p>The Company · Personnel file</p>
          <h3 dir="auto">{character.name}</h3>
          <p>Played by {records.get("seat", file.seat)?.name}</p>
          <Stamps of={badge} />
        </header>
        <FileSection name="Standing">
          <Line label="Calm">
            <Calm of={account.calm} /> <b>{account.calm}</b>
          </Line>
          <Line label="Debt">
            <b class="owed">{credits(account.debt)}</b>
            <small class="subtext">Insolvent past {credits(rules.insolvent)}</small>
          </Line>
          <Line label="Contracts">{account.contracts} survived</Line>
        </FileSection>
        <FileSection name="Medical record">
          {upTo(rules.hindrance_slots, (at) => (
            <Line key={at} label={at + 1 === rules.hindrance_slots ? "Last slot" : "Hindrance"}>
              {health.hindrances[at]}
            </Line>
          ))}
        </FileSection>
        <FileSection name="Data sheet">
          {(["species", "history", "job"] as const).map((field, at) => (
            <Line key={field} label={field}>
              {sheet[field]}: <b>{character.traits[at]?.name}</b>
              <small class="subtext">{character.traits[at]?.text}</small>
            </Line>
          ))}
          {upTo(EARNED, (at) => {
            const trait = character.earned[at];
            return (
              <Line key={at} label="Auxiliary">
                {trait && <b>{trait.name}</b>}{" "}
                <small class="subtext">{trait?.text ?? "A Trait yet to be earned"}</small>
              </Line>
            );
          })}
        </FileSection>
        <FileSection name="Carrying manifest">
          {item("Tool", worn("tool"))}
          {item("Suit", worn("suit"))}
          {upTo(THINGS, (at) => item(`Thing ${at + 1}`, things[at]))}
          <Line label="Locker">Jumpsuit, vacsuit, radio</Line>
        </FileSection>
        {editable && isUp(health) && <AddItem file={file} />}
        <FileSection name="Personnel notes">
          <Line label="Features">{titled(sheet.features.join("; "))}</Line>
          <Line label="Qualities">{twoAndOne(sheet.qualities, sheet.lacked_quality)}</Line>
          <Line label="Motivations">{twoAndOne(sheet.motivations, sheet.lacked_motivation)}</Line>
          <Line label="Patch">{sheet.patch}</Line>
        </FileSection>
        {editable && character.tried && health.condition !== "dead" && (
          <Opener title="Amend the file">
            <Application seat={file.seat} from={file} />
          </Opener>
        )}
      </article>
      <SheetLinks sheet={file.seat} />
    </>
  );
}

function upTo(length: number, draw: (at: number) => ComponentChildren) {
  return Array.from({ length }, (_, at) => draw(at));
}

function FileSection({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <section>
      <h4>{name}</h4>
      <dl>{children}</dl>
    </section>
  );
}

function Line({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd dir="auto">{children ?? <span class="unseen">Empty</span>}</dd>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useClient } from "../../../connection";
import { SheetLinks } from "../../../features/characters/SheetLinks";
import { rich, tr, trc, trn } from "../../../i18n";
import { Opener, titled } from "../../../widgets";
import { Calm, Stamps } from "../marks";
import type { Item } from "../protocol";
import { credits, DATA_FIELDS, type File, useHandbook, useShownName } from "../terms";
import { Application } from "./Application";
import { PARTS } from "./draft";
import { ItemButton, NewItemForm } from "./Items";

/** The live sheet. If it is `editable`, its items and notes can be changed. */
export function PersonnelFile({ file, editable }: { file: File; editable: boolean }) {
  const { records } = useClient();
  const { rules, most } = useHandbook();
  const { character, account, health, badge, items } = file;
  const { sheet } = character;
  const shown = useShownName();
  const things = items.filter(({ equipped }) => !equipped);
  const item = (label: string, of: Item | undefined) => (
    <Line key={label} label={label}>
      {of && <ItemButton file={file} item={of} editable={editable} />}
    </Line>
  );
  const worn = (sort: string) => items.find((each) => each.equipped && each.sort === sort);
  const twoAndOne = (held: string[], lacked: string | null) => (
    <>
      {titled(held.join(", "))}{" "}
      <small class="subtext">{tr("Not at all: {lacked}", { lacked: lacked ?? "" })}</small>
    </>
  );
  return (
    <>
      <article
        class="stack paper"
        aria-label={tr("The file of {character}", { character: character.name })}
      >
        <header>
          <p>{tr("The Company · Personnel file")}</p>
          <h3 dir="auto">{character.name}</h3>
          <p>{tr("Played by {player}", { player: records.nameOf("seat", file.seat) })}</p>
          <Stamps of={badge} />
        </header>
        <FileSection name={trc("with the Company", "Standing")}>
          <Line label={tr("Calm")}>
            <Calm of={account.calm} /> <b>{account.calm}</b>
          </Line>
          <Line label={tr("Debt")}>
            <b class="owed">{credits(account.debt)}</b>
            <small class="subtext">
              {tr("Insolvent past {credits}", { credits: credits(rules.insolvent) })}
            </small>
          </Line>
          <Line label={tr("Contracts")}>
            {trn("{count} survived", "{count} survived", account.contracts)}
          </Line>
        </FileSection>
        <FileSection name={tr("Medical record")}>
          {upTo(rules.hindrance_slots, (at) => (
            <Line
              key={at}
              label={at + 1 === rules.hindrance_slots ? tr("Last slot") : tr("Hindrance")}
            >
              {health.hindrances[at]}
            </Line>
          ))}
        </FileSection>
        <FileSection name={tr("Data sheet")}>
          {PARTS.map((field, at) => (
            <Line key={field} label={DATA_FIELDS[field]}>
              {rich("{background}: <b>{trait}</b>", {
                background: shown(sheet[field]),
                trait: shown(character.traits[at]?.name),
              })}
              <small class="subtext">{character.traits[at]?.text}</small>
            </Line>
          ))}
          {upTo(most.earned, (at) => {
            const trait = character.earned[at];
            return (
              <Line key={at} label={trc("Trait", "Auxiliary")}>
                {trait && <b>{trait.name}</b>}{" "}
                <small class="subtext">{trait?.text ?? tr("A Trait yet to be earned")}</small>
              </Line>
            );
          })}
        </FileSection>
        <FileSection name={tr("Carrying manifest")}>
          {item(tr("Tool"), worn("tool"))}
          {item(tr("Suit"), worn("suit"))}
          {upTo(most.things, (at) => item(tr("Thing {number}", { number: at + 1 }), things[at]))}
          <Line label={tr("Locker")}>{tr("Jumpsuit, vacsuit, radio")}</Line>
        </FileSection>
        {editable && health.is_up && (
          <Opener title={tr("Pick something up")}>
            <NewItemForm file={file} />
          </Opener>
        )}
        <FileSection name={tr("Personnel notes")}>
          <Line label={trc("of a person", "Features")}>{titled(sheet.features.join("; "))}</Line>
          <Line label={tr("Qualities")}>{twoAndOne(sheet.qualities, sheet.lacked_quality)}</Line>
          <Line label={tr("Motivations")}>
            {twoAndOne(sheet.motivations, sheet.lacked_motivation)}
          </Line>
          <Line label={trc("sewn on", "Patch")}>{sheet.patch}</Line>
        </FileSection>
        {editable && character.tried && health.condition !== "dead" && (
          <Opener title={tr("Amend the file")}>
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
      <dd dir="auto">{children ?? <span class="unseen">{tr("Empty")}</span>}</dd>
    </div>
  );
}

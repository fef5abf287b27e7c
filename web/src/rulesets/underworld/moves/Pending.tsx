/** What a crew can do now: on its own phones, and for a GM who acts for it. */

import { type Kinds, useClient } from "../../../connection";
import { isOpen, rollTime } from "../../../features/actions/stages";
import { listed, tr } from "../../../i18n";
import { Card, CommandButton, puttingFirst, signed } from "../../../widgets";
import { Hire } from "../crew/Members";
import { coinCount, lastRoll, repCount, type Sheet, useLore } from "../terms";
import { Downtime } from "./Downtime";
import { JobCard, Work } from "./Jobs";
import { EarnedUpgrade } from "./Progress";
import { RollCard } from "./RollCard";

/** What the crew must deal with first: open rolls, entanglements, upgrades and an empty place. */
export function Pending({ sheet }: { sheet: Sheet }) {
  const { seat } = useClient();
  const isMine = ({ members }: Kinds["action"]) =>
    sheet.members.some((member) => member.seat === seat && members.includes(member.id));
  const open = puttingFirst(sheet.actions.filter(isOpen).reverse(), isMine);
  return (
    <>
      {open.map((action) => (
        <RollCard key={action.id} action={action} />
      ))}
      {sheet.entanglements.map((entanglement) => (
        <Entanglement key={entanglement.id} of={entanglement} />
      ))}
      {sheet.toClaim.map((upgrade) => (
        <EarnedUpgrade key={upgrade.id} sheet={sheet} upgrade={upgrade} />
      ))}
      {sheet.overview.hire === 0 && (
        <Card tone="danger" title={tr("The crew is one short")}>
          <p class="muted">{tr("A replacement is free, and takes up any gear that was left.")}</p>
          <Hire primary sheet={sheet} />
        </Card>
      )}
    </>
  );
}

export function LastRoll({ sheet }: { sheet: Sheet }) {
  const last = lastRoll(sheet.actions);
  // A roll from before a job began or ended is not shown.
  const since = Math.max(0, ...sheet.jobs.map((job) => job.turned_at));
  const shown = last && !sheet.actions.some(isOpen) && rollTime(last) >= since;
  return shown ? <RollCard action={last} /> : null;
}

export function CurrentWork({ sheet }: { sheet: Sheet }) {
  return (
    <>
      {sheet.modifiers.length > 0 && (
        <p class="chips">
          {sheet.modifiers.map(({ id, dice, words }) => (
            <span key={id} class={`chip ${dice < 0 ? "danger" : "good"}`}>
              {tr("Next roll {change}: {reason}", { change: signed(dice), reason: words })}
            </span>
          ))}
        </p>
      )}
      {sheet.job && <JobCard sheet={sheet} job={sheet.job} />}
      {sheet.flag.mode === "downtime" && <Downtime sheet={sheet} />}
      <Work sheet={sheet} />
    </>
  );
}

export function Entanglement({ of }: { of: Kinds["entanglement"] }) {
  const isGm = useClient().me.role === "gm";
  const name = useLore().name("entanglements", of.trouble);
  const which = { entanglement: of.id };
  return (
    <Card tone="danger" kicker={tr("An entanglement")} title={name || tr("Trouble is on its way")}>
      <p>{of.text || tr("A GM will say what it is.")}</p>
      {of.ways.map(({ choice, words, coin, rep }) => {
        const price = listed([...(rep ? [repCount(rep)] : []), ...(coin ? [coinCount(coin)] : [])]);
        return (
          <div key={choice} class="row fill">
            <CommandButton command={{ type: "entanglement.choose", ...which, choice }}>
              {price ? tr("{way}, for {price}", { way: words, price }) : words}
            </CommandButton>
            {isGm && price && (
              <CommandButton
                about={words}
                command={{ type: "entanglement.choose", ...which, choice, coin: 0, rep: 0 }}
              >
                {tr("For nothing")}
              </CommandButton>
            )}
          </div>
        );
      })}
      {isGm && (
        <CommandButton class="plain small" command={{ type: "entanglement.drop", ...which }}>
          {tr("Let it blow over")}
        </CommandButton>
      )}
    </Card>
  );
}

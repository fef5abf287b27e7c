import { useClient } from "../../../connection";
import { useShown } from "../../../features/control/requests";
import { FactionRow, FactionTable } from "../../../features/factions/FactionTable";
import { tr } from "../../../i18n";
import { CorrectableCell, TabbedPages } from "../../../widgets";
import { Builder, NextStep } from "../crew/Builder";
import { CrewSheet } from "../crew/CrewSheet";
import { ChoosePlan, needsAPlan, Roll } from "../moves/Jobs";
import { CurrentWork, LastRoll, Pending } from "../moves/Pending";
import { MODES, type Sheet, sheetOf, useSheet } from "../terms";
import { CrewTools, Hurts } from "./CrewTools";
import { Secret } from "./Jobs";

export function Crews() {
  const { records } = useClient();
  const sheets = useShown("faction").flatMap(({ id }) => sheetOf(records, id) ?? []);
  return (
    <FactionTable
      class="crews"
      headings={[
        tr("Tap for its sheet"),
        tr("Doing"),
        tr("Coin"),
        tr("Rep"),
        tr("Phones"),
        tr("Last move"),
      ]}
    >
      {sheets.map((sheet) => (
        <Row key={sheet.id} sheet={sheet} />
      ))}
    </FactionTable>
  );
}

function Row({ sheet }: { sheet: Sheet }) {
  const { id, flag, crew, overview } = sheet;
  const Details = crew.ready ? ActFor : BuildFor;
  const steps = 7 - new Set(overview.to_do.map(({ step }) => step)).size;
  const doing = crew.ready ? MODES[flag.mode] : tr("{done} of 7 steps", { done: steps });
  const figure = (label: string, resource: "coin" | "rep", value: number | undefined) => (
    <CorrectableCell
      of={flag}
      label={label}
      value={value}
      command={{ type: "resource.adjust", faction: id, resource }}
    />
  );
  return (
    <FactionRow wide faction={flag} dialog={<Details sheet={sheet} />}>
      <td class={`small ${overview.at_war ? "at-war" : "muted"}`}>
        {overview.at_war ? tr("{doing}, war", { doing }) : doing}
      </td>
      {figure(tr("Coin"), "coin", sheet.coin)}
      {figure(tr("Rep"), "rep", sheet.renown?.rep)}
    </FactionRow>
  );
}

function BuildFor({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <Builder sheet={sheet} />
      <NextStep sheet={sheet} />
    </>
  );
}

function ActFor(props: { sheet: Sheet }) {
  const { records } = useClient();
  const sheet = useSheet(props.sheet.id) ?? props.sheet;
  const moves = (
    <>
      <div class="row fill">
        <Roll sheet={sheet} purpose="act" title={tr("Make a roll")} />
        {sheet.job && needsAPlan(sheet) && <ChoosePlan sheet={sheet} job={sheet.job} />}
      </div>
      <Pending sheet={sheet} />
      <LastRoll sheet={sheet} />
      <CurrentWork sheet={sheet} />
    </>
  );
  const crew = <CrewSheet sheet={sheet} beside={(member) => <Hurts member={member} />} />;
  return (
    <>
      <CrewTools sheet={sheet} />
      <Secret of={records.get("lead", sheet.job?.lead)} />
      <TabbedPages
        label={tr("This crew")}
        pages={[
          { id: "sheet", name: tr("Their sheet"), content: crew },
          { id: "moves", name: tr("Act for them"), content: moves },
        ]}
      />
    </>
  );
}

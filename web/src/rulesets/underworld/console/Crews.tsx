import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { Correctable } from "../../../console/Correctable";
import { Headings } from "../../../console/Headings";
import { useDesk } from "../../../features/control/requests";
import { Activity } from "../../../features/factions/Activity";
import { Opener } from "../../../widgets/Dialog";
import { Flag } from "../../../widgets/Emblem";
import { Tabs } from "../../../widgets/Tabs";
import { Builder, NextStep } from "../crew/Builder";
import { CrewSheet } from "../crew/CrewSheet";
import { LastRoll, Pressing, Standing } from "../moves/Board";
import { ChoosePlan, needsAPlan, Roll } from "../moves/Jobs";
import { MODES, type Sheet, sheetOf } from "../terms";
import { CrewTools, Hurts } from "./CrewTools";
import { Secret } from "./Jobs";

export function Crews() {
  const { records } = useClient();
  const { shows } = useDesk();
  const sheets = records
    .all("faction")
    .flatMap(({ id }) => (shows(id) && sheetOf(records, id)) || []);
  return (
    <table class="factions crews">
      <Headings names={["Tap for its sheet", "Doing", "Coin", "Rep", "Phones", "Last move"]} />
      <tbody>
        {sheets.map((sheet) => (
          <Row key={sheet.id} sheet={sheet} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ sheet }: { sheet: Sheet }) {
  const { id, flag, crew, overview } = sheet;
  const steps = 7 - new Set(overview.to_do.map(({ step }) => step)).size;
  const figure = (label: string, resource: "coin" | "rep", value: number | undefined) => (
    <td>
      <Correctable
        of={flag}
        label={label}
        value={value}
        command={(by, reason) => ({ type: "resource.adjust", faction: id, resource, by, reason })}
      />
    </td>
  );
  return (
    <tr>
      <th scope="row">
        <Opener
          wide
          class="plain"
          title={flag.name}
          label={`Open ${flag.name}`}
          button={<Flag of={flag} />}
        >
          {() => (crew.ready ? <ActFor sheet={sheet} /> : <BuildFor sheet={sheet} />)}
        </Opener>
      </th>
      <td class={`small ${overview.at_war ? "at-war" : "muted"}`}>
        {crew.ready ? MODES[flag.mode] : `${steps} of 7 steps`}
        {overview.at_war && ", war"}
      </td>
      {figure("Coin", "coin", sheet.coin)}
      {figure("Rep", "rep", sheet.renown?.rep)}
      <Activity faction={id} />
    </tr>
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

function ActFor({ sheet }: { sheet: Sheet }) {
  const { records } = useClient();
  const [tab, setTab] = useState("Their sheet");
  return (
    <>
      <CrewTools sheet={sheet} />
      <Secret of={records.get("lead", sheet.job?.lead)} />
      <Tabs
        label="This crew"
        tabs={[{ name: "Their sheet" }, { name: "Act for them" }]}
        current={tab}
        onChange={setTab}
      />
      {tab === "Their sheet" ? (
        <CrewSheet sheet={sheet} beside={(member) => <Hurts member={member} />} />
      ) : (
        <>
          <div class="row fill">
            <Roll sheet={sheet} purpose="act" title="Make a roll" />
            {sheet.job && needsAPlan(sheet) && <ChoosePlan sheet={sheet} job={sheet.job} />}
          </div>
          <Pressing sheet={sheet} />
          <LastRoll sheet={sheet} />
          <Standing sheet={sheet} />
        </>
      )}
    </>
  );
}

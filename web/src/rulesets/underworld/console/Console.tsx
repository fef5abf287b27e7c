import { useClient } from "../../../connection";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { tr } from "../../../i18n";
import { CommandButton, Section } from "../../../widgets";
import { Toggle } from "../../../widgets/fields";
import { Crews } from "./Crews";
import { JobsDrawer } from "./Jobs";
import { requestsIn, UnderWay } from "./Queue";
import { RivalsDrawer } from "./Rivals";

export default function Console() {
  return (
    <ConsoleFrame
      tools={<Tools />}
      requests={requestsIn(useClient().records)}
      underWay={<UnderWay />}
      factions={<Crews />}
      drawers={[
        { id: "Jobs", name: tr("Jobs"), content: <JobsDrawer /> },
        { id: "Rivals", name: tr("Rivals"), content: <RivalsDrawer /> },
      ]}
    />
  );
}

function Tools() {
  const { records, send } = useClient();
  return (
    <>
      <Section title={tr("Every crew not on a job")}>
        <div class="pairs">
          <CommandButton command={{ type: "crew.move", mode: "free" }}>
            {tr("To free play")}
          </CommandButton>
          <CommandButton command={{ type: "crew.move", mode: "downtime" }}>
            {tr("To downtime")}
          </CommandButton>
        </div>
      </Section>
      <Toggle
        label={tr("Show me each pool first")}
        value={records.one("house_rules")?.check_pools ?? false}
        onChange={(check) => send({ type: "pools.check", check })}
      />
    </>
  );
}

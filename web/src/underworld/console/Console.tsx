import { useLink } from "../../connection/hooks";
import { Clocks } from "../../console/Clocks";
import { ConsoleFrame } from "../../console/ConsoleFrame";
import { Fuses } from "../../console/Fuses";
import { Section } from "../../widgets/Card";
import { Do } from "../../widgets/Do";
import { Toggle } from "../../widgets/fields";
import { Crews } from "./Crews";
import { JobsDrawer } from "./Jobs";
import { requestsIn, UnderWay } from "./Queue";
import { RivalsDrawer } from "./Rivals";

export default function Console() {
  return (
    <ConsoleFrame
      threats={<Threats />}
      requests={requestsIn(useLink().records)}
      underWay={<UnderWay />}
      factions={<Crews />}
      drawers={{ Jobs: <JobsDrawer />, Rivals: <RivalsDrawer /> }}
    />
  );
}

function Threats() {
  const link = useLink();
  const { records } = link;
  return (
    <>
      <Clocks />
      <Fuses />
      <Section title="Every crew not on a job">
        <div class="pairs">
          <Do command={{ type: "crew.move", mode: "free" }}>To free play</Do>
          <Do command={{ type: "crew.move", mode: "downtime" }}>To downtime</Do>
        </div>
      </Section>
      <Toggle
        label="Show me each pool first"
        value={records.one("house_rules")?.check_pools ?? false}
        onChange={(check) => link.send({ type: "pools.check", check })}
      />
    </>
  );
}

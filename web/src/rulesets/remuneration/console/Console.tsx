import { useClient } from "../../../connection";
import { ClocksAndFuses, ConsoleFrame } from "../../../console/ConsoleFrame";
import { tr } from "../../../i18n";
import { Toggle } from "../../../widgets/fields";
import { Tables } from "../phone/Staff";
import { EveryPanic, requestsIn, UnderWay } from "./Queue";
import { Staff } from "./Staff";
import { CallPanic, ChangeCalm, ChangeDebt, CloseContract } from "./Tools";

export default function Console() {
  const requests = requestsIn(useClient().records);
  return (
    <ConsoleFrame
      threats={<Threats />}
      notices={<EveryPanic among={requests} />}
      requests={requests}
      underWay={<UnderWay />}
      factions={<Staff />}
      drawers={[{ id: "Tables", name: tr("Tables"), content: <Tables /> }]}
    />
  );
}

function Threats() {
  const { records, send } = useClient();
  const house = records.one("house_rules");
  return (
    <>
      <div class="pairs">
        <CallPanic />
        <ChangeCalm />
        <ChangeDebt />
        <CloseContract />
      </div>
      <ClocksAndFuses />
      <div>
        <Toggle
          label={tr("Show me each Goal first")}
          value={house?.check_pools ?? false}
          onChange={(check) => send({ type: "pools.check", check })}
        />
        <Toggle
          label={tr("The commissary is open")}
          value={house?.commissary ?? false}
          onChange={(open) => send({ type: "commissary.open", open })}
        />
      </div>
    </>
  );
}

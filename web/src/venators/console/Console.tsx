import { useLink } from "../../connection/hooks";
import { Clocks } from "../../console/Clocks";
import { ConsoleFrame } from "../../console/ConsoleFrame";
import { Fuses } from "../../console/Fuses";
import { Do } from "../../widgets/Do";
import { Opener } from "../../widgets/Sheet";
import { FightDesk, MusterForm } from "./Fight";
import { AwardForm, Hunters } from "./Hunters";
import { NpcsDrawer } from "./Npcs";
import { EveryTest, requestsIn, UnderWay } from "./Queue";
import { AskForm } from "./Stakes";

export default function Console() {
  const { records } = useLink();
  const fight = records.one("fight");
  const requests = requestsIn(records);
  const calls = (
    <div class="row fill">
      <Opener wide title="Ask for a test">
        {(close) => <AskForm onDone={close} />}
      </Opener>
      {!fight && (
        <Opener wide title="Start a fight">
          {(close) => <MusterForm onDone={close} />}
        </Opener>
      )}
      <Opener title="Award Edge or XP">{(close) => <AwardForm onDone={close} />}</Opener>
    </div>
  );
  return (
    <ConsoleFrame
      threats={
        <>
          <Clocks />
          <Fuses />
          {records.all("fortune").some(({ fresh, permanent }) => fresh < permanent) && (
            <Do command={{ type: "evening.open" }}>New evening: refill permanent Edge</Do>
          )}
        </>
      }
      notices={
        <>
          {calls}
          <EveryTest among={requests} />
        </>
      }
      requests={requests}
      underWay={
        <>
          <UnderWay />
          {fight && <FightDesk fight={fight} />}
        </>
      }
      factions={<Hunters />}
      hotkeys={[["T", "Next turn of a fight"]]}
      drawers={{ NPCs: <NpcsDrawer /> }}
    />
  );
}

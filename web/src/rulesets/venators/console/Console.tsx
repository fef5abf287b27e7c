import { useClient } from "../../../connection/hooks";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { Clocks } from "../../../features/clocks/Clocks";
import { Fuses } from "../../../features/fuses/Fuses";
import { CommandButton } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { FightDesk, MusterForm } from "./Fight";
import { AwardForm, Hunters } from "./Hunters";
import { NpcsDrawer } from "./Npcs";
import { EveryTest, requestsIn, UnderWay } from "./Queue";
import { AskForm } from "./Stakes";

export default function Console() {
  const { records } = useClient();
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
            <CommandButton command={{ type: "evening.open" }}>
              New evening: refill permanent Edge
            </CommandButton>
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

import { useClient } from "../../../connection";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { actionRequests, WithThePlayers } from "../../../features/actions/queue";
import { tr } from "../../../i18n";
import { CommandButton, Opener } from "../../../widgets";
import { FightControls, FightForm } from "./Fight";
import { AwardForm, Hunters } from "./Hunters";
import { NpcsDrawer } from "./Npcs";
import { EveryTest, QUEUE } from "./Queue";
import { AskForm } from "./Stakes";

export default function Console() {
  const { records } = useClient();
  const fight = records.one("fight");
  const requests = actionRequests(records, QUEUE);
  const calls = (
    <div class="row fill">
      <Opener wide title={tr("Ask for a test")}>
        <AskForm />
      </Opener>
      {!fight && (
        <Opener wide title={tr("Start a fight")}>
          <FightForm />
        </Opener>
      )}
      <Opener title={tr("Award Edge or XP")}>
        <AwardForm />
      </Opener>
    </div>
  );
  return (
    <ConsoleFrame
      tools={
        records.all("fortune").some(({ fresh, permanent }) => fresh < permanent) && (
          <CommandButton command={{ type: "evening.open" }}>
            {tr("New evening: refill permanent Edge")}
          </CommandButton>
        )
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
          <WithThePlayers queue={QUEUE} />
          {fight && <FightControls fight={fight} />}
        </>
      }
      factions={<Hunters />}
      hotkeys={[["T", tr("Next turn of a fight")]]}
      drawers={[{ id: "NPCs", name: tr("NPCs"), content: <NpcsDrawer /> }]}
    />
  );
}

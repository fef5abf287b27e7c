import { useClient } from "../../../connection";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { prompts } from "../../../features/control/Prompts";
import { usePalette } from "../../../features/panels/palette";
import { tr } from "../../../i18n";
import { siteLook } from "../look";
import { ActionsDrawer } from "./ActionsDrawer";
import { CountersDrawer } from "./Counters";
import { Factions } from "./Factions";
import { orderRequests, UnderWay } from "./Queue";
import { RulingDialog } from "./Ruling";
import { EditSite, SiteOwners } from "./Sites";
import { Turn } from "./Turn";
import "./console.css";

export default function Console() {
  usePalette();
  const { records } = useClient();
  const sealed = records.all("order", { stage: "sealed" });
  return (
    <>
      <ConsoleFrame
        tools={<SiteOwners />}
        map={{ look: siteLook, edit: (site) => <EditSite site={site} /> }}
        requests={[...prompts(records), ...orderRequests(records)]}
        busy={sealed.length > 0}
        underWay={
          <>
            <Turn sealed={sealed} />
            <UnderWay />
          </>
        }
        factions={<Factions />}
        drawers={[
          { id: "Counters", name: tr("Counters"), content: <CountersDrawer /> },
          { id: "Actions", name: tr("Actions"), content: <ActionsDrawer /> },
        ]}
      />
      <RulingDialog />
    </>
  );
}

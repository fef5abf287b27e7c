import { useClient } from "../../../connection";
import { ConsoleFrame } from "../../../console/ConsoleFrame";
import { WithThePlayers } from "../../../features/actions/queue";
import { tr } from "../../../i18n";
import { siteLook } from "../look";
import { Council } from "./Council";
import { Factions } from "./Factions";
import { ProjectsDrawer } from "./ProjectsDrawer";
import { Lapse, QUEUE, requestsIn } from "./Queue";
import { EditSite, SitesDrawer } from "./SitesDrawer";
import { Threats } from "./Threats";
import "./console.css";

export default function Console() {
  const { records } = useClient();
  return (
    <ConsoleFrame
      threats={<Threats />}
      map={{ look: siteLook, edit: (site) => <EditSite site={site} /> }}
      requests={requestsIn(records)}
      notices={records.one("phase")?.phase === "reckoning" && <Lapse />}
      underWay={
        <>
          <WithThePlayers queue={QUEUE} />
          <Council />
        </>
      }
      factions={<Factions />}
      drawers={[
        { id: "Projects", name: tr("Projects"), content: <ProjectsDrawer /> },
        { id: "Sites", name: tr("Sites"), content: <SitesDrawer /> },
      ]}
    />
  );
}

import { useClient } from "../../../connection/hooks";
import { type Page, PhonePages } from "../../../phone/PhonePages";
import { Dialog } from "../../../widgets/Dialog";
import { useOpenDialog } from "../../../widgets/StoredOpener";
import { StartProject } from "../moves/Projects";
import { Propose } from "../moves/Propose";
import { useAgenda } from "./agenda";
import { FactionPage } from "./FactionPage";
import { Gauges } from "./Gauges";
import { MapPage } from "./MapPage";
import { Now } from "./Now";
import { ProjectsPage } from "./ProjectsPage";
import { SoFar } from "./SoFar";
import { Thumb } from "./Thumb";

export default function Phone() {
  const { records, me } = useClient();
  const faction = me.faction ?? "";
  const agenda = useAgenda(faction);
  const [sheet, setDialog] = useOpenDialog();
  const close = () => setDialog(undefined);
  const map: Page = { name: "Map", icon: "map", content: <MapPage agenda={agenda} /> };
  return (
    <PhonePages
      attention={agenda}
      gauges={<Gauges />}
      thumb={<Thumb agenda={agenda} />}
      now={<Now agenda={agenda} />}
      soFar={<SoFar />}
      pages={[
        ...(records.one("site") ? [map] : []),
        { name: "Projects", icon: "hourglass", content: <ProjectsPage faction={faction} /> },
        { name: "Faction", icon: "people", content: <FactionPage faction={faction} /> },
      ]}
    >
      {sheet === "propose" && (
        <Dialog title="Propose an action" onClose={close}>
          <Propose faction={faction} close={() => agenda.turnTo("Now")} />
        </Dialog>
      )}
      {sheet === "project" && (
        <Dialog title="Start a project" onClose={close}>
          <StartProject faction={faction} close={close} />
        </Dialog>
      )}
    </PhonePages>
  );
}

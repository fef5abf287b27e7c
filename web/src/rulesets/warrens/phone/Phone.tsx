import { useClient } from "../../../connection";
import { mapPage } from "../../../features/map/mapTab";
import { tr } from "../../../i18n";
import { PhonePages } from "../../../phone/PhonePages";
import { Dialog, useOpenDialog } from "../../../widgets";
import { StartProject } from "../moves/Projects";
import { Propose } from "../moves/Propose";
import { useAgenda } from "./agenda";
import { FactionPage } from "./FactionPage";
import { Gauges } from "./Gauges";
import { Now } from "./Now";
import { ProjectsPage } from "./ProjectsPage";
import { SoFar } from "./SoFar";
import { Thumb } from "./Thumb";

const loadSites = () => import("./SitesPage");

export default function Phone() {
  const { records, me } = useClient();
  const faction = me.faction ?? "";
  const agenda = useAgenda(faction);
  const [dialog, setDialog] = useOpenDialog();
  const close = () => setDialog(undefined);

  return (
    <PhonePages
      attention={agenda}
      gauges={<Gauges />}
      thumb={<Thumb agenda={agenda} />}
      now={<Now agenda={agenda} />}
      soFar={<SoFar />}
      pages={[
        ...mapPage(records, loadSites, { agenda }),
        {
          id: "Projects",
          name: tr("Projects"),
          icon: "hourglass",
          content: <ProjectsPage faction={faction} />,
        },
        {
          id: "Faction",
          name: tr("Faction"),
          icon: "people",
          content: <FactionPage faction={faction} />,
        },
      ]}
    >
      {dialog === "propose" && (
        <Dialog title={tr("Propose an action")} onClose={close}>
          <Propose faction={faction} onSent={() => agenda.turnTo("Now")} />
        </Dialog>
      )}
      {dialog === "project" && (
        <Dialog title={tr("Start a project")} onClose={close}>
          <StartProject faction={faction} />
        </Dialog>
      )}
    </PhonePages>
  );
}

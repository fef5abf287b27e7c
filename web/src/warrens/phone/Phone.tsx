import { useKept, useLink } from "../../connection/hooks";
import { CallGm, Forget, OwnCode } from "../../player/OwnSeat";
import { PhoneFrame } from "../../player/PhoneFrame";
import { Rules } from "../../player/Rules";
import { Card, Section } from "../../widgets/Card";
import { Button } from "../../widgets/Do";
import { useOpenSheet } from "../../widgets/KeptOpener";
import { Sheet } from "../../widgets/Sheet";
import { Story } from "../../widgets/Story";
import { Tabs } from "../../widgets/Tabs";
import { StartProject } from "../moves/Projects";
import { Propose } from "../moves/Propose";
import { useAgenda } from "./agenda";
import { FactionPage } from "./FactionPage";
import { Gauges } from "./Gauges";
import { Now } from "./Now";
import { ProjectsPage } from "./ProjectsPage";
import { SoFar, Welcome } from "./SoFar";
import { Thumb } from "./Thumb";
import "./phone.css";

export default function Phone() {
  const { me } = useLink();
  return me.status === "waiting" ? <AtTheDoor /> : <Inside faction={me.faction ?? ""} />;
}

function Inside({ faction }: { faction: string }) {
  const agenda = useAgenda(faction);
  const [page, setPage] = useKept("page", "Now");
  const [welcomed, setWelcomed] = useKept("welcomed", false);
  const [sheet, setSheet] = useOpenSheet();
  const close = () => setSheet(undefined);

  if (!welcomed) {
    const begin = () => {
      agenda.dismiss(agenda.alerts);
      setWelcomed(true);
    };
    const foot = (
      <div class="thumb">
        <Button class="primary" onClick={begin}>
          I am ready
        </Button>
      </div>
    );
    return (
      <PhoneFrame page="Welcome" gauges={<Gauges />} foot={foot}>
        <Welcome />
      </PhoneFrame>
    );
  }

  const foot = (
    <>
      <Thumb agenda={agenda} page={page} />
      <Tabs
        label="Pages"
        current={page}
        onChange={setPage}
        tabs={[
          { name: "Now", icon: "now", waiting: agenda.waiting },
          { name: "Projects", icon: "hourglass" },
          { name: "Faction", icon: "people" },
          { name: "Story", icon: "story" },
          { name: "Help", icon: "help" },
        ]}
      />
    </>
  );
  return (
    <PhoneFrame page={page === "Now" ? agenda.headline : page} gauges={<Gauges />} foot={foot}>
      <h2 class="unseen">{page}</h2>
      {page === "Now" && <Now agenda={agenda} />}
      {page === "Projects" && <ProjectsPage faction={faction} />}
      {page === "Faction" && <FactionPage faction={faction} />}
      {page === "Story" && (
        <>
          <SoFar />
          <Section title="What has happened">
            <Story />
          </Section>
        </>
      )}
      {page === "Help" && (
        <>
          {agenda.playing && <CallGm />}
          <Rules />
        </>
      )}
      {sheet === "propose" && (
        <Sheet title="Propose an action" onClose={close}>
          <Propose faction={faction} close={close} />
        </Sheet>
      )}
      {sheet === "project" && (
        <Sheet title="Start a project" onClose={close}>
          <StartProject faction={faction} close={close} />
        </Sheet>
      )}
    </PhoneFrame>
  );
}

function AtTheDoor() {
  const { me } = useLink();
  return (
    <PhoneFrame gauges={<Gauges />}>
      <h2 class="unseen">Waiting</h2>
      <Card tone="calling" kicker={`Hello, ${me.name}`} title="Waiting to be let in">
        <p>Ask anyone in the faction to tap “Let in” on their phone. A GM can do it too.</p>
      </Card>
      <OwnCode />
      <SoFar />
      <CallGm />
      <Forget />
    </PhoneFrame>
  );
}

import { useKept, useLink } from "../../connection/hooks";
import { Calls, SafetyCall } from "../../player/Calls";
import { NotesPage } from "../../player/NotesPage";
import { Forget, OwnCode } from "../../player/OwnSeat";
import { PhoneFrame } from "../../player/PhoneFrame";
import { Rules } from "../../player/Rules";
import { unread } from "../../talk/threads";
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
import { MapPage } from "./MapPage";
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
  const link = useLink();
  const { page, turnTo } = agenda;
  const [welcomed, setWelcomed] = useKept("welcomed", link.onlooking);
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
        <SafetyCall />
      </PhoneFrame>
    );
  }

  const foot = (
    <>
      <Thumb agenda={agenda} />
      <Tabs
        label="Pages"
        current={page}
        onChange={turnTo}
        tabs={[
          { name: "Now", icon: "now", waiting: agenda.waiting },
          ...(link.records.one("site") ? [{ name: "Map", icon: "map" as const }] : []),
          { name: "Projects", icon: "hourglass" },
          { name: "Notes", icon: "note", waiting: unread(link).length },
          { name: "Faction", icon: "people" },
          { name: "Help", icon: "help" },
        ]}
      />
    </>
  );
  return (
    <PhoneFrame page={page === "Now" ? agenda.headline : page} gauges={<Gauges />} foot={foot}>
      <h2 class="unseen">{page}</h2>
      {page === "Now" && <Now agenda={agenda} />}
      {page === "Map" && <MapPage agenda={agenda} />}
      {page === "Notes" && <NotesPage />}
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
          <Calls />
          <Rules />
        </>
      )}
      {sheet === "propose" && (
        <Sheet title="Propose an action" onClose={close}>
          <Propose faction={faction} close={() => turnTo("Now")} />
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
      <Calls />
      <Forget />
    </PhoneFrame>
  );
}

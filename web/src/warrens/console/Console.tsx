import { useLink } from "../../connection/hooks";
import { ConsoleFrame } from "../../console/ConsoleFrame";
import { Log } from "../../console/Log";
import { People } from "../../console/People";
import { RunSheet } from "../../console/RunSheet";
import { Factions } from "./Factions";
import { ProjectsDrawer } from "./ProjectsDrawer";
import { Queue, useQueue } from "./Queue";
import { SitesDrawer } from "./SitesDrawer";
import { Threats } from "./Threats";
import "./console.css";

export default function Console() {
  const queue = useQueue();
  // The briefing is long, and until the game starts the queue has room for it.
  const inLobby = useLink().game.status === "lobby";
  return (
    <ConsoleFrame
      threats={
        <>
          <Threats />
          {!inLobby && <RunSheet />}
        </>
      }
      queue={
        <>
          <Queue {...queue} />
          {inLobby && <RunSheet />}
        </>
      }
      waiting={queue.waiting}
      factions={<Factions />}
      drawers={{
        Log: <Log />,
        Projects: <ProjectsDrawer />,
        Sites: <SitesDrawer />,
        People: <People />,
      }}
    />
  );
}

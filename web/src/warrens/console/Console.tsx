import { useLink } from "../../connection/hooks";
import { Announce } from "../../console/Announce";
import { CallVote } from "../../console/CallVote";
import { ConsoleFrame } from "../../console/ConsoleFrame";
import { MapDesk } from "../../console/MapDesk";
import { Rulings } from "../../console/Rulings";
import { RunSheet } from "../../console/RunSheet";
import { useSorted } from "../../console/requests";
import { lookOf } from "../look";
import { Factions } from "./Factions";
import { ProjectsDrawer } from "./ProjectsDrawer";
import { Queue, useRequests } from "./Queue";
import { EditSite, SitesDrawer } from "./SitesDrawer";
import { Threats } from "./Threats";
import "./console.css";

export default function Console() {
  const { game, records } = useLink();
  const requests = useRequests();
  // The briefing is long, and until the game starts the queue has room for it.
  const inLobby = game.status === "lobby";
  return (
    <ConsoleFrame
      threats={
        <>
          <Threats />
          <div class="pairs">
            <Announce />
            <CallVote />
            <Rulings />
            <MapDesk look={lookOf(records)} edit={(site) => <EditSite site={site} />} />
          </div>
          {!inLobby && <RunSheet />}
        </>
      }
      queue={
        <>
          <Queue requests={requests} />
          {inLobby && <RunSheet />}
        </>
      }
      waiting={useSorted(requests).mine.length}
      factions={<Factions />}
      drawers={{ Projects: <ProjectsDrawer />, Sites: <SitesDrawer /> }}
    />
  );
}

import type { Scenery } from "../../debrief/ReplayWall";
import { Roster } from "./Roster";

export const SCENERY: Scenery = { Standing: () => <Roster /> };

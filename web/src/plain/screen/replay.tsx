import type { Scenery } from "../../debrief/ReplayWall";
import { WallPanels } from "./Wall";

export const SCENERY: Scenery = { Standing: WallPanels };

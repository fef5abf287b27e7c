import type { Scenery } from "../../debrief/ReplayWall";
import { WallCrews } from "./Crews";

export const SCENERY: Scenery = { Standing: WallCrews };

import type { Scenery } from "../../debrief/ReplayWall";
import { Standing } from "./Standing";

export const SCENERY: Scenery = { Standing };

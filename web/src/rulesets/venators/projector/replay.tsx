import type { ReplayView } from "../../../features/endings/replay/ReplayWall";
import { Standing } from "./Standing";

export const REPLAY_VIEW: ReplayView = { Standing };

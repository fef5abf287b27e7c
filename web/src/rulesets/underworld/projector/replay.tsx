import type { ReplayView } from "../../../features/endings/replay/ReplayWall";
import { WallCrews } from "./Crews";

export const REPLAY_VIEW: ReplayView = { Standing: WallCrews };

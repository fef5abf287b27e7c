import type { ReplayView } from "../../../features/endings/replay/ReplayWall";
import { Roster } from "./Roster";

export const REPLAY_VIEW: ReplayView = { Standing: () => <Roster /> };

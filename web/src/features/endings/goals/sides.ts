import type { Records } from "../../../connection/records";
import type { Banner } from "../../../widgets/Emblem";

/** A goal is a whole banner's, where there is one. */
export function sideOf(records: Records, id: string): Banner | undefined {
  return records.get("banner", id) ?? records.get("faction", id);
}

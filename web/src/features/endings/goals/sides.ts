import type { Records } from "../../../connection";
import type { Banner } from "../../../widgets";

/** A goal is a whole banner's, where there is one. */
export function sideOf(records: Records, id: string): Banner | undefined {
  return records.get("banner", id) ?? records.get("faction", id);
}

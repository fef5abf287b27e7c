import { useClient } from "../../connection";
import { Flag } from "../../widgets";

export function FactionFlag({ id }: { id: string | null | undefined }) {
  return <Flag of={useClient().records.get("faction", id)} />;
}

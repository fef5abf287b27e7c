import { useClient } from "../../connection/hooks";
import { Flag } from "../../widgets/Emblem";

export function FactionFlag({ id }: { id: string | null | undefined }) {
  return <Flag of={useClient().records.get("faction", id)} />;
}

import { useClient } from "../../connection";
import { Emblem, Flag } from "../../widgets";

export function FactionFlag({ id }: { id: string | null | undefined }) {
  return <Flag of={useClient().records.get("faction", id)} />;
}

export function FactionEmblem({ id }: { id: string | null | undefined }) {
  const faction = useClient().records.get("faction", id);
  return faction ? <Emblem of={faction} /> : null;
}

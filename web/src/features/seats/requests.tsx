import type { Kinds, Records } from "../../connection";
import { trc } from "../../i18n";
import { useSlot } from "../control/RequestCard";
import { type Request, requestsFor } from "../control/requests";
import { WalkInCard, walkIns } from "./Teammates";

export function walkInRequests(records: Records): Request[] {
  return requestsFor(walkIns(records), (seat) => ({
    forAnyGm: true,
    what: trc("request", "Join"),
    text: seat.name,
    card: <Queued seat={seat} />,
  }));
}

function Queued({ seat }: { seat: Kinds["seat"] }) {
  return <WalkInCard seat={seat} aside={useSlot().aside} />;
}

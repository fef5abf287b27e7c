import { Button } from "../../widgets";
import { Warnings } from "../widgets";
import { Changes } from "./Changes";
import { LeftOut } from "./LeftOut";
import { Placings } from "./Placings";
import type { Reading } from "./protocol";
import { FactionNames, SamePerson } from "./Questions";
import { usePlanning } from "./usePlanning";

/** It is not `ready` while the reading is out of date. */
export function Seating(props: { reading: Reading; ready: boolean; onDone: () => void }) {
  const state = usePlanning(props.reading);
  const { data, error, busy } = state;
  const planning = data?.people.length ? { ...state, plan: data } : undefined;
  return (
    <>
      <LeftOut rows={state.leftOut} onSeat={(who) => state.override(who, { seated: true })} />
      {planning && (
        <>
          <FactionNames {...planning} />
          <SamePerson {...planning} />
          <Placings {...planning} />
        </>
      )}
      {!data && busy && <p class="empty">Finding everyone a seat…</p>}
      {error && (
        <div class="stack">
          <Warnings of={[error]} />
          <Button onClick={state.refresh}>Try again</Button>
        </div>
      )}
      {planning && <Changes {...planning} {...props} ready={props.ready && !busy && !error} />}
    </>
  );
}

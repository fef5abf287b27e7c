import type { Kinds } from "../connection/protocol";
import { Reasons } from "../map/Reasons";
import { ClockFace } from "../widgets/ClockFace";
import { Opener } from "../widgets/Sheet";

/** A clock, with why it is filled a tap away. */
export function ClockGauge({ clock }: { clock: Kinds["clock"] }) {
  const { name, filled, segments } = clock;
  const face = (
    <>
      <ClockFace clock={clock} />
      <span aria-hidden="true">
        <b>
          {filled}/{segments}
        </b>
        <small>{name}</small>
      </span>
    </>
  );
  return (
    <Opener class="plain" title={`${name}: ${filled} of ${segments}`} button={face}>
      {() => <Reasons clock={clock} />}
    </Opener>
  );
}

import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { Opener } from "../../widgets/Dialog";
import { FuseFace, FuseLeft } from "../fuses/Fuse";
import { ClockFace } from "./ClockFace";
import { Reasons } from "./Reasons";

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

/** The room's clocks and this faction's countdowns, for a phone's header. */
export function ThreatGauges() {
  const { records, me } = useClient();
  const clocks = records.all("clock");
  const fuses = records.all("fuse").filter(({ faction }) => !faction || faction === me.faction);
  return clocks.length + fuses.length ? (
    <ul class="gauges threats few" aria-label="Threats">
      {clocks.map((clock) => (
        <li key={clock.id}>
          <ClockGauge clock={clock} />
        </li>
      ))}
      {fuses.map((fuse) => (
        <li key={fuse.id}>
          <FuseFace fuse={fuse} />
          <span>
            <b>
              <FuseLeft fuse={fuse} />
            </b>
            <small>{fuse.name}</small>
          </span>
        </li>
      ))}
    </ul>
  ) : null;
}

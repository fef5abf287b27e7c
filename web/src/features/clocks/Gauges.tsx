import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { labelled, Opener, outOf } from "../../widgets";
import { FuseFace, FuseLeft } from "../fuses/Fuse";
import { ClockFace } from "./ClockFace";
import { Reasons } from "./Reasons";

/** The room's clocks, for a phone's header. A tap on one shows why it is filled. */
export function ClockGauges() {
  const clocks = useClient().records.all("clock");
  return clocks.map((clock) => {
    const { id, name, filled, segments } = clock;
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
      <li key={id}>
        <Opener class="plain" title={labelled(name, outOf(filled, segments))} button={face}>
          <Reasons clock={clock} />
        </Opener>
      </li>
    );
  });
}

/** The room's clocks and this faction's countdowns. */
export function ThreatGauges() {
  const { records, me } = useClient();
  const fuses = records.all("fuse").filter(({ faction }) => !faction || faction === me.faction);
  return records.one("clock") || fuses.length ? (
    <ul class="gauges threats few" aria-label={tr("Threats")}>
      <ClockGauges />
      {fuses.map((fuse) => (
        <li key={fuse.id}>
          <FuseFace fuse={fuse} />
          <span>
            {" "}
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

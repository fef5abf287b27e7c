import type { Kinds } from "../../connection";
import { tr } from "../../i18n";
import { Icon, TimeLeft } from "../../widgets";
import { ClockFace } from "../clocks/ClockFace";

export type Fuse = Kinds["fuse"];

export function FuseFace({ fuse }: { fuse: Fuse }) {
  return (
    <span class="fuse-face">
      {fuse.segments ? <ClockFace clock={fuse} /> : <Icon name="hourglass" />}
    </span>
  );
}

export function FuseLeft({ fuse }: { fuse: Fuse }) {
  if (fuse.spent) return <>{tr("Run out")}</>;
  if (fuse.segments) return <>{`${fuse.filled}/${fuse.segments}`}</>;
  return (
    <>
      <TimeLeft of={fuse} />
      {fuse.held_at !== null && ` ${tr("held")}`}
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useClient } from "../connection";
import { Halt } from "../features/calls/Halt";
import { SafetyCall, SafetyDialog } from "../features/calls/SafetyCall";
import { MeetingDialog } from "../features/meetings/Meet";
import { PhaseClock } from "../features/phases/PhaseClock";
import { PropDialog } from "../features/props/PropDialog";
import { useArrival } from "../features/seats/useArrival";
import { Flag } from "../widgets";
import "./gauges.css";
import "./phone.css";

interface Props {
  /** The numbers that are always in sight. */
  gauges: ComponentChildren;
  /** The one thing to do now, and the tabs. */
  foot?: ComponentChildren;
  /** Scrolls back to the top when it changes. */
  page?: string;
  children: ComponentChildren;
}

export function PhoneFrame({ gauges, foot, page, children }: Props) {
  const { records, me } = useClient();
  useArrival();
  const faction = records.get("faction", me.faction);
  const main = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page starts at its top
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [page]);
  return (
    <SafetyDialog>
      <div class="phone">
        <header style={{ borderTopColor: faction?.colour }}>
          <div class="split phone-title">
            <h1>
              <Flag of={faction} />
            </h1>
            <PhaseClock />
          </div>
          {gauges}
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <main ref={main} class="pane stack" tabIndex={0}>
          {children}
        </main>
        <footer class="tab-bar">{foot}</footer>
        <PropDialog />
        <MeetingDialog />
        <Halt>
          <SafetyCall />
        </Halt>
      </div>
    </SafetyDialog>
  );
}

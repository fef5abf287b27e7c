import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useLink } from "../connection/hooks";
import { PropSheet } from "../props/PropSheet";
import { Flag } from "../widgets/Emblem";
import { Halt } from "../widgets/Halt";
import { PhaseClock } from "../widgets/Time";
import { SafetyCall, SafetyDialog } from "./SafetyCall";
import { useArrival } from "./useArrival";
import "./gauges.css";
import "./player.css";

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
  const { records, me } = useLink();
  useArrival();
  const faction = records.get("faction", me.faction);
  const main = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page starts at its top
  useLayoutEffect(() => main.current?.scrollTo(0, 0), [page]);
  return (
    <SafetyDialog>
      <div class="phone">
        <header style={{ borderTopColor: faction?.colour }}>
          <div class="phone-title">
            <h1>
              <Flag of={faction} />
            </h1>
            <PhaseClock />
          </div>
          {gauges}
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <main ref={main} class="stack" tabIndex={0}>
          {children}
        </main>
        <footer>{foot}</footer>
        <PropSheet />
        <Halt>
          <SafetyCall />
        </Halt>
      </div>
    </SafetyDialog>
  );
}

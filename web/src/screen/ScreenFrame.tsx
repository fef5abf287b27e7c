import type { ComponentChildren } from "preact";
import { useLink } from "../connection/hooks";
import { ClockFace } from "../widgets/ClockFace";
import { PhaseClock } from "../widgets/Time";
import { ArmSound } from "./ArmSound";
import { Fit } from "./Fit";
import type { Moment } from "./useMoments";
import "./screen.css";

interface Props {
  threats: ComponentChildren;
  foot: ComponentChildren;
  moment: Moment | undefined;
  children: ComponentChildren;
}

export function ScreenFrame({ threats, foot, moment, children }: Props) {
  const { game, records } = useLink();
  const ending = records.one("ending");
  return (
    <main class="screen">
      <h1 class="unseen">{game.title}</h1>
      <div class="screen-head">
        <PhaseClock />
      </div>
      <Fit class="screen-threats">{threats}</Fit>
      <Fit class="screen-stage">
        {ending ? (
          <div class="stack">
            <h2 class="headline">{ending.title}</h2>
            <p class="prose">{ending.text}</p>
            <p class="muted">{ending.epilogue.join(" ")}</p>
          </div>
        ) : game.status === "lobby" ? (
          <div class="stack">
            <h2 class="headline">{game.title}</h2>
            <p class="prose">{game.premise}</p>
            <p class="invitation">Join the Wi-Fi, then scan your card.</p>
          </div>
        ) : (
          children
        )}
      </Fit>
      <Fit class="screen-foot">{foot}</Fit>
      <div aria-live="polite">{moment && !ending && <Takeover key={moment} moment={moment} />}</div>
      <ArmSound />
    </main>
  );
}

function Takeover({ moment }: { moment: Moment }) {
  return (
    <div class={`takeover ${moment.sound ?? ""}`} data-clock={moment.clock?.id}>
      {moment.clock && <ClockFace clock={moment.clock} />}
      <Fit class="takeover-words">
        <div class="stack">
          <p class="muted">{moment.kicker}</p>
          <h2 class={moment.title.length < 60 ? "headline" : ""}>{moment.title}</h2>
          {moment.text && <p>{moment.text}</p>}
        </div>
      </Fit>
    </div>
  );
}

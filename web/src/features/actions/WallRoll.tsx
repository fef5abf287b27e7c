import type { ComponentChildren } from "preact";
import { useClient, useNow } from "../../connection";
import { type Action, changeTime, isOpen } from "./stages";

/** The actions that the projector can show: those that are open, and those that ended lately. */
export function useRecentActions(shownForMs: number) {
  const now = useNow(2_000);
  const actions = useClient().records.all("action");
  const isFresh = (action: Action) => now - changeTime(action) < shownForMs;
  return {
    open: actions.filter(isOpen),
    settled: actions.filter((action) => action.stage === "settled" && isFresh(action)),
  };
}

interface Props {
  kicker: ComponentChildren;
  title: string;
  headline?: boolean;
  /** The game's drawing of the pool or the dice. */
  children: ComponentChildren;
}

export function WallRoll({ kicker, title, headline, children }: Props) {
  return (
    <>
      <p class="muted">{kicker}</p>
      <h2 class={headline ? "headline" : ""}>{title}</h2>
      {children}
    </>
  );
}

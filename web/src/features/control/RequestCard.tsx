import { type ComponentChildren, type ComponentProps, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Card, CommandButton } from "../../widgets";
import { FactionFlag } from "../factions/FactionFlag";
import type { Request } from "./requests";

/** What the queue tells the card of the request that it is drawing. Empty outside the queue. */
interface Slot {
  request?: Request;
  /** The request's age and its claim. */
  aside?: ComponentChildren;
  /** True while another GM has claimed it. */
  taken?: boolean;
  first?: boolean;
}

export const SlotContext = createContext<Slot>({});

export function useSlot(): Slot {
  return useContext(SlotContext);
}

/** A card in the queue, under the flag of its faction. Its title defaults to the request's text. */
export function RequestCard({ kicker, ...card }: ComponentProps<typeof Card>) {
  const { request, aside, first } = useSlot();
  const head = (
    <>
      <FactionFlag id={request?.faction} /> {kicker}
    </>
  );
  const tone = first ? "calling" : undefined;
  return <Card tone={tone} title={request?.text} {...card} kicker={head} aside={aside} />;
}

type ButtonProps = ComponentProps<typeof CommandButton>;

/** Answers a request, unless another GM has claimed it. */
export function AnswerButton(props: ButtonProps) {
  return <CommandButton {...props} off={useSlot().taken} />;
}

/** The usual answer, which the A key gives at the top of the queue. */
export function MainButton(props: ButtonProps) {
  return <AnswerButton class="primary" hotkey={useSlot().first ? "A" : undefined} {...props} />;
}

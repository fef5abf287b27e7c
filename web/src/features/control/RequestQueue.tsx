import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useClient, useNow } from "../../connection";
import { tr, trc } from "../../i18n";
import { Button, labelled, Section, stopwatch } from "../../widgets";
import { FactionFlag } from "../factions/FactionFlag";
import { Claim } from "./Claim";
import { Desk } from "./Desk";
import { Placeholder, usePlaceholder } from "./Placeholder";
import { SlotContext } from "./RequestCard";
import { claimOn, otherGms, type Request, useSorted } from "./requests";

const UNFOLDED = 3;
const UNFOLDED_IN_A_RUSH = 1;
const RUSH = 6;
const OVERDUE_MS = 3 * 60_000;

interface Props {
  requests: Request[];
  /** Always shown above the requests. */
  notices: ComponentChildren;
  /** Shown when there is nothing to do. */
  whenEmpty: ComponentChildren;
}

const keyOf = ({ about, id }: Request) => `${about}:${id}`;

/** The first few requests are cards and the rest are rows, so that a long queue fits the screen. */
export function RequestQueue({ requests, notices, whenEmpty }: Props) {
  const client = useClient();
  const { all, mine } = useSorted(requests);
  // The card being worked on stays open and in sight, whatever arrives or is claimed meanwhile.
  const [touched, setTouched] = useState("");
  const shown = all.filter((each) => mine.includes(each) || keyOf(each) === touched);
  const others = all.filter((each) => !shown.includes(each));
  const unfolded = shown.length > RUSH ? UNFOLDED_IN_A_RUSH : UNFOLDED;
  const placeholder = usePlaceholder(shown.map(keyOf), all.map(keyOf), touched);

  const open = (request: Request) => {
    setTouched(keyOf(request));
    if (otherGms(client.records, client.seat).length && !claimOn(client.records, request)) {
      void client.send({ type: "request.claim", about: request.about, request: request.id });
    }
  };
  const title = mine.length ? labelled(tr("Waiting for you"), mine.length) : tr("Waiting for you");
  const desk = (
    <span class="row">
      <Desk />
    </span>
  );
  const { gap } = placeholder;
  const items = shown.map((request, index) => {
    const key = keyOf(request);
    const place = gap && index >= gap.place ? index + 1 : index;
    return place < unfolded || key === touched ? (
      <Unfolded key={key} request={request} first={place === 0} setTouched={setTouched} />
    ) : (
      <Row key={key} request={request} onOpen={() => open(request)} />
    );
  });
  if (gap)
    items.splice(
      gap.place,
      0,
      <Placeholder key="placeholder" gap={gap} close={placeholder.close} />,
    );
  return (
    <Section title={title} aside={desk}>
      {notices}
      {items.length > 0 && (
        <ol class="queue" ref={placeholder.list}>
          {items}
        </ol>
      )}
      {!items.length && whenEmpty}
      {others.length > 0 && (
        <details>
          <summary>{labelled(tr("With the other GMs"), others.length)}</summary>
          <ol class="queue">
            {others.map((request) => (
              <Row
                key={keyOf(request)}
                request={request}
                onOpen={() => setTouched(keyOf(request))}
              />
            ))}
          </ol>
        </details>
      )}
    </Section>
  );
}

interface UnfoldedProps {
  request: Request;
  first: boolean;
  setTouched: (key: string) => void;
}

function Unfolded({ request, first, setTouched }: UnfoldedProps) {
  const { records, seat } = useClient();
  const taken = (claimOn(records, request)?.seat ?? seat) !== seat;
  const onTouch = () => setTouched(keyOf(request));
  const aside = (
    <span class="row claim">
      <Claim of={request} onRelease={() => setTouched("")} />
      <Age at={request.at} />
    </span>
  );
  return (
    <li class="unfolded" onPointerDownCapture={onTouch} onKeyDownCapture={onTouch}>
      <SlotContext.Provider value={{ request, aside, taken, first }}>
        {request.card}
      </SlotContext.Provider>
    </li>
  );
}

function Row({ request, onOpen }: { request: Request; onOpen: () => void }) {
  const { records, seat } = useClient();
  const holder = claimOn(records, request)?.seat;
  return (
    <li>
      <Button class="plain request" onClick={onOpen}>
        <span class="who">
          <FactionFlag id={request.faction} />
        </span>
        <span class="muted small what">{request.what}</span>
        <span class="text">{request.text}</span>
        {holder && (
          <span class={`chip ${holder === seat ? "lamp" : ""}`}>
            {holder === seat ? trc("request", "Yours") : records.nameOf("seat", holder)}
          </span>
        )}
        <Age at={request.at} />
      </Button>
    </li>
  );
}

function Age({ at }: { at: number | null }) {
  const now = useNow(1_000);
  if (at === null) return null;
  return (
    <span class={`muted small age time ${now - at > OVERDUE_MS ? "short" : ""}`}>
      <span class="unseen">{tr("waiting")} </span>
      {stopwatch(Math.floor((now - at) / 1000) * 1000)}
    </span>
  );
}

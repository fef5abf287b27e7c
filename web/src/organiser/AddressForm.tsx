import { useState } from "preact/hooks";
import { ask } from "../connection/http";
import { Button } from "../widgets/buttons";
import { Choice, TextField } from "../widgets/fields";
import { Warnings } from "./Warnings";

export interface Address {
  address: string;
  fixed: boolean;
  chosen: boolean;
  choices: { url: string; adapter: string }[];
  /** The networks between which to choose before printing. Empty once that is settled. */
  undecided: { url: string; adapter: string; wireless: boolean }[];
  warnings: string[];
}

const [BEST, OTHER] = ["best", "other"];

export function WhichNetwork(props: { address: Address; onDone: (now: Address) => void }) {
  const [error, setError] = useState("");
  const choose = async (url: string) => {
    const answer = await ask<Address>("/address", { method: "PUT", json: { url } });
    if (answer.ok) props.onDone(answer);
    else setError(answer.error.message);
  };
  return (
    <div class="stack">
      <p>
        <strong>Which network will the players’ phones join?</strong> This computer is on more than
        one. If you have plugged it into your own router, choose the cable.
      </p>
      {props.address.undecided.map(({ url, adapter, wireless }) => (
        <Button key={url} class="network-choice" onClick={() => choose(url)}>
          {wireless ? "The Wi-Fi" : "The cable"}
          <small>
            {url} · {adapter}
          </small>
        </Button>
      ))}
      <p class="muted small">
        If you are not sure, join a phone to the players’ Wi-Fi and type each address into it.
      </p>
      <Warnings of={[error]} />
    </div>
  );
}

export function AddressForm({ address, onDone }: { address: Address; onDone: () => void }) {
  const urls = address.choices.map((each) => each.url);
  const present = urls.includes(address.address) ? address.address : OTHER;
  const [choice, setChoice] = useState(address.chosen ? present : BEST);
  const [typed, setTyped] = useState(address.address);
  const [error, setError] = useState("");

  const save = async (event: Event) => {
    event.preventDefault();
    const url = choice === BEST ? null : choice === OTHER ? typed : choice;
    const answer = await ask("/address", { method: "PUT", json: { url } });
    if (answer.ok) onDone();
    else setError(answer.error.message);
  };

  const show = (option: string) => {
    if (option === OTHER) return "Another address";
    const adapter = address.choices.find((each) => each.url === option)?.adapter;
    return (
      <>
        {option === BEST ? "Let Roundkeeper choose" : option}
        <small>{adapter ?? `Now ${urls[0]}`}</small>
      </>
    );
  };

  return (
    <form class="stack" onSubmit={save}>
      <Choice
        bare
        class="long"
        label="Address"
        options={[BEST, ...urls, OTHER]}
        show={show}
        value={choice}
        onChange={setChoice}
      />
      {choice === OTHER && (
        <TextField label="The address that phones can reach" value={typed} onChange={setTyped} />
      )}
      <Warnings of={[error]} />
      <button type="submit" class="primary">
        Use this address
      </button>
    </form>
  );
}

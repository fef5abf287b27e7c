import { useState } from "preact/hooks";
import { ask } from "../connection/http";
import { Choice, TextField } from "../widgets/fields";
import { Warnings } from "./Warnings";

export interface Address {
  address: string;
  fixed: boolean;
  chosen: boolean;
  choices: { url: string; adapter: string }[];
  warnings: string[];
}

const [BEST, OTHER] = ["best", "other"];

export function AddressForm({ address, onDone }: { address: Address; onDone: () => void }) {
  const urls = address.choices.map((each) => each.url);
  const present = urls.includes(address.address) ? address.address : OTHER;
  const [choice, setChoice] = useState(address.chosen ? present : BEST);
  const [typed, setTyped] = useState(address.address);
  const [trouble, setTrouble] = useState("");

  const save = async (event: Event) => {
    event.preventDefault();
    const url = choice === BEST ? null : choice === OTHER ? typed : choice;
    const answer = await ask("/address", { method: "PUT", json: { url } });
    if (answer.ok) onDone();
    else setTrouble(answer.error.message);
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
      <Warnings of={[trouble]} />
      <button type="submit" class="primary">
        Use this address
      </button>
    </form>
  );
}

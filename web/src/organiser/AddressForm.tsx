import { fetchJson } from "../connection";
import { tr } from "../i18n";
import { Button, Opener } from "../widgets";
import { Choice, TextField } from "../widgets/fields";
import { useForm } from "../widgets/forms";
import { RequestForm, useMutation } from "./forms";
import { useGamePage } from "./game";
import type { Address } from "./protocol";
import { Warnings } from "./widgets";

const [BEST, OTHER] = ["best", "other"];

function chooseAddress(url: string | null) {
  return fetchJson<Address>("/address", { method: "PUT", json: { url } });
}

export function WhichNetwork(props: { address: Address; onDone: (now: Address) => void }) {
  const { run, error } = useMutation<Address>();
  const choose = (url: string) => run(chooseAddress(url), (now) => now.ok && props.onDone(now));
  return (
    <div class="stack">
      <p>
        <strong>{tr("Which network will the players’ phones join?")}</strong>{" "}
        {tr(
          "This computer is on more than one. If you have plugged it into your own router, choose the cable.",
        )}
      </p>
      {props.address.undecided.map(({ url, adapter, wireless }) => (
        <Button key={url} class="network-choice" onClick={() => choose(url)}>
          {wireless ? tr("The Wi-Fi") : tr("The cable")}
          <small>
            {url} · {adapter}
          </small>
        </Button>
      ))}
      <p class="muted small">
        {tr(
          "If you are not sure, join a phone to the players’ Wi-Fi and type each address into it.",
        )}
      </p>
      <Warnings of={[error]} />
    </div>
  );
}

export function ChangeAddress() {
  return (
    <Opener title={tr("Change the address")}>
      <AddressForm />
    </Opener>
  );
}

function AddressForm() {
  const { address, refresh } = useGamePage();
  const urls = address.choices.map((each) => each.url);
  const present = urls.includes(address.address) ? address.address : OTHER;
  const usual = address.chosen ? present : BEST;
  const [{ choice, typed }, field] = useForm({ choice: usual, typed: address.address });
  const url = choice === BEST ? null : choice === OTHER ? typed : choice;

  const show = (option: string) => {
    if (option === OTHER) return tr("Another address");
    const adapter = address.choices.find((each) => each.url === option)?.adapter;
    return (
      <>
        {option === BEST ? tr("Let Roundkeeper choose") : option}
        <small>{adapter ?? tr("Now {address}", { address: urls[0] ?? "" })}</small>
      </>
    );
  };

  return (
    <RequestForm submit={tr("Use this address")} send={() => chooseAddress(url)} refresh={refresh}>
      <Choice
        bare
        class="long"
        label={tr("Address")}
        options={[BEST, ...urls, OTHER]}
        show={show}
        {...field("choice")}
      />
      {choice === OTHER && (
        <TextField label={tr("The address that phones can reach")} {...field("typed")} />
      )}
    </RequestForm>
  );
}

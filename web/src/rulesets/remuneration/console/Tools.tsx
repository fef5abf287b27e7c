import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Choice, NAME_LENGTH, Select, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { signed } from "../../../widgets/words";
import { amountIn, FULL_CALM, isUp, staffOf, useHandbook } from "../terms";

type Whom = { seat?: string; faction?: string };

interface Props {
  /** With none, the form asks whom it is for. */
  seat?: string;
}

interface FormProps extends Props {
  title: string;
  button?: ComponentChildren;
  label?: string;
  class?: string;
  command: (whom: Whom) => Command | null;
  submit: string;
  onDone?: () => void;
  children: ComponentChildren;
}

/** A move on one character, a crew or everyone. */
function ForSome({ seat, command, submit, children, onDone, ...opener }: FormProps) {
  const { records } = useClient();
  const [picked, setPicked] = useState("");
  const [kind = "", id] = picked.split(" ");
  const options: [string, string][] = [
    ["", "Everyone"],
    ...records.all("faction").flatMap((crew): [string, string][] => [
      [`faction ${crew.id}`, `All of ${crew.name}`],
      ...staffOf(records, crew.id)
        .filter(isUp)
        .map((each): [string, string] => [`seat ${each.id}`, each.name]),
    ]),
  ];
  return (
    <Opener {...opener}>
      {(close) => (
        <CommandForm
          command={command(seat ? { seat } : id ? { [kind]: id } : {})}
          submit={submit}
          onDone={() => {
            close();
            onDone?.();
          }}
        >
          {!seat && <Select label="For" options={options} value={picked} onChange={setPicked} />}
          {children}
        </CommandForm>
      )}
    </Opener>
  );
}

export function CallPanic({ seat }: Props) {
  const [text, setText] = useState("");
  return (
    <ForSome
      seat={seat}
      class="grave"
      title="Call for Panic"
      command={(whom) => ({ type: "panic.call", ...whom, text })}
      submit="Call it"
      onDone={() => setText("")}
    >
      <TextField label="What brings it on" value={text} onChange={setText} />
    </ForSome>
  );
}

export function ChangeCalm({ seat }: Props) {
  const [by, setBy] = useState(-1);
  const [reason, setReason] = useState("");
  return (
    <ForSome
      seat={seat}
      title="Take or give Calm"
      button="Calm…"
      command={(whom) => (by ? { type: "calm.adjust", ...whom, by, reason } : null)}
      submit={`Apply ${signed(by)}`}
      onDone={() => setReason("")}
    >
      <Stepper label="Calm" least={-FULL_CALM} most={FULL_CALM} value={by} onChange={setBy} />
      <TextField label="Why" value={reason} onChange={setReason} />
    </ForSome>
  );
}

export function ChangeDebt(props: Props & Pick<FormProps, "button" | "label" | "class">) {
  const [sign, setSign] = useState(1);
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const by = sign * amountIn(typed);
  return (
    <ForSome
      button="Debt…"
      {...props}
      title="Bill or pay"
      command={(whom) => (by ? { type: "debt.adjust", ...whom, by, reason } : null)}
      submit={sign > 0 ? "Add it to their Debt" : "Take it off their Debt"}
      onDone={() => {
        setTyped("");
        setReason("");
      }}
    >
      <Choice
        bare
        label="Which way"
        options={[1, -1]}
        show={(each) => (each > 0 ? "Bill them" : "Pay them")}
        value={sign}
        onChange={setSign}
      />
      <TextField label="Credits" hint="A whole number" most={9} value={typed} onChange={setTyped} />
      <TextField label="What for" value={reason} onChange={setReason} />
    </ForSome>
  );
}

export function CloseContract() {
  const [typed, setTyped] = useState(String(useHandbook().rules.contract_pay));
  const [haven, setHaven] = useState(true);
  const [rest, setRest] = useState(true);
  const pay = amountIn(typed);
  return (
    <ForSome
      title="Close the contract"
      button="End contract…"
      command={(whom) =>
        pay || typed.trim() === "0" ? { type: "contract.close", ...whom, pay, haven, rest } : null
      }
      submit="Close it"
    >
      <TextField
        label="Credits off each survivor’s Debt"
        most={9}
        value={typed}
        onChange={setTyped}
      />
      <Toggle label="A safe haven clears their Hindrances" value={haven} onChange={setHaven} />
      <Toggle label="They rest, for two dice of Calm" value={rest} onChange={setRest} />
      <p class="muted small">For real dice, leave rest off, and rest each one from their file.</p>
    </ForSome>
  );
}

export function GiveHindrance({ seat }: { seat: string }) {
  const [text, setText] = useState("");
  const [past, setPast] = useState(false);
  return (
    <ForSome
      seat={seat}
      title="Give a Hindrance"
      command={() => (text.trim() ? { type: "hindrance.give", seat, text, past_suit: past } : null)}
      submit="Give it"
      onDone={() => setText("")}
    >
      <TextField label="The Hindrance" most={NAME_LENGTH} value={text} onChange={setText} />
      <Toggle label="No Suit would stop this" value={past} onChange={setPast} />
    </ForSome>
  );
}

export function EarnTrait({ seat }: { seat: string }) {
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  return (
    <ForSome
      seat={seat}
      title="Award a Trait"
      command={() => (name.trim() ? { type: "trait.earn", seat, name, text } : null)}
      submit="Award it"
      onDone={() => {
        setName("");
        setText("");
      }}
    >
      <TextField label="Its name" most={NAME_LENGTH} value={name} onChange={setName} />
      <TextField label="What it fits" value={text} onChange={setText} />
    </ForSome>
  );
}

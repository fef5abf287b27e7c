import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { type Command, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Opener, signed } from "../../../widgets";
import { Choice, NameField, Select, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, type Falsy, useForm } from "../../../widgets/forms";
import { amountIn, staffOf, useHandbook } from "../terms";

type Whom = { seat?: string; faction?: string };

interface Props {
  /** With none, the form asks whom it is for. */
  seat?: string;
}

interface FormProps extends Props, ComponentProps<typeof Opener> {
  command: (whom: Whom) => Command | Falsy;
  submit: string;
  onSent?: () => void;
  children: ComponentChildren;
}

/** A move on one character, a crew or everyone. */
function ForSome({ seat, command, submit, children, onSent, ...opener }: FormProps) {
  const { records } = useClient();
  const [{ picked }, field] = useForm({ picked: "" });
  const [kind = "", id] = picked.split(" ");
  const options = records.all("faction").flatMap((crew) => [
    { id: `faction ${crew.id}`, name: tr("All of {crew}", { crew: crew.name }) },
    ...staffOf(records, crew.id)
      .filter((each) => each.is_up)
      .map(({ id, name }) => ({ id: `seat ${id}`, name })),
  ]);
  return (
    <Opener {...opener}>
      <CommandForm
        command={command(seat ? { seat } : id ? { [kind]: id } : {})}
        submit={submit}
        onDone={onSent}
      >
        {!seat && (
          <Select label={tr("For")} none={tr("Everyone")} options={options} {...field("picked")} />
        )}
        {children}
      </CommandForm>
    </Opener>
  );
}

export function CallPanic({ seat }: Props) {
  const [text, setText] = useState("");
  return (
    <ForSome
      seat={seat}
      class="grave"
      title={tr("Call for Panic")}
      command={(whom) => ({ type: "panic.call", ...whom, text })}
      submit={tr("Call it")}
      onSent={() => setText("")}
    >
      <TextField label={tr("What brings it on")} value={text} onChange={setText} />
    </ForSome>
  );
}

export function ChangeCalm({ seat }: Props) {
  const { most } = useHandbook();
  const [{ by, reason }, field, set] = useForm({ by: -1, reason: "" });
  return (
    <ForSome
      seat={seat}
      title={tr("Take or give Calm")}
      button={tr("Calm…")}
      command={(whom) => by && { type: "calm.adjust", ...whom, by, reason }}
      submit={tr("Apply {change}", { change: signed(by) })}
      onSent={() => set({ reason: "" })}
    >
      <Stepper label={tr("Calm")} least={-most.calm} most={most.calm} {...field("by")} />
      <TextField label={tr("Why")} {...field("reason")} />
    </ForSome>
  );
}

export function ChangeDebt(props: Props & Pick<FormProps, "button" | "label" | "class">) {
  const [{ sign, typed, reason }, field, set] = useForm({ sign: 1, typed: "", reason: "" });
  const by = sign * (amountIn(typed) ?? 0);
  return (
    <ForSome
      button={tr("Debt…")}
      {...props}
      title={tr("Bill or pay")}
      command={(whom) => by && { type: "debt.adjust", ...whom, by, reason }}
      submit={sign > 0 ? tr("Add it to their Debt") : tr("Take it off their Debt")}
      onSent={() => set({ typed: "", reason: "" })}
    >
      <Choice
        bare
        label={tr("Which way")}
        options={[1, -1]}
        show={(each) => (each > 0 ? tr("Bill them") : tr("Pay them"))}
        {...field("sign")}
      />
      <TextField label={tr("Credits")} hint={tr("A whole number")} most={9} {...field("typed")} />
      <TextField label={tr("What for")} {...field("reason")} />
    </ForSome>
  );
}

export function CloseContract() {
  const [{ typed, haven, rest }, field] = useForm({
    typed: String(useHandbook().rules.contract_pay),
    haven: true,
    rest: true,
  });
  const pay = amountIn(typed);
  return (
    <ForSome
      title={tr("Close the contract")}
      button={tr("End contract…")}
      command={(whom) => pay !== null && { type: "contract.close", ...whom, pay, haven, rest }}
      submit={tr("Close it")}
    >
      <TextField label={tr("Credits off each survivor’s Debt")} most={9} {...field("typed")} />
      <Toggle label={tr("A safe haven clears their Hindrances")} {...field("haven")} />
      <Toggle label={tr("They rest, for two dice of Calm")} {...field("rest")} />
      <p class="muted small">
        {tr("For real dice, leave rest off, and rest each one from their file.")}
      </p>
    </ForSome>
  );
}

export function GiveHindrance({ seat }: { seat: string }) {
  const [{ text, past }, field, set] = useForm({ text: "", past: false });
  return (
    <ForSome
      seat={seat}
      title={tr("Give a Hindrance")}
      command={() => text.trim() && { type: "hindrance.give", seat, text, past_suit: past }}
      submit={tr("Give it")}
      onSent={() => set({ text: "" })}
    >
      <NameField label={tr("The Hindrance")} {...field("text")} />
      <Toggle label={tr("No Suit would stop this")} {...field("past")} />
    </ForSome>
  );
}

export function EarnTrait({ seat }: { seat: string }) {
  const [{ name, text }, field, set] = useForm({ name: "", text: "" });
  return (
    <ForSome
      seat={seat}
      title={tr("Award a Trait")}
      command={() => name.trim() && { type: "trait.earn", seat, name, text }}
      submit={tr("Award it")}
      onSent={() => set({ name: "", text: "" })}
    >
      <NameField label={tr("Its name")} {...field("name")} />
      <TextField label={tr("What it fits")} {...field("text")} />
    </ForSome>
  );
}

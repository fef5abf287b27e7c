import { useState } from "preact/hooks";
import { fetchJson, newId } from "../../connection";
import { tr, trc } from "../../i18n";
import { Button, IconButton, useCloseDialog } from "../../widgets";
import {
  Choice,
  type Editing,
  NameField,
  optionsIn,
  Select,
  TextField,
  Toggle,
} from "../../widgets/fields";
import { Form, fieldsOf, useForm } from "../../widgets/forms";
import type { HappeningName, OscAddress, OscTarget, TargetStatus, Webhook } from "../protocol";
import { Warnings } from "../widgets";

export type Target = (Webhook | OscTarget) & TargetStatus;

export interface TargetsProps {
  /** The route of the game's targets. */
  path: string;
  happenings: HappeningName[];
  refresh: () => Promise<void>;
}

const TYPES = optionsIn({ osc: tr("OSC, for a desk"), webhook: tr("A webhook") });

export function wordsFor(name: string, happenings: HappeningName[]): string {
  return happenings.find((each) => each.name === name)?.words ?? tr("A test");
}

export function TargetForm(props: TargetsProps & { target?: Target }) {
  const { path, target, happenings, refresh } = props;
  const close = useCloseDialog();
  const desk = target?.type === "osc" ? target : undefined;
  const [id] = useState(target?.id ?? newId);
  const [values, field, set] = useForm({
    type: target?.type ?? "osc",
    name: target?.name ?? "",
    url: target?.type === "webhook" ? target.url : "",
    host: desk?.host ?? "",
    port: String(desk?.port ?? ""),
    chosen: target?.happenings ?? [],
    own: desk?.addresses ?? [],
  });
  const { type, name, url, host, port, chosen, own } = values;
  // An error is shown only until the form is changed.
  const [error, setError] = useState<{ about: object; message: string }>();

  const save = async () => {
    const addresses = own
      .filter((each) => each.address.trim())
      .map((each) => ({ ...each, subject: each.subject?.trim() || null }));
    const place = type === "osc" ? { host, port: Number(port) || 0, addresses } : { url };
    const json = { type, name, happenings: chosen, ...place };
    const result = await fetchJson(`${path}/${id}`, { method: "PUT", json });
    if (result.ok) await refresh().then(close);
    else setError({ about: values, message: result.error.message });
  };

  const choose = (happening: string, on: boolean) => {
    const names = happenings.map((each) => each.name);
    set({ chosen: names.filter((each) => (each === happening ? on : chosen.includes(each))) });
  };

  return (
    <Form onSubmit={save}>
      <Choice bare label={tr("Kind of target")} options={TYPES} {...field("type")} />
      <div class="row target-fields">
        <NameField label={tr("Name")} hint={tr("Lights")} {...field("name")} />
        {type === "osc" ? (
          <>
            <TextField verbatim label={tr("Host")} hint="192.168.1.50" {...field("host")} />
            <TextField label={tr("UDP port")} hint="53000" most={5} {...field("port")} />
          </>
        ) : (
          <TextField verbatim label={tr("URL")} hint="http://192.168.1.50/cue" {...field("url")} />
        )}
      </div>
      <fieldset>
        <legend>{tr("The happenings to send")}</legend>
        <div class="happenings">
          {happenings.map((each) => (
            <Toggle
              key={each.name}
              label={each.words}
              value={chosen.includes(each.name)}
              onChange={(on) => choose(each.name, on)}
            />
          ))}
        </div>
      </fieldset>
      {type === "osc" && chosen.length > 0 && (
        <DeskAddresses {...field("own")} chosen={chosen} happenings={happenings} />
      )}
      <div class="form-foot">
        <Warnings of={[error?.about === values && error.message]} />
        <button type="submit" class="primary">
          {target ? tr("Save it") : tr("Add it")}
        </button>
      </div>
    </Form>
  );
}

interface AddressesProps extends Editing<OscAddress[]> {
  chosen: string[];
  happenings: HappeningName[];
}

function DeskAddresses({ value: own, onChange, chosen, happenings }: AddressesProps) {
  const [first = ""] = chosen;
  return (
    <fieldset class="stack">
      <legend>{tr("The desk’s own addresses")}</legend>
      <p class="muted small">
        {tr(
          "“{happening}” goes to {address}, and so on. For a desk that cannot learn these, give its own.",
          {
            happening: wordsFor(first, happenings),
            address: `/roundkeeper/${first.replace(/\./g, "/")}`,
          },
        )}
      </p>
      {own.map((row, index) => {
        const field = fieldsOf(row, (part) =>
          onChange(own.map((each) => (each === row ? { ...row, ...part } : each))),
        );
        const options = [...new Set([...chosen, row.happening])];
        return (
          <div key={index} class="row target-fields">
            <Select
              label={tr("When")}
              options={options.map((each) => [each, wordsFor(each, happenings)])}
              {...field("happening")}
            />
            <TextField
              verbatim
              label={tr("Only for this id")}
              hint={trc("id", "any")}
              {...field("subject")}
            />
            <TextField
              verbatim
              label={trc("the address to send", "Send")}
              hint="/cue/12/start"
              {...field("address")}
            />
            <IconButton
              icon="close"
              label={tr("Drop address {number}", { number: index + 1 })}
              onClick={() => onChange(own.filter((each) => each !== row))}
            />
          </div>
        );
      })}
      <div class="row">
        <Button
          class="small"
          onClick={() => onChange([...own, { happening: first, subject: null, address: "" }])}
        >
          {tr("Add an address")}
        </Button>
      </div>
    </fieldset>
  );
}

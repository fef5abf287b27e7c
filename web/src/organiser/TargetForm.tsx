import { useState } from "preact/hooks";
import { ask, newId } from "../connection/http";
import { Button } from "../widgets/buttons";
import { Choice, NAME_LENGTH, Select, TextField, Toggle } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { type DeskAddress, type Happening, type Target, wordsFor } from "./target";
import { Warnings } from "./Warnings";

interface Props {
  path: string;
  target?: Target;
  happenings: Happening[];
  onDone: () => void;
}

const TYPES = { osc: "OSC, for a desk", webhook: "A webhook" };

export function TargetForm({ path, target, happenings, onDone }: Props) {
  const desk = target?.type === "osc" ? target : undefined;
  const [id] = useState(target?.id ?? newId);
  const [type, setType] = useState(target?.type ?? "osc");
  const [name, setName] = useState(target?.name ?? "");
  const [url, setUrl] = useState(target?.type === "webhook" ? target.url : "");
  const [host, setHost] = useState(desk?.host ?? "");
  const [port, setPort] = useState(String(desk?.port ?? ""));
  const [chosen, setChosen] = useState(target?.happenings ?? []);
  const [own, setOwn] = useState(desk?.addresses ?? []);
  const [error, setError] = useState({ about: "", words: "" });

  // A complaint stands only until the form is changed.
  const filledIn = JSON.stringify([type, name, url, host, port, chosen, own]);

  const save = async (event: Event) => {
    event.preventDefault();
    const addresses = own
      .filter((each) => each.address.trim())
      .map((each) => ({ ...each, subject: each.subject?.trim() || null }));
    const place = type === "osc" ? { host, port: Number(port) || 0, addresses } : { url };
    const json = { type, name, happenings: chosen, ...place };
    const reply = await ask(`${path}/${id}`, { method: "PUT", json });
    if (reply.ok) onDone();
    else setError({ about: filledIn, words: reply.error.message });
  };

  const choose = (happening: string, on: boolean) =>
    setChosen(
      happenings
        .map((each) => each.name)
        .filter((each) => (each === happening ? on : chosen.includes(each))),
    );

  return (
    <form class="stack" onSubmit={save}>
      <Choice
        bare
        label="Kind of target"
        options={["osc", "webhook"] as const}
        show={(each) => TYPES[each]}
        value={type}
        onChange={setType}
      />
      <div class="target-fields">
        <TextField label="Name" hint="Lights" most={NAME_LENGTH} value={name} onChange={setName} />
        {type === "osc" ? (
          <>
            <TextField verbatim label="Host" hint="192.168.1.50" value={host} onChange={setHost} />
            <TextField label="UDP port" hint="53000" most={5} value={port} onChange={setPort} />
          </>
        ) : (
          <TextField
            verbatim
            label="URL"
            hint="http://192.168.1.50/cue"
            value={url}
            onChange={setUrl}
          />
        )}
      </div>
      <fieldset>
        <legend>The happenings to send</legend>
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
        <DeskAddresses own={own} onChange={setOwn} chosen={chosen} happenings={happenings} />
      )}
      <div class="form-foot">
        <Warnings of={[error.about === filledIn ? error.words : ""]} />
        <button type="submit" class="primary">
          {target ? "Save it" : "Add it"}
        </button>
      </div>
    </form>
  );
}

interface AddressesProps {
  own: DeskAddress[];
  onChange: (own: DeskAddress[]) => void;
  chosen: string[];
  happenings: Happening[];
}

function DeskAddresses({ own, onChange, chosen, happenings }: AddressesProps) {
  const [first = ""] = chosen;
  return (
    <fieldset class="stack">
      <legend>The desk’s own addresses</legend>
      <p class="muted small">
        “{wordsFor(first, happenings)}” goes to /roundkeeper/{first.replace(/\./g, "/")}, and so on.
        For a desk that cannot learn these, give its own.
      </p>
      {own.map((row, index) => {
        const change = (part: Partial<DeskAddress>) =>
          onChange(own.map((each) => (each === row ? { ...row, ...part } : each)));
        const options = [...new Set([...chosen, row.happening])];
        return (
          <div key={index} class="target-fields">
            <Select
              label="When"
              options={options.map((each) => [each, wordsFor(each, happenings)])}
              value={row.happening}
              onChange={(happening) => change({ happening })}
            />
            <TextField
              verbatim
              label="Only for this id"
              hint="any"
              value={row.subject ?? ""}
              onChange={(subject) => change({ subject })}
            />
            <TextField
              verbatim
              label="Send"
              hint="/cue/12/start"
              value={row.address}
              onChange={(address) => change({ address })}
            />
            <Button
              class="plain"
              label={`Drop address ${index + 1}`}
              onClick={() => onChange(own.filter((each) => each !== row))}
            >
              <Icon name="close" />
            </Button>
          </div>
        );
      })}
      <div class="row">
        <Button
          class="small"
          onClick={() => onChange([...own, { happening: first, subject: null, address: "" }])}
        >
          Add an address
        </Button>
      </div>
    </fieldset>
  );
}

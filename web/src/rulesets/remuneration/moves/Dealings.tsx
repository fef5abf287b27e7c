import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Choice, Select, TextField } from "../../../widgets/fields";
import {
  amountIn,
  type Badge,
  credits,
  type File,
  isUp,
  reach,
  staffOf,
  useHandbook,
} from "../terms";

/** The ways in which a player moves Debt. */
export function Dealings({ file }: { file: File }) {
  const { records, me } = useClient();
  const others = staffOf(records).filter((each) => isUp(each) && each.id !== file.seat);
  // The first is chosen already, and a payment is made at once.
  const isCrewmate = ({ faction }: Badge) => Number(faction === file.badge.faction);
  others.sort((a, b) => isCrewmate(b) - isCrewmate(a));
  const open = me.role === "gm" || records.one("house_rules")?.commissary;
  const { wares } = useHandbook();
  return (
    <div class="row fill">
      {others.length > 0 && (
        <Opener title="Transfer Debt">
          {(close) => (
            <Transfer
              file={file}
              others={others.map(({ id, name }) => [id, name])}
              onDone={close}
            />
          )}
        </Opener>
      )}
      {open && wares.length > 0 && (
        <Opener title="The commissary">{(close) => <Wares file={file} onDone={close} />}</Opener>
      )}
    </div>
  );
}

function Transfer(props: { file: File; others: [string, string][]; onDone: () => void }) {
  const [other, setOther] = useState(props.others[0]?.[0] ?? "");
  const [way, setWay] = useState<"take" | "pass">("take");
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");
  const amount = amountIn(typed);
  return (
    <CommandForm
      command={
        amount ? { type: "debt.transfer", seat: props.file.seat, other, way, amount, text } : null
      }
      submit={way === "take" ? "Take it on" : "Ask them"}
      note={typed && !amount && <p class="danger">Give a whole number of credits, from 1.</p>}
      onDone={props.onDone}
    >
      <Select label="With" options={props.others} value={other} onChange={setOther} />
      <Choice
        bare
        class="long"
        label="Which way"
        options={["take", "pass"]}
        show={(each) =>
          each === "take" ? (
            <>
              I pay them <small>Their Debt falls, and mine rises.</small>
            </>
          ) : (
            <>
              They pay me <small>Their Debt rises, so they must agree.</small>
            </>
          )
        }
        value={way}
        onChange={setWay}
      />
      <TextField label="Credits" hint="A whole number" most={9} value={typed} onChange={setTyped} />
      <TextField label="What for" value={text} onChange={setText} />
    </CommandForm>
  );
}

function Wares({ file, onDone }: { file: File; onDone: () => void }) {
  const { wares, rules } = useHandbook();
  const isGuide = useClient().me.role === "gm";
  const [price, setPrice] = useState("");
  const debt = /\d/.test(price) ? amountIn(price) : null;
  return (
    <>
      <p class="muted">
        {file.character.name} owes {credits(file.account.debt)}. Insolvency is past{" "}
        {credits(rules.insolvent)}.
      </p>
      {isGuide && <TextField label="Another price" most={9} value={price} onChange={setPrice} />}
      <ul class="list">
        {wares.map((ware) => (
          <li key={ware.name}>
            <span class="grow">
              {ware.name}
              <small>{[reach(ware), ware.text].filter(Boolean).join(". ")}</small>
            </span>
            <CommandButton
              class="small price"
              label={`Buy ${ware.name}, for ${credits(debt ?? ware.debt)}`}
              command={{ type: "ware.buy", seat: file.seat, ware: ware.name, debt }}
              onDone={onDone}
            >
              Buy <span class="typed">{credits(debt ?? ware.debt)}</span>
            </CommandButton>
          </li>
        ))}
      </ul>
    </>
  );
}

import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { rich, tr } from "../../../i18n";
import { CommandButton, ErrorNote, ListItem, Opener, puttingFirst } from "../../../widgets";
import { Choice, Select, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import {
  amountIn,
  type Badge,
  credits,
  type File,
  othersUp,
  reach,
  useHandbook,
  useShownName,
} from "../terms";

/** The ways in which a player moves Debt. */
export function DebtMoves({ file }: { file: File }) {
  const { records, me } = useClient();
  // Crewmates come first, since the first is preselected and a payment is made at once.
  const isCrewmate = ({ faction }: Badge) => faction === file.badge.faction;
  const others = puttingFirst(othersUp(records, file), isCrewmate);
  const open = me.role === "gm" || records.one("house_rules")?.commissary;
  const { wares } = useHandbook();
  return (
    <div class="row fill">
      {others.length > 0 && (
        <Opener title={tr("Transfer Debt")}>
          <Transfer file={file} others={others} />
        </Opener>
      )}
      {open && wares.length > 0 && (
        <Opener title={tr("The commissary")}>
          <Wares file={file} />
        </Opener>
      )}
    </div>
  );
}

const WAYS = [
  { id: "take", name: tr("I pay them"), note: tr("Their Debt falls, and mine rises.") },
  { id: "pass", name: tr("They pay me"), note: tr("Their Debt rises, so they must agree.") },
] as const;

function Transfer(props: { file: File; others: Badge[] }) {
  const [{ other, way, typed, text }, field] = useForm({
    other: props.others[0]?.id ?? "",
    way: "take" as "take" | "pass",
    typed: "",
    text: "",
  });
  const amount = amountIn(typed);
  return (
    <CommandForm
      command={amount && { type: "debt.transfer", seat: props.file.seat, other, way, amount, text }}
      submit={way === "take" ? tr("Take it on") : tr("Ask them")}
      note={
        typed && !amount && <p class="danger">{tr("Give a whole number of credits, from 1.")}</p>
      }
    >
      <Select label={tr("With")} options={props.others} {...field("other")} />
      <Choice
        bare
        class="long"
        label={tr("Which way")}
        options={WAYS}
        show={({ name, note }) => (
          <>
            {name} <small>{note}</small>
          </>
        )}
        {...field("way")}
      />
      <TextField label={tr("Credits")} hint={tr("A whole number")} most={9} {...field("typed")} />
      <TextField label={tr("What for")} {...field("text")} />
    </CommandForm>
  );
}

function Wares({ file }: { file: File }) {
  const { wares, rules } = useHandbook();
  const isGuide = useClient().me.role === "gm";
  const shown = useShownName();
  const [price, setPrice] = useState("");
  const debt = amountIn(price);
  const unreadable = debt === null && price.trim() !== "";
  return (
    <>
      <p class="muted">
        {tr("{character} owes {credits}. Insolvency is past {limit}.", {
          character: file.character.name,
          credits: credits(file.account.debt),
          limit: credits(rules.insolvent),
        })}
      </p>
      {isGuide && (
        <TextField label={tr("Another price")} most={9} value={price} onChange={setPrice} />
      )}
      <ErrorNote text={unreadable ? tr("Give a whole number of credits.") : ""} />
      <ul class="list">
        {wares.map((ware) => (
          <ListItem
            key={ware.name}
            title={shown(ware.name)}
            note={[reach(ware), ware.text].filter(Boolean).join(". ")}
          >
            <CommandButton
              closes
              class="small price"
              off={unreadable}
              label={tr("Buy {ware}, for {credits}", {
                ware: shown(ware.name),
                credits: credits(debt ?? ware.debt),
              })}
              command={{ type: "ware.buy", seat: file.seat, ware: ware.name, debt }}
            >
              {rich("Buy {price}", {
                price: <span class="typed">{credits(debt ?? ware.debt)}</span>,
              })}
            </CommandButton>
          </ListItem>
        ))}
      </ul>
    </>
  );
}

import { useClient } from "../../../connection";
import { FactionChoice } from "../../../features/factions/FactionChoice";
import { tr } from "../../../i18n";
import { CommandButton, Opener, StoredOpener } from "../../../widgets";
import { Stepper } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { Mark } from "../marks";
import { amountOf, NOTHING, RESOURCE_NAMES, RESOURCES } from "../terms";

const BLANK = { to: "", give: NOTHING, want: NOTHING };

/** The two ways to part with resources: to another faction, or to the common good. */
export function TradeMoves({ faction, canShed }: { faction: string; canShed: boolean }) {
  const contempt = useClient().records.get("faction", faction)?.contempt ?? 0;
  return (
    <div class="row fill">
      <StoredOpener name="trade" title={tr("Offer a trade or a gift")}>
        <Trade faction={faction} />
      </StoredOpener>
      {canShed && contempt > 0 && (
        <Opener title={tr("Shed Contempt")}>
          <p class="muted">{tr("Give one resource to the common good, and shed 1 Contempt.")}</p>
          {RESOURCES.map((resource) => (
            <CommandButton
              closes
              key={resource}
              command={{ type: "contempt.shed", faction, resource }}
            >
              <Mark of={resource} /> {tr("Give {goods}", { goods: amountOf(1, resource) })}
            </CommandButton>
          ))}
        </Opener>
      )}
    </div>
  );
}

function Trade({ faction }: { faction: string }) {
  const free = useClient().records.get("stock", faction)?.free ?? NOTHING;
  const [draft, field, set] = useStoredForm(`trade:${faction}`, BLANK);
  const anything = RESOURCES.some((each) => draft.give[each] + draft.want[each] > 0);
  const side = (name: "give" | "want", words: string) => (
    <fieldset class="stack tight">
      <legend>{words}</legend>
      {RESOURCES.map((resource) => (
        <Stepper
          key={resource}
          label={
            name === "give"
              ? tr("You give {goods}", { goods: RESOURCE_NAMES[resource] })
              : tr("You get {goods}", { goods: RESOURCE_NAMES[resource] })
          }
          value={draft[name][resource]}
          onChange={(amount) => set({ [name]: { ...draft[name], [resource]: amount } })}
        >
          <Mark of={resource} /> {RESOURCE_NAMES[resource]}{" "}
          {name === "give" && (
            <small class="muted">{tr("of {stock}", { stock: free[resource] })}</small>
          )}
        </Stepper>
      ))}
    </fieldset>
  );
  return (
    <CommandForm
      command={draft.to && anything && { type: "offer.make", faction, ...draft }}
      submit={tr("Make the offer")}
      draft={`trade:${faction}`}
    >
      <FactionChoice label={tr("With")} except={faction} {...field("to")} />
      {side("give", tr("You give"))}
      {side("want", tr("You get"))}
    </CommandForm>
  );
}

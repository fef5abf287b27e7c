import { useClient } from "../../../connection";
import { FactionChoice } from "../../../features/factions/FactionChoice";
import { CommandButton, Opener, StoredOpener, titled } from "../../../widgets";
import { Stepper } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { Mark } from "../marks";
import { NOTHING, RESOURCES, spare } from "../terms";

const BLANK = { to: "", give: NOTHING, want: NOTHING };

/** The two ways to part with resources: to another faction, or to the common good. */
export function TradeMoves({ faction, inCouncil }: { faction: string; inCouncil: boolean }) {
  const contempt = useClient().records.get("faction", faction)?.contempt ?? 0;
  return (
    <div class="row fill">
      <StoredOpener name="trade" title="Offer a trade or a gift">
        <Trade faction={faction} />
      </StoredOpener>
      {inCouncil && contempt > 0 && (
        <Opener title="Shed Contempt">
          <p class="muted">Give one resource to the common good, and shed 1 Contempt.</p>
          {RESOURCES.map((resource) => (
            <CommandButton
              closes
              key={resource}
              command={{ type: "contempt.shed", faction, resource }}
            >
              <Mark of={resource} /> Give 1 {titled(resource)}
            </CommandButton>
          ))}
        </Opener>
      )}
    </div>
  );
}

function Trade({ faction }: { faction: string }) {
  const { records } = useClient();
  const [draft, field, set] = useStoredForm(`trade:${faction}`, BLANK);
  const anything = RESOURCES.some((each) => draft.give[each] + draft.want[each] > 0);
  const side = (name: "give" | "want", words: string) => (
    <fieldset class="stack tight">
      <legend>{words}</legend>
      {RESOURCES.map((resource) => (
        <Stepper
          key={resource}
          label={`${words} ${titled(resource)}`}
          value={draft[name][resource]}
          onChange={(amount) => set({ [name]: { ...draft[name], [resource]: amount } })}
        >
          <Mark of={resource} /> {titled(resource)}{" "}
          {name === "give" && (
            <small class="muted">of {spare(records.get("stock", faction), resource)}</small>
          )}
        </Stepper>
      ))}
    </fieldset>
  );
  return (
    <CommandForm
      command={draft.to && anything && { type: "offer.make", faction, ...draft }}
      submit="Make the offer"
      draft={`trade:${faction}`}
    >
      <FactionChoice label="With" except={faction} {...field("to")} />
      {side("give", "You give")}
      {side("want", "You get")}
    </CommandForm>
  );
}

import { type Kinds, useClient } from "../../connection";
import { Confirm, counted, Opener, useCloseDialog } from "../../widgets";
import { PersonForm } from "../cast/PersonPicker";

export function usesLeft({ uses }: { uses: number | null }): string {
  if (uses === null) return "";
  return uses ? `${counted(uses, "use")} left` : "Used up";
}

/** What its holder can do with an item, or a GM for them. It goes in the item's dialog. */
export function ItemMoves({ item }: { item: Kinds["held_item"] }) {
  const { id, name, seat, uses } = item;
  const isGm = useClient().me.role === "gm";
  const close = useCloseDialog();
  return (
    <div class="row fill">
      <Opener title={name} button="Show…">
        <PersonForm
          label="Show it to whom?"
          except={[seat]}
          command={(to) => ({ type: "item.show", item: id, to })}
          submit={(who) => `Show it to ${who}`}
        />
      </Opener>
      <Opener title={name} button="Give…">
        <PersonForm
          label="Give it to whom?"
          except={[seat]}
          command={(to) => ({ type: "item.give", item: id, to, was: seat })}
          submit={(who) => `Give it to ${who}`}
          onDone={close}
        />
      </Opener>
      {!!uses && (
        <Confirm
          question={`${name}: use it?`}
          loses={uses > 1 ? `That spends one of its ${uses} uses.` : "That spends its last use."}
          yes="Use it"
          command={{ type: "item.use", item: id, was: uses }}
        >
          Use…
        </Confirm>
      )}
      {isGm && (
        <Confirm
          closes
          class="grave"
          question={`${name}: take it away?`}
          loses="It leaves play, until it is handed out again."
          yes="Take it"
          command={{ type: "item.take", item: id }}
        >
          Take away…
        </Confirm>
      )}
    </div>
  );
}

import { type Kinds, useClient } from "../../connection";
import { tr, trc, trn } from "../../i18n";
import { Confirm, Opener, useCloseDialog } from "../../widgets";
import { PersonForm } from "../cast/PersonPicker";

export function usesLeft({ uses }: { uses: number | null }): string {
  if (uses === null) return "";
  return uses ? trn("{count} use left", "{count} uses left", uses) : tr("Used up");
}

/** What its holder can do with an item, or a GM for them. It goes in the item's dialog. */
export function ItemMoves({ item }: { item: Kinds["held_item"] }) {
  const { id, name, seat, uses } = item;
  const isGm = useClient().me.role === "gm";
  const close = useCloseDialog();
  return (
    <div class="row fill">
      <Opener title={name} button={tr("Show…")}>
        <PersonForm
          label={tr("Show it to whom?")}
          except={[seat]}
          command={(to) => ({ type: "item.show", item: id, to })}
          submit={(who) => tr("Show it to {name}", { name: who })}
        />
      </Opener>
      <Opener title={name} button={tr("Give…")}>
        <PersonForm
          label={tr("Give it to whom?")}
          except={[seat]}
          command={(to) => ({ type: "item.give", item: id, to, was: seat })}
          submit={(who) => tr("Give it to {name}", { name: who })}
          onDone={close}
        />
      </Opener>
      {!!uses && (
        <Confirm
          question={tr("{item}: use it?", { item: name })}
          loses={
            uses > 1
              ? tr("That spends one of its {count} uses.", { count: uses })
              : tr("That spends its last use.")
          }
          yes={tr("Use it")}
          command={{ type: "item.use", item: id, was: uses }}
        >
          {tr("Use…")}
        </Confirm>
      )}
      {isGm && (
        <Confirm
          closes
          class="grave"
          question={tr("{item}: take it away?", { item: name })}
          loses={tr("It leaves play, until it is handed out again.")}
          yes={trc("item", "Take it")}
          command={{ type: "item.take", item: id }}
        >
          {tr("Take away…")}
        </Confirm>
      )}
    </div>
  );
}

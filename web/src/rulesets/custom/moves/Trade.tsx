import { useClient, useQuery } from "../../../connection";
import { tr } from "../../../i18n";
import { Opener, StoredOpener } from "../../../widgets";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { figure, type Holding, holdingsOf, type Player } from "../terms";
import { Amount } from "./fields";
import { TargetField } from "./targets";

type Holder = "faction" | "player";

const NOTHING: Record<string, number> = {};
const BLANK = { target: "", targetName: "", give: NOTHING, want: NOTHING };
const TITLES = { faction: tr("Trade with a faction"), player: tr("Trade with a player") };

/** A button for each kind of holder that has something to trade. */
export function TradeMoves({ player }: { player: Player }) {
  const { records, me } = useClient();
  const tradable = holdingsOf(records, player.faction, player.id).filter(
    ({ type }) => type.tradable,
  );
  const Open = me.role === "gm" ? Opener : StoredOpener;
  return tradable.length ? (
    <div class="row fill">
      {(["faction", "player"] as const).map((holder) => {
        const goods = tradable.filter(({ type }) => type.holder === holder);
        return (
          goods.length > 0 && (
            <Open key={holder} name={`trade:${holder}`} title={TITLES[holder]}>
              <Trade player={player} holder={holder} goods={goods} />
            </Open>
          )
        );
      })}
    </div>
  ) : null;
}

function Trade({ player, holder, goods }: { player: Player; holder: Holder; goods: Holding[] }) {
  const key = `trade:${player.id}:${holder}`;
  const [draft, , set] = useStoredForm(key, BLANK);
  const { target: to, give, want } = draft;
  const { answers: means } = useQuery({ type: "offer.means", seat: player.id }, "means", goods);
  const free = (counter: string) => means?.find(({ id }) => id === counter)?.free;
  const [gives, wants] = [give, want].map((side) => Object.values(side).some(Boolean));
  const side = (name: "give" | "want", words: string) => (
    <fieldset class="stack tight">
      <legend>{words}</legend>
      {goods.map(({ type }) => (
        <Amount
          key={type.id}
          label={
            name === "give"
              ? tr("You give {counter}", { counter: type.name })
              : tr("You get {counter}", { counter: type.name })
          }
          value={draft[name][type.id]}
          onChange={(amount) => set({ [name]: { ...draft[name], [type.id]: amount } })}
        >
          {type.name}{" "}
          {name === "give" && free(type.id) !== undefined && (
            <small class="muted">{tr("of {most}", { most: figure(free(type.id) ?? 0) })}</small>
          )}
        </Amount>
      ))}
    </fieldset>
  );
  const from = holder === "player" ? { seat: player.id } : { faction: player.faction };
  return (
    <CommandForm
      command={to && (gives || wants) && { type: "offer.make", to, give, want, ...from }}
      submit={gives && !wants ? tr("Offer the gift") : tr("Make the offer")}
      draft={key}
    >
      <TargetField label={tr("With")} kind={holder} player={player} value={draft} onChange={set} />
      {side("give", tr("You give"))}
      {side("want", tr("You get"))}
    </CommandForm>
  );
}

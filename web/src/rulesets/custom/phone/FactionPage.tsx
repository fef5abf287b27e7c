import { useClient } from "../../../connection";
import { Briefing } from "../../../features/factions/Brief";
import { Teammates } from "../../../features/seats/Teammates";
import { tr, trn } from "../../../i18n";
import { Emblem, Opener, Section, SectionIfAny } from "../../../widgets";
import { hasResult, ResultCard } from "../moves/OrderCard";
import { type CounterType, figure, holdingsOf } from "../terms";
import { Accounts } from "./Accounts";
import { BulletinCard } from "./agenda";

const UNFOLDED = 8;

export function FactionPage() {
  const { records, me } = useClient();
  const shown = records.all("counter_type", { public: true });
  const holdings = holdingsOf(records, me.faction, me.id);
  const past = records
    .all("order", { faction: me.faction ?? "", private: false })
    .filter(hasResult);
  const bulletin = records.all("bulletin").pop();
  return (
    <>
      <Briefing />
      <div class="row fill">
        {holdings.length > 0 && (
          <Opener title={tr("Why our numbers moved")}>
            <Accounts of={holdings} />
          </Opener>
        )}
        {past.length > 0 && (
          <Opener title={tr("What we have done")}>
            {past.reverse().map((order) => (
              <ResultCard key={order.id} order={order} />
            ))}
          </Opener>
        )}
      </div>
      <SectionIfAny title={tr("Standings")}>
        {shown.map((type) => (
          <Ranking key={type.id} type={type} />
        ))}
      </SectionIfAny>
      {bulletin && <BulletinCard bulletin={bulletin} />}
      <Section title={tr("Our people")}>
        <Teammates />
      </Section>
    </>
  );
}

/** The highest few, and this player's own wherever it stands. */
function Ranking({ type }: { type: CounterType }) {
  const { records, me } = useClient();
  const ranked = records.all("counter", { counter: type.id }).sort((a, b) => b.value - a.value);
  const top = Math.max(1, type.max ?? ranked[0]?.value ?? 0);
  const isOurs = (holder: string) => holder === me.id || holder === me.faction;
  const first = ranked.filter(({ holder }, place) => place < UNFOLDED || isOurs(holder));
  const rows = (some: typeof ranked) => (
    <ul class="ranking">
      {some.map(({ id, name, holder, faction, value }) => {
        const of = records.get("faction", faction);
        return (
          <li key={id} class={isOurs(holder) ? "ours" : ""}>
            {of && <Emblem of={of} />}
            <bdi class="clipped">{name}</bdi>
            <span class="progress" aria-hidden="true">
              <span
                style={{ width: `${Math.max(0, (100 * value) / top)}%`, background: of?.colour }}
              />
            </span>
            <b>{figure(value)}</b>
          </li>
        );
      })}
    </ul>
  );
  return (
    <article class="card">
      <h3>{type.name}</h3>
      {rows(first)}
      {ranked.length > first.length && (
        <details>
          <summary>
            {trn("The other {count}", "The other {count}", ranked.length - first.length)}
          </summary>
          {rows(ranked.filter((each) => !first.includes(each)))}
        </details>
      )}
    </article>
  );
}

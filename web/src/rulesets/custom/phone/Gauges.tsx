import { useClient } from "../../../connection";
import { ThreatGauges } from "../../../features/clocks/Gauges";
import { Opener } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { Ledger } from "../Ledger";
import { figure, type Holding, holdingsOf, isOpen } from "../terms";
import { Counters } from "./Counters";

/** The clocks and this player's counters, always in sight. A tap on the counters opens the ledger. */
export function Gauges() {
  const { records, me } = useClient();
  const holdings = holdingsOf(records, me.faction, me.id);
  const secret = records.all("order", { private: true }).filter(isOpen);
  // What a private order holds would show an onlooker that there is one.
  const inSight = holdings.map((each) => ({
    ...each,
    held: secret.reduce((held, { paid }) => held - (paid[each.type.id] ?? 0), each.held),
  }));
  return (
    <>
      <ThreatGauges />
      {holdings.length > 0 && (
        <div class="purse">
          <Counters of={inSight} />
          <Opener class="plain" title="The ledger" button={<span class="unseen">The ledger</span>}>
            <Accounts of={holdings} />
          </Opener>
        </div>
      )}
    </>
  );
}

export function Accounts({ of: holdings }: { of: Holding[] }) {
  return holdings.map(({ type, counter, held }) => (
    <section key={type.id} class="account">
      <h3 class="split baseline">
        <span>{type.name}</span> <span>{figure(counter.value)}</span>
      </h3>
      <p class="muted small">
        {dotted(
          type.holder === "player" ? "Your own" : "Your faction’s",
          type.max !== null && `${figure(type.max)} at most`,
          held > 0 && `${figure(held)} held for orders and offers`,
        )}
      </p>
      <Ledger of={counter} />
    </section>
  ));
}

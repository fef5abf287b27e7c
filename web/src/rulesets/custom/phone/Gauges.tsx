import { useClient } from "../../../connection";
import { ThreatGauges } from "../../../features/clocks/Gauges";
import { tr } from "../../../i18n";
import { Lazy, Opener } from "../../../widgets";
import { holdingsOf, isOpen } from "../terms";
import { Counters } from "./Counters";
import { loadAccounts } from "./lazy";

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
          <Opener
            class="plain"
            title={tr("The ledger")}
            button={
              <>
                <span class="unseen">{tr("The ledger")}</span>
                <span aria-hidden="true">›</span>
              </>
            }
          >
            <Lazy quiet load={loadAccounts} props={{ of: holdings }} />
          </Opener>
        </div>
      )}
    </>
  );
}

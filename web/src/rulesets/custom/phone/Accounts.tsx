import { tr } from "../../../i18n";
import { dotted } from "../../../widgets/words";
import { Ledger } from "../Ledger";
import { figure, type Holding } from "../terms";

/** Each counter, with why it moved. */
export function Accounts({ of: holdings }: { of: Holding[] }) {
  return holdings.map(({ type, counter, held }) => (
    <section key={type.id} class="account">
      <h3 class="split baseline">
        <span>{type.name}</span> <span>{figure(counter.value)}</span>
      </h3>
      <p class="muted small">
        {dotted(
          type.holder === "player" ? tr("Your own") : tr("Your faction’s"),
          type.max !== null && tr("{most} at most", { most: figure(type.max) }),
          held > 0 && tr("{amount} held for orders and offers", { amount: held }),
        )}
      </p>
      <Ledger of={counter} />
    </section>
  ));
}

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
          type.holder === "player" ? "Your own" : "Your faction’s",
          type.max !== null && `${figure(type.max)} at most`,
          held > 0 && `${figure(held)} held for orders and offers`,
        )}
      </p>
      <Ledger of={counter} />
    </section>
  ));
}

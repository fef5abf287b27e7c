import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../widgets/buttons";
import { Dialog } from "../../widgets/Dialog";
import { type Address, WhichNetwork } from "../AddressForm";
import { Warnings } from "../Warnings";

interface PrintProps {
  href: string;
  /** Left out for paper that holds no address, which a wrong one cannot spoil. */
  address?: Address;
  primary?: boolean;
  children: ComponentChildren;
}

/** Paper with an address that cannot work is a wasted evening, so it takes a second tap. */
export function PrintLink({ href, address, primary, children }: PrintProps) {
  const [asking, setAsking] = useState<Address>();
  const look = primary ? "primary" : "";
  const close = () => setAsking(undefined);
  const link = (words: ComponentChildren, style: string, onClick?: () => void) => (
    <a class={`button ${style}`} href={href} target="_blank" rel="noreferrer" onClick={onClick}>
      {words}
    </a>
  );
  const last = (words: ComponentChildren, style = "") =>
    link(words, style, () => setTimeout(close));
  return (
    <>
      {address?.warnings.length || address?.undecided.length ? (
        <Button class={look} onClick={() => setAsking(address)}>
          {children}
        </Button>
      ) : (
        link(children, look)
      )}
      {asking && (
        <Dialog
          title={asking.warnings.length ? "These may not work" : "Before you print"}
          onClose={close}
        >
          <Warnings of={asking.warnings} />
          {asking.warnings.length ? (
            last("Print anyway")
          ) : asking.undecided.length ? (
            <WhichNetwork address={asking} onDone={setAsking} />
          ) : (
            <>
              <p role="status">
                The paper will lead to <span class="printed">{asking.address}</span>
              </p>
              {last(children, "primary")}
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

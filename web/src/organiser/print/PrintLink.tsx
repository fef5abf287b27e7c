import { useState } from "preact/hooks";
import { rich, tr, trc } from "../../i18n";
import { Button, Dialog, LinkButton } from "../../widgets";
import { Choice, optionsIn } from "../../widgets/fields";
import { WhichNetwork } from "../AddressForm";
import { useGamePage } from "../game";
import type { Address } from "../protocol";
import { Warnings } from "../widgets";

interface Props {
  /** The file's name, without its ending. */
  file: string;
  ending?: "pdf" | "zip";
  query?: string;
  text: string;
  /** For paper that holds no address, which a wrong one cannot spoil. */
  noAddress?: boolean;
  primary?: boolean;
}

/** A link to a PDF. While the address is in doubt it warns first, or the paper would be wasted. */
export function PrintLink({ file, ending, query, text, noAddress, primary }: Props) {
  const { address, pdf } = useGamePage();
  const [doubted, setDoubted] = useState<Address>();
  const look = primary ? "primary" : "";
  const close = () => setDoubted(undefined);
  const link = (words: string, style: string) => (
    <LinkButton class={style} href={pdf(file, query, ending)} onClick={() => setTimeout(close)}>
      {words}
    </LinkButton>
  );
  return (
    <>
      {!noAddress && (address.warnings.length || address.undecided.length) ? (
        <Button class={look} onClick={() => setDoubted(address)}>
          {text}
        </Button>
      ) : (
        link(text, look)
      )}
      {doubted && (
        <Dialog
          title={doubted.warnings.length ? tr("These may not work") : tr("Before you print")}
          onClose={close}
        >
          <Warnings of={doubted.warnings} />
          {doubted.warnings.length ? (
            link(tr("Print anyway"), "")
          ) : doubted.undecided.length ? (
            <WhichNetwork address={doubted} onDone={setDoubted} />
          ) : (
            <>
              <p role="status">
                {rich("The paper will lead to {address}", {
                  address: <span class="printed">{doubted.address}</span>,
                })}
              </p>
              {link(text, "primary")}
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

export function PaperChoice() {
  const { paper, setPaper } = useGamePage();
  return (
    <Choice
      bare
      label={tr("Paper")}
      options={optionsIn({ a4: tr("A4"), letter: trc("paper size", "Letter") })}
      value={paper}
      onChange={setPaper}
    />
  );
}

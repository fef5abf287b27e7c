import { useEffect } from "preact/hooks";
import { Opener } from "../widgets/Dialog";
import { Icon } from "../widgets/Icon";
import { counted } from "../widgets/words";
import { AddressForm, WhichNetwork } from "./AddressForm";
import { cardUrl } from "./game";
import type { PageProps } from "./page";
import { StalePaper } from "./print/StalePaper";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

interface Check {
  id: string;
  verdict: keyof typeof VERDICTS;
  found: string;
  mend: string;
}

const EVERY_MS = 1_500;
const VERDICTS = { good: "Ready", doubtful: "Look at this", bad: "Not ready" };
const TITLES: Record<string, string> = {
  address: "The cards and their address",
  device: "A phone gets through",
  store: "The store",
  backups: "Backups",
  workers: "The workers",
  projector: "The projector and its sound",
  consoles: "The GMs’ consoles",
  rehearsal: "The rehearsal",
};

export function CheckPage(props: PageProps) {
  const { answer, error } = useAnswer<{ checks: Check[] }>(
    `/games/${props.game.id}/checks`,
    EVERY_MS,
  );
  const checks = error ? [] : (answer?.checks ?? []);
  const left = checks.filter(({ verdict }) => verdict !== "good").length;
  return (
    <section class="stack">
      <h2>Before the doors open</h2>
      <Warnings of={[error]} />
      {checks.length > 0 && (
        <p role="status" class={left ? "muted" : "good"}>
          {left
            ? `${counted(left, "thing")} to see to. This page keeps checking as you do.`
            : "Everything is ready. Open the doors."}
        </p>
      )}
      <ul class="checks">
        {checks.map((check) => (
          <li key={check.id} class="card" data-verdict={check.verdict}>
            <Icon name={check.verdict === "good" ? "tick" : "warning"} />
            <div class="stack tight grow">
              <h3>
                {TITLES[check.id]} <small>{VERDICTS[check.verdict]}</small>
              </h3>
              <Details check={check} {...props} />
            </div>
            {check.verdict !== "good" && <Aid check={check.id} {...props} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Details({ check, ...props }: PageProps & { check: Check }) {
  const { address, game, refresh } = props;
  // The checks are asked for more often than the game, and the two must not disagree.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new finding calls for it
  useEffect(() => {
    if (check.id === "address") void refresh();
  }, [check.found]);
  if (check.id === "address" && check.verdict !== "good" && !address.warnings.length) {
    if (address.undecided.length) return <WhichNetwork address={address} onDone={refresh} />;
    if (game.paper.problems.length) return <StalePaper {...props} problems={game.paper.problems} />;
  }
  return (
    <>
      <p class="muted">{check.found}</p>
      {check.mend && <p>{check.mend}</p>}
    </>
  );
}

/** Whatever on this page helps to put a check right. */
function Aid({ check, game, address, refresh }: PageProps & { check: string }) {
  const screen = game.seats.find((seat) => seat.role === "screen");
  const link = (href: string, words: string) => (
    <a class="button" href={href} target="_blank" rel="noreferrer">
      {words}
    </a>
  );
  if (check === "device") {
    const source = `/api/v1/address/qr.svg?${new URLSearchParams({ of: address.address })}`;
    return <img class="qr" src={source} alt={`A QR code of ${address.address}`} />;
  }
  if (check === "projector" && screen && !game.presence.seats[screen.id]) {
    return link(cardUrl(screen), "Open the projector");
  }
  if (check === "address" && address.warnings.length && !address.fixed) {
    return (
      <Opener title="Change the address">
        {(close) => <AddressForm address={address} onDone={() => refresh().then(close)} />}
      </Opener>
    );
  }
  return null;
}

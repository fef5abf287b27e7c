import { useEffect } from "preact/hooks";
import { useFetch } from "../connection";
import { tr, trn } from "../i18n";
import { Icon, LinkButton } from "../widgets";
import { ChangeAddress, WhichNetwork } from "./AddressForm";
import { cardUrl, useGamePage } from "./game";
import { StalePaper } from "./print/StalePaper";
import type { Check } from "./protocol";
import { PageSection, QrCode, Warnings } from "./widgets";

const VERDICTS = { good: tr("Ready"), doubtful: tr("Look at this"), bad: tr("Not ready") };
const TITLES: Record<string, string> = {
  address: tr("The cards and their address"),
  device: tr("A phone gets through"),
  store: tr("The store"),
  backups: tr("Backups"),
  workers: tr("The workers"),
  projector: tr("The projector and its sound"),
  consoles: tr("The GMs’ consoles"),
  rehearsal: tr("The rehearsal"),
  demo: tr("The demo"),
};

export function CheckPage() {
  const path = `/games/${useGamePage().game.id}/checks`;
  const { result, error } = useFetch<{ checks: Check[] }>(path, { pollMs: 1_500 });
  const checks = result?.ok ? result.checks : [];
  const left = checks.filter(({ verdict }) => verdict !== "good").length;
  return (
    <PageSection title={tr("Before the doors open")}>
      <Warnings of={[error]} />
      {checks.length > 0 && (
        <p role="status" class={left ? "muted" : "good"}>
          {left
            ? trn(
                "{count} thing to see to. This page keeps checking as you do.",
                "{count} things to see to. This page keeps checking as you do.",
                left,
              )
            : tr("Everything is ready. Open the doors.")}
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
              <Details check={check} />
            </div>
            {check.verdict !== "good" && <Remedy check={check.id} />}
          </li>
        ))}
      </ul>
    </PageSection>
  );
}

function Details({ check }: { check: Check }) {
  const { address, game, refresh } = useGamePage();
  // The checks are polled more often than the game, so fetch that too or the two could disagree.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new finding calls for it
  useEffect(() => {
    if (check.id === "address") void refresh();
  }, [check.found]);
  if (check.id === "address" && check.verdict !== "good" && !address.warnings.length) {
    if (address.undecided.length) return <WhichNetwork address={address} onDone={refresh} />;
    if (game.paper.problems.length) return <StalePaper problems={game.paper.problems} />;
  }
  return (
    <>
      <p class="muted">{check.found}</p>
      {check.mend && <p>{check.mend}</p>}
    </>
  );
}

/** Whatever on this page helps to put a check right. */
function Remedy({ check }: { check: string }) {
  const { game, address } = useGamePage();
  const screen = game.seats.find((seat) => seat.role === "screen");
  if (check === "device") {
    const path = `/address/qr.svg?${new URLSearchParams({ of: address.address })}`;
    return <QrCode path={path} alt={tr("A QR code of {address}", { address: address.address })} />;
  }
  if (check === "projector" && screen && !game.presence.seats[screen.id]) {
    return <LinkButton href={cardUrl(screen)}>{tr("Open the projector")}</LinkButton>;
  }
  return check === "address" && address.warnings.length && !address.fixed ? (
    <ChangeAddress />
  ) : null;
}

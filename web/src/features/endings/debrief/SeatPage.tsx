import { useEffect } from "preact/hooks";
import { tr } from "../../../i18n";
import { useTheme } from "../../../widgets";
import { Debrief } from "./Debrief";
import { Downloads, whoMayRead } from "./Downloads";
import type { Account } from "./protocol";

export default function SeatPage() {
  const seat = location.pathname.split("/")[2] ?? "";
  useEffect(() => {
    document.title = tr("The debrief");
  }, []);
  const head = (account: Account) => <Head account={account} seat={seat} />;
  return (
    <main class="debrief-page stack">
      <p>
        <a class="button plain" href={`/seat/${seat}`}>
          {tr("Back to the game")}
        </a>
      </p>
      <Debrief path="/debrief" seat={seat} head={head} />
    </main>
  );
}

function Head({ account, seat }: { account: Account; seat: string }) {
  const { title, ruleset, for_gms, shared } = account;
  useTheme(ruleset);
  return for_gms ? (
    <>
      <h1>{title}</h1>
      <p class="muted">{whoMayRead(shared)}</p>
      <Downloads under="" query={{ seat }} />
    </>
  ) : (
    <div class="row">
      <h1 class="grow">{title}</h1>
      <a class="button" href={`/api/v1/debrief.pdf?seat=${seat}`} download="">
        {tr("Keep it as a PDF")}
      </a>
    </div>
  );
}

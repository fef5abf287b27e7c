import { fetchJson, useFetch } from "../connection";
import { Button, Card, LinkButton } from "../widgets";
import { useMutation } from "./forms";
import { byId, cardUrl } from "./game";
import type { Address, GameDetail, Rehearsal } from "./protocol";
import { QrCode, useTitle, Warnings } from "./widgets";

const SLOW = { timeoutMs: 60_000 };

export function StartDemo(props: { primary: boolean; onDone: () => unknown; children: string }) {
  const { run, busy, error } = useMutation();
  const start = () =>
    run(fetchJson("/demo", { method: "POST", ...SLOW }), ({ ok }) => ok && props.onDone());
  return (
    <>
      <Warnings of={[error]} />
      <Button class={props.primary ? "primary" : ""} off={busy} onClick={start}>
        {busy ? "Starting…" : props.children}
      </Button>
    </>
  );
}

export function DemoPage() {
  const fetched = useFetch<{ rehearsal: Rehearsal | null }>("/demo", { pollMs: 2_000 });
  const { run, busy, error } = useMutation();
  const demo = fetched.data?.rehearsal;
  useTitle("The demo");
  const stop = () =>
    run(
      fetchJson(`/games/${demo?.game}`, { method: "DELETE", ...SLOW }),
      ({ ok }) => ok && location.assign("/organiser"),
    );
  return (
    <>
      <h1>A game that plays itself</h1>
      <p class="muted" role="status">
        {demo?.status === "playing"
          ? "Simulated players and a simulated GM are playing now. Nothing you do here touches a real game."
          : fetched.data && "The demo is not playing now."}
      </p>
      <Warnings of={[fetched.error, error]} />
      {demo && <Screens key={demo.game} {...demo} />}
      <div class="row">
        {fetched.data && demo?.status !== "playing" && (
          <StartDemo primary onDone={fetched.refresh}>
            Start it from the beginning
          </StartDemo>
        )}
        {demo && (
          <Button off={busy} onClick={stop}>
            End the demo
          </Button>
        )}
      </div>
    </>
  );
}

function Screens({ game: id, guest, status }: Rehearsal) {
  const game = useFetch<GameDetail>(`/games/${id}`, { pollMs: 10_000 }).data;
  const address = useFetch<Address>("/address", { pollMs: 3_000 }).data;
  if (!game) return null;
  const [screen, gm] = ["screen", "gm"].map((role) => game.seats.find((s) => s.role === role));
  const own = byId(game.seats, guest);
  return (
    <div class="tiles">
      {screen && (
        <Card kicker="What the room sees" title="The projector">
          <p class="muted grow">
            The map, the threats as they close in, the news and the latest rolls. Start here.
          </p>
          <LinkButton class={status === "playing" ? "primary" : ""} href={cardUrl(screen)}>
            Open the projector
          </LinkButton>
        </Card>
      )}
      {gm && (
        <Card kicker="What a GM sees" title="The console">
          <p class="muted grow">
            The players’ requests queue up here. Watch them being answered, or answer one first.
          </p>
          <LinkButton href={cardUrl(gm)}>Open the console</LinkButton>
        </Card>
      )}
      {own && (
        <Card kicker="What a player sees" title="A seat for you">
          <p class="muted grow">
            You are <bdi>{own.name}</bdi>, and your crew leaves you one action a round.
            {address?.warnings.length === 0 && " Scan this with a phone on the same Wi-Fi."}
          </p>
          {address?.warnings.length === 0 && (
            <QrCode path={`/games/${id}/seats/${own.id}/qr.svg`} alt="The QR code of your seat" />
          )}
          <LinkButton href={cardUrl(own)}>Open your seat here</LinkButton>
        </Card>
      )}
    </div>
  );
}

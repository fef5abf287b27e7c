import { useState } from "preact/hooks";
import { fetchJson, useFetch } from "../connection";
import { LANGUAGE, rich, tr } from "../i18n";
import { Button, Card, LinkButton } from "../widgets";
import { useMutation } from "./forms";
import { GameLanguage, languageAmong } from "./GameLanguage";
import { byId, cardUrl } from "./game";
import type { Address, GameDetail, Rehearsal, ScenarioList, ScenarioSummary } from "./protocol";
import { QrCode, useTitle, Warnings } from "./widgets";

const SLOW = { timeoutMs: 60_000 };

const SCENARIO = "warrens";

interface StartProps {
  scenarios?: ScenarioSummary[];
  primary: boolean;
  onDone: () => unknown;
  children: string;
}

export function StartDemo(props: StartProps) {
  const { run, busy, error } = useMutation();
  const offered = props.scenarios?.find(({ name }) => name === SCENARIO)?.languages ?? [];
  const [chosen, choose] = useState<string>();
  const language = languageAmong(offered, chosen);
  const start = () =>
    run(
      fetchJson("/demo", { json: { language: language?.id ?? LANGUAGE }, ...SLOW }),
      ({ ok }) => ok && props.onDone(),
    );
  return (
    <>
      <GameLanguage offered={offered} value={language} onChange={choose} />
      <Warnings of={[error]} />
      <Button class={props.primary ? "primary" : ""} off={busy} onClick={start}>
        {busy ? tr("Starting…") : props.children}
      </Button>
    </>
  );
}

export function DemoPage() {
  const fetched = useFetch<{ rehearsal: Rehearsal | null }>("/demo", { pollMs: 2_000 });
  const { run, busy, error } = useMutation();
  const demo = fetched.data?.rehearsal;
  const scenarios = useFetch<ScenarioList>("/scenarios").data?.scenarios;
  useTitle(tr("The demo"));
  const stop = () =>
    run(
      fetchJson(`/games/${demo?.game}`, { method: "DELETE", ...SLOW }),
      ({ ok }) => ok && location.assign("/organiser"),
    );
  return (
    <>
      <h1>{tr("A game that plays itself")}</h1>
      <p class="muted" role="status">
        {demo?.status === "playing"
          ? tr(
              "Simulated players and a simulated GM are playing now. Nothing you do here touches a real game.",
            )
          : fetched.data && tr("The demo is not playing now.")}
      </p>
      <Warnings of={[fetched.error, error]} />
      {demo && <Screens key={demo.game} {...demo} />}
      <div class="row demo-controls">
        {fetched.data && demo?.status !== "playing" && (
          <StartDemo scenarios={scenarios} primary onDone={fetched.refresh}>
            {tr("Start it from the beginning")}
          </StartDemo>
        )}
        {demo && (
          <Button off={busy} onClick={stop}>
            {tr("End the demo")}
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
        <Card kicker={tr("What the room sees")} title={tr("The projector")}>
          <p class="muted grow">
            {tr(
              "The map, the threats as they close in, the news and the latest rolls. Start here.",
            )}
          </p>
          <LinkButton class={status === "playing" ? "primary" : ""} href={cardUrl(screen)}>
            {tr("Open the projector")}
          </LinkButton>
        </Card>
      )}
      {gm && (
        <Card kicker={tr("What a GM sees")} title={tr("The console")}>
          <p class="muted grow">
            {tr(
              "The players’ requests queue up here. Watch them being answered, or answer one first.",
            )}
          </p>
          <LinkButton href={cardUrl(gm)}>{tr("Open the console")}</LinkButton>
        </Card>
      )}
      {own && (
        <Card kicker={tr("What a player sees")} title={tr("A seat for you")}>
          <p class="muted grow">
            {rich("You are {name}, and your crew leaves you one action a round.", {
              name: <bdi>{own.name}</bdi>,
            })}{" "}
            {address?.warnings.length === 0 && tr("Scan this with a phone on the same Wi-Fi.")}
          </p>
          {address?.warnings.length === 0 && (
            <QrCode
              path={`/games/${id}/seats/${own.id}/qr.svg`}
              alt={tr("The QR code of your seat")}
            />
          )}
          <LinkButton href={cardUrl(own)}>{tr("Open your seat here")}</LinkButton>
        </Card>
      )}
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { Dialog, Opener } from "../../widgets/Dialog";
import { NAME_LENGTH, Select, TextField } from "../../widgets/fields";
import { counted, dateAndTime } from "../../widgets/words";
import type { Address } from "../AddressForm";
import type { Summary } from "../Home";
import { useAnswer } from "../useAnswer";
import { Warnings } from "../Warnings";
import type { Powers, SignedIn } from "./useSession";

interface Device extends SignedIn {
  id: string;
  at: number;
  until: number;
  /** Null once it is signed in. */
  pairing: { code: string; url: string; seconds: number } | null;
  asking: boolean;
}

const REFRESH_MS = 2_000;

/** Every browser that is signed in to the organiser's pages, and the way to pair another. */
export function DevicesPage({ onSignedOut }: { onSignedOut: () => Promise<void> }) {
  const { answer, error, refresh } = useAnswer<{ devices: Device[] }>("/devices", REFRESH_MS);
  const listed = useAnswer<{ games: Summary[] }>("/games").answer?.games;
  const [shown, setShown] = useState("");
  useEffect(() => {
    document.title = "Devices · Roundkeeper";
  }, []);
  if (!answer || !listed) return <Warnings of={[error]} />;

  const games = listed.filter((game) => !game.rehearsal_of);
  const from = listed.find(({ id }) => id === new URLSearchParams(location.search).get("game"));
  const paired = answer.devices.filter((device) => device.game);
  const own = answer.devices.filter((device) => !device.game);
  return (
    <>
      <div class="row">
        <h1 class="grow">Devices</h1>
        {from && (
          <a class="button plain" href={`/organiser/${from.id}`}>
            Back to {from.title}
          </a>
        )}
      </div>
      <Warnings of={[error]} />
      <section class="stack">
        <h2>At the door</h2>
        <p class="muted">
          A paired phone can find players, let walk-ins in, and make and print a new card, in one
          game. It is not shown the other cards, and cannot get a GM’s or a backup.
        </p>
        {paired.length > 0 && (
          <ul class="card list devices">
            {paired.map((device) => (
              <Row key={device.id} device={device} games={games} onChange={refresh}>
                {device.pairing ? (
                  <Button
                    label={`Show the code: ${device.name}`}
                    onClick={() => setShown(device.id)}
                  >
                    Show the code
                  </Button>
                ) : (
                  <Grant device={device} onChange={refresh} />
                )}
              </Row>
            ))}
          </ul>
        )}
        {games.length ? (
          <div class="row">
            <Opener class="primary" title="Pair a device">
              {(close) => (
                <PairForm
                  games={games}
                  usual={from?.rehearsal_of ?? from?.id}
                  onDone={async (id) => {
                    await refresh();
                    close();
                    setShown(id);
                  }}
                />
              )}
            </Opener>
          </div>
        ) : (
          <p class="empty">Make a game first. A device is paired for one game’s door.</p>
        )}
      </section>
      <section class="stack">
        <h2>Your own browsers</h2>
        <p class="muted">These have every power, and only these can pair or revoke a device.</p>
        <ul class="card list devices">
          {own.map((device) => (
            <Row
              key={device.id}
              device={device}
              games={games}
              onChange={device.asking ? onSignedOut : refresh}
            />
          ))}
        </ul>
      </section>
      {shown && (
        <PairingCode device={paired.find(({ id }) => id === shown)} onClose={() => setShown("")} />
      )}
    </>
  );
}

interface RowProps {
  device: Device;
  games: Summary[];
  onChange: () => Promise<void>;
  children?: ComponentChildren;
}

function Row({ device, games, onChange, children }: RowProps) {
  const title = games.find(({ id }) => id === device.game)?.title ?? "a game that is gone";
  const facts = device.pairing
    ? [`For ${title}`, "not paired yet"]
    : device.game
      ? [`For ${title}`, `paired ${dateAndTime(device.at)}`, `until ${dateAndTime(device.until)}`]
      : [`Signed in ${dateAndTime(device.at)}`];
  return (
    <li>
      <span class="grow">
        <strong>
          <bdi>{device.name}</bdi>
        </strong>{" "}
        {device.asking && <span class="chip good">This one</span>}
        {device.game && device.powers === "full" && <span class="chip danger">Full powers</span>}
        <small>{facts.join(" · ")}</small>
      </span>
      {children}
      <Change
        device={device}
        button={device.asking ? "Sign out" : "Revoke"}
        submit={device.asking ? "Sign it out" : "Revoke it"}
        onDone={onChange}
      >
        It is signed out at once.{" "}
        {device.game
          ? "The cards that it made keep working."
          : "A new link or the key gets it back."}
      </Change>
    </li>
  );
}

function Grant({ device, onChange }: Pick<RowProps, "device" | "onChange">) {
  return device.powers === "door" ? (
    <Change
      key="full"
      device={device}
      powers="full"
      button="Grant full powers"
      submit="Grant them"
      onDone={onChange}
    >
      It will be able to see every card, a GM’s too, and to download, restore or delete any game.
      {location.protocol === "http:" &&
        " So will anyone who reads the Wi-Fi’s traffic, until you take the powers back."}
    </Change>
  ) : (
    <Change
      key="door"
      device={device}
      powers="door"
      button="Door only"
      submit="Take the powers back"
      onDone={onChange}
    >
      It stays signed in, and can only work the door. The codes that it has seen keep working.
    </Change>
  );
}

interface ChangeProps {
  device: Device;
  /** Left out to revoke it. */
  powers?: Powers;
  button: string;
  submit: string;
  onDone: () => Promise<void>;
  children: ComponentChildren;
}

/** A change to a device, behind a question. */
function Change({ device, powers, button, submit, onDone, children }: ChangeProps) {
  const [error, setError] = useState("");
  const send = async (close: () => void) => {
    const options = powers ? { method: "PUT", json: { powers } } : { method: "DELETE" };
    const reply = await ask(`/devices/${device.id}`, options);
    setError(reply.ok ? "" : reply.error.message);
    if (reply.ok) await onDone().then(close);
  };
  const title = `${button}: ${device.name}`;
  return (
    <Opener title={title} label={title} button={`${button}…`}>
      {(close) => (
        <>
          <p>{children}</p>
          <Warnings of={[error]} />
          <Button class={powers === "door" ? "primary" : "grave"} onClick={() => send(close)}>
            {submit}
          </Button>
        </>
      )}
    </Opener>
  );
}

function PairForm(props: { games: Summary[]; usual?: string; onDone: (id: string) => void }) {
  const { games } = props;
  const likeliest = games.find(({ status }) => status !== "ended") ?? games[0];
  const [game, setGame] = useState(props.usual ?? likeliest?.id ?? "");
  const [name, setName] = useState("");
  const [error, setError] = useState("");
  const [sending, setSending] = useState(false);
  const send = async (event: Event) => {
    event.preventDefault();
    if (sending) return;
    if (!name.trim()) return setError("Name it, so that you can tell which one to revoke.");
    setSending(true);
    const reply = await ask<Device>("/devices", { json: { name, game } });
    if (reply.ok) return props.onDone(reply.id);
    setError(reply.error.message);
    setSending(false);
  };
  return (
    <form class="stack" onSubmit={send}>
      <TextField
        label="Whose is it?"
        hint="The phone at the front door"
        most={NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <Select
        label="For the door of"
        options={games.map(({ id, title }) => [id, title])}
        value={game}
        onChange={setGame}
      />
      <Warnings of={[error]} />
      <button type="submit" class="primary">
        Make its code
      </button>
    </form>
  );
}

function PairingCode({ device, onClose }: { device: Device | undefined; onClose: () => void }) {
  const warnings = useAnswer<Address>("/address").answer?.warnings ?? [];
  const pairing = device?.pairing;
  return (
    <Dialog title={device ? `Pair: ${device.name}` : "Pair a device"} onClose={onClose}>
      {pairing ? (
        <>
          <Warnings of={warnings} />
          <img class="qr" src={`/api/v1/devices/${device.id}/qr.svg`} alt="The pairing code" />
          <p>
            Scan it on the game’s Wi-Fi. Or open{" "}
            <span class="path">{pairing.url.split("#")[0]}</span> and type{" "}
            <span class="printed">{pairing.code}</span>
          </p>
          <p class="muted">
            It works once, for{" "}
            {counted(Math.max(1, Math.ceil(pairing.seconds / 60)), "more minute")}. Keep it off the
            projector.
          </p>
        </>
      ) : (
        <>
          <p class={device ? "good" : "danger"} role="status">
            {device
              ? "It is paired. If its screen does not show the door’s page, revoke it."
              : "The code ran out before it was used. Pair the device again."}
          </p>
          <Button class="primary" onClick={onClose}>
            Done
          </Button>
        </>
      )}
    </Dialog>
  );
}

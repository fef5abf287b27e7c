import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { failure, fetchJson, useFetch } from "../../connection";
import { Button, counted, Dialog, dateAndTime, Opener } from "../../widgets";
import { NameField, Select } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { RequestForm } from "../forms";
import { byId } from "../game";
import type { Address, DeviceDetail, GameList, GameSummary } from "../protocol";
import { QrCode, useTitle, Warnings } from "../widgets";

/** Every browser that is signed in to the organiser's pages, and the way to pair another. */
export function DevicesPage({ onSignedOut }: { onSignedOut: () => Promise<void> }) {
  const { data, error, refresh } = useFetch<{ devices: DeviceDetail[] }>("/devices", {
    pollMs: 2_000,
  });
  const listed = useFetch<GameList>("/games").data?.games;
  const [shown, setShown] = useState("");
  useTitle("Devices · Roundkeeper");
  if (!data || !listed) return <Warnings of={[error]} />;

  const games = listed.filter((game) => !game.rehearsal_of);
  const from = byId(listed, new URLSearchParams(location.search).get("game"));
  const paired = data.devices.filter((device) => device.game);
  const own = data.devices.filter((device) => !device.game);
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
              <Row key={device.id} device={device} games={games} refresh={refresh}>
                {device.pairing ? (
                  <Button
                    label={`Show the code: ${device.name}`}
                    onClick={() => setShown(device.id)}
                  >
                    Show the code
                  </Button>
                ) : (
                  <Grant device={device} refresh={refresh} />
                )}
              </Row>
            ))}
          </ul>
        )}
        {games.length ? (
          <div class="row">
            <Opener class="primary" title="Pair a device">
              <PairForm
                games={games}
                usual={from?.rehearsal_of ?? from?.id}
                refresh={refresh}
                onDone={({ id }) => setShown(id)}
              />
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
              refresh={device.asking ? onSignedOut : refresh}
            />
          ))}
        </ul>
      </section>
      {shown && <PairingCode device={byId(paired, shown)} onClose={() => setShown("")} />}
    </>
  );
}

interface DeviceProps {
  device: DeviceDetail;
  refresh: () => Promise<void>;
  children?: ComponentChildren;
}

function Row({ games, children, ...props }: DeviceProps & { games: GameSummary[] }) {
  const { device } = props;
  const title = byId(games, device.game)?.title ?? "a game that is gone";
  const facts = device.pairing
    ? [`For ${title}`, "not paired yet"]
    : device.game
      ? [`For ${title}`, `paired ${dateAndTime(device.at)}`, `until ${dateAndTime(device.until)}`]
      : [`Signed in ${dateAndTime(device.at)}`];
  return (
    <li>
      <span class="grow">
        <strong dir="auto">{device.name}</strong>{" "}
        {device.asking && <span class="chip good">This one</span>}
        {device.game && device.powers === "full" && <span class="chip danger">Full powers</span>}
        <small>{facts.join(" · ")}</small>
      </span>
      {children}
      <Change
        {...props}
        button={device.asking ? "Sign out" : "Revoke"}
        submit={device.asking ? "Sign it out" : "Revoke it"}
      >
        It is signed out at once.{" "}
        {device.game
          ? "The cards that it made keep working."
          : "A new link or the key gets it back."}
      </Change>
    </li>
  );
}

function Grant(props: DeviceProps) {
  return props.device.powers === "door" ? (
    <Change key="full" {...props} powers="full" button="Grant full powers" submit="Grant them">
      It will be able to see every card, a GM’s too, and to download, restore or delete any game.
      {location.protocol === "http:" &&
        " So will anyone who reads the Wi-Fi’s traffic, until you take the powers back."}
    </Change>
  ) : (
    <Change key="door" {...props} powers="door" button="Door only" submit="Take the powers back">
      It stays signed in, and can only work the door. The codes that it has seen keep working.
    </Change>
  );
}

interface ChangeProps extends DeviceProps {
  /** Left out to revoke it. */
  powers?: DeviceDetail["powers"];
  button: string;
  submit: string;
}

/** A button that changes a device, after asking. */
function Change({ device, powers, button, children, ...form }: ChangeProps) {
  const options = powers ? { method: "PUT", json: { powers } } : { method: "DELETE" };
  const send = () => fetchJson(`/devices/${device.id}`, options);
  const title = `${button}: ${device.name}`;
  return (
    <Opener title={title} label={title} button={`${button}…`}>
      <RequestForm {...form} send={send} look={powers === "door" ? "primary" : "grave"}>
        <p>{children}</p>
      </RequestForm>
    </Opener>
  );
}

interface PairProps {
  games: GameSummary[];
  usual?: string;
  refresh: () => Promise<void>;
  onDone: (device: DeviceDetail) => void;
}

function PairForm({ games, usual, ...form }: PairProps) {
  const likeliest = games.find(({ status }) => status !== "ended") ?? games[0];
  const [json, field] = useForm({ name: "", game: usual ?? likeliest?.id ?? "" });
  const send = async () =>
    json.name.trim()
      ? fetchJson<DeviceDetail>("/devices", { json })
      : failure("malformed", "Name it, so that you can tell which one to revoke.");
  return (
    <RequestForm once submit="Make its code" send={send} {...form}>
      <NameField label="Whose is it?" hint="The phone at the front door" {...field("name")} />
      <Select
        label="For the door of"
        options={games.map(({ id, title }) => [id, title])}
        {...field("game")}
      />
    </RequestForm>
  );
}

function PairingCode({ device, onClose }: { device?: DeviceDetail; onClose: () => void }) {
  const warnings = useFetch<Address>("/address").data?.warnings ?? [];
  const pairing = device?.pairing;
  return (
    <Dialog title={device ? `Pair: ${device.name}` : "Pair a device"} onClose={onClose}>
      {pairing ? (
        <>
          <Warnings of={warnings} />
          <QrCode path={`/devices/${device.id}/qr.svg`} alt="The pairing code" />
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

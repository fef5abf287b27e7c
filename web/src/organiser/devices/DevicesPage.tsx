import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { failure, fetchJson, useFetch } from "../../connection";
import { rich, tr, trn } from "../../i18n";
import { Button, Dialog, dateAndTime, Link, labelled, Opener } from "../../widgets";
import { NameField, Select } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { RequestForm } from "../forms";
import { byId } from "../game";
import type { Address, DeviceDetail, GameList, GameSummary } from "../protocol";
import { PageSection, QrCode, useTitle, Warnings } from "../widgets";

/** Every browser that is signed in to the organiser's pages, and the way to pair another. */
export function DevicesPage({ onSignedOut }: { onSignedOut: () => Promise<void> }) {
  const { data, error, refresh } = useFetch<{ devices: DeviceDetail[] }>("/devices", {
    pollMs: 2_000,
  });
  const listed = useFetch<GameList>("/games").data?.games;
  const [shown, setShown] = useState("");
  useTitle(`${tr("Devices")} · Roundkeeper`);
  if (!data || !listed) return <Warnings of={[error]} />;

  const games = listed.filter((game) => !game.rehearsal_of);
  const from = byId(listed, new URLSearchParams(location.search).get("game"));
  const paired = data.devices.filter((device) => device.game);
  const own = data.devices.filter((device) => !device.game);
  return (
    <>
      <div class="row">
        <h1 class="grow">{tr("Devices")}</h1>
        {from && (
          <Link class="plain" href={`/organiser/${from.id}`}>
            {tr("Back to {name}", { name: from.title })}
          </Link>
        )}
      </div>
      <Warnings of={[error]} />
      <PageSection title={tr("At the door")}>
        <p class="muted">
          {tr(
            "A paired phone can find players, let walk-ins in, and make and print a new card, in one game. It is not shown the other cards, and cannot get a GM’s or a backup.",
          )}
        </p>
        {paired.length > 0 && (
          <ul class="card list devices">
            {paired.map((device) => (
              <Row key={device.id} device={device} games={games} refresh={refresh}>
                {device.pairing ? (
                  <Button about={device.name} onClick={() => setShown(device.id)}>
                    {tr("Show the code")}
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
            <Opener class="primary" title={tr("Pair a device")}>
              <PairForm
                games={games}
                usual={from?.rehearsal_of ?? from?.id}
                refresh={refresh}
                onDone={({ id }) => setShown(id)}
              />
            </Opener>
          </div>
        ) : (
          <p class="empty">{tr("Make a game first. A device is paired for one game’s door.")}</p>
        )}
      </PageSection>
      <PageSection title={tr("Your own browsers")}>
        <p class="muted">
          {tr("These have every power, and only these can pair or revoke a device.")}
        </p>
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
      </PageSection>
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
  const title = byId(games, device.game)?.title;
  const purpose = title ? tr("For {game}", { game: title }) : tr("For a game that is gone");
  const [when, until] = [dateAndTime(device.at), dateAndTime(device.until)];
  const facts = device.pairing
    ? [purpose, tr("not paired yet")]
    : device.game
      ? [purpose, tr("paired {when}", { when }), tr("until {when}", { when: until })]
      : [tr("Signed in {when}", { when })];
  return (
    <li>
      <span class="grow">
        <strong dir="auto">{device.name}</strong>{" "}
        {device.asking && <span class="chip good">{tr("This one")}</span>}
        {device.game && device.powers === "full" && (
          <span class="chip danger">{tr("Full powers")}</span>
        )}
        <small>{facts.join(" · ")}</small>
      </span>
      {children}
      <Change
        {...props}
        button={device.asking ? tr("Sign out") : tr("Revoke")}
        submit={device.asking ? tr("Sign it out") : tr("Revoke it")}
      >
        {tr("It is signed out at once.")}{" "}
        {device.game
          ? tr("The cards that it made keep working.")
          : tr("A new link or the key gets it back.")}
      </Change>
    </li>
  );
}

function Grant(props: DeviceProps) {
  return props.device.powers === "door" ? (
    <Change
      key="full"
      {...props}
      powers="full"
      button={tr("Grant full powers")}
      submit={tr("Grant them")}
    >
      {tr(
        "It will be able to see every card, a GM’s too, and to download, restore or delete any game.",
      )}{" "}
      {location.protocol === "http:" &&
        tr("So will anyone who reads the Wi-Fi’s traffic, until you take the powers back.")}
    </Change>
  ) : (
    <Change
      key="door"
      {...props}
      powers="door"
      button={tr("Door only")}
      submit={tr("Take the powers back")}
    >
      {tr(
        "It stays signed in, and can only work the door. The codes that it has seen keep working.",
      )}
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
  const title = labelled(button, device.name);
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
      : failure("malformed", tr("Name it, so that you can tell which one to revoke."));
  return (
    <RequestForm once submit={tr("Make its code")} send={send} {...form}>
      <NameField
        label={tr("Whose is it?")}
        hint={tr("The phone at the front door")}
        {...field("name")}
      />
      <Select
        label={tr("For the door of")}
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
    <Dialog
      title={device ? tr("Pair: {device}", { device: device.name }) : tr("Pair a device")}
      onClose={onClose}
    >
      {pairing ? (
        <>
          <Warnings of={warnings} />
          <QrCode path={`/devices/${device.id}/qr.svg`} alt={tr("The pairing code")} />
          <p>
            {rich("Scan it on the game’s Wi-Fi. Or open {address} and type {code}", {
              address: <span class="path">{pairing.url.split("#")[0]}</span>,
              code: <span class="printed">{pairing.code}</span>,
            })}
          </p>
          <p class="muted">
            {trn(
              "It works once, for {count} more minute. Keep it off the projector.",
              "It works once, for {count} more minutes. Keep it off the projector.",
              Math.max(1, Math.ceil(pairing.seconds / 60)),
            )}
          </p>
        </>
      ) : (
        <>
          <p class={device ? "good" : "danger"} role="status">
            {device
              ? tr("It is paired. If its screen does not show the door’s page, revoke it.")
              : tr("The code ran out before it was used. Pair the device again.")}
          </p>
          <Button class="primary" onClick={onClose}>
            {tr("Done")}
          </Button>
        </>
      )}
    </Dialog>
  );
}

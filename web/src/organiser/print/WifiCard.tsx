import { useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { Card } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { Select, TextField, Toggle } from "../../widgets/fields";
import { useAnswer } from "../useAnswer";
import { Warnings } from "../Warnings";

/** The server never sends the password back. */
interface Wifi {
  name: string;
  security: string;
  hidden: boolean;
}

const SECURITY: [string, string][] = [
  ["wpa", "A password (WPA or WPA2, the usual kind)"],
  ["wpa3", "A password (WPA3 only)"],
  ["wep", "A key (WEP, on very old routers)"],
  ["open", "No password"],
];

export function WifiCard({ onChange }: { onChange: () => Promise<void> }) {
  const { answer, error, refresh: askAgain } = useAnswer<{ wifi: Wifi | null }>("/wifi");
  const refresh = () => Promise.all([askAgain(), onChange()]);
  const [failure, setFailure] = useState("");
  const wifi = answer?.wifi ?? null;
  const forget = async () => {
    const reply = await ask("/wifi", { method: "DELETE" });
    setFailure(reply.ok ? "" : reply.error.message);
    await refresh();
  };
  return (
    <Card kicker="First, if you like" title="The venue’s Wi-Fi">
      <p class="muted grow" role="status">
        {wifi ? (
          <>
            Cards and posters carry a second QR code that joins{" "}
            <bdi class="network">{wifi.name}</bdi>
            {wifi.security !== "open" && ", and show its password"}. This holds for every game here,
            until you forget it.
          </>
        ) : (
          "Cards and posters can carry a second QR code that joins the Wi-Fi, so that nobody has to type its password. It is kept on this server, and never in a backup."
        )}
      </p>
      <Warnings of={[error, failure]} />
      <div class="wifi-buttons">
        {wifi && (
          <Opener title="Try it on a phone">
            {() => (
              <>
                <img
                  class="qr"
                  src={`/api/v1/wifi/qr.svg?at=${Date.now()}`}
                  alt="The Wi-Fi’s QR code"
                />
                <p>
                  Before you print, make a phone forget this network, then point its camera here. It
                  should offer to join <bdi class="network">{wifi.name}</bdi>.
                </p>
              </>
            )}
          </Opener>
        )}
        <Opener title={wifi ? "Change the Wi-Fi" : "Add the Wi-Fi"}>
          {(close) => <WifiForm was={wifi} onDone={() => refresh().then(close)} />}
        </Opener>
        {wifi && <Button onClick={forget}>Forget the Wi-Fi</Button>}
      </div>
    </Card>
  );
}

function WifiForm({ was, onDone }: { was: Wifi | null; onDone: () => void }) {
  const [wifi, setWifi] = useState(was ?? { name: "", security: "wpa", hidden: false });
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const password = wifi.security === "open" ? "" : typed;
  const straySpace = [wifi.name, password].some((text) => text !== text.trim());

  const save = async (event: Event) => {
    event.preventDefault();
    const answer = await ask("/wifi", { method: "PUT", json: { ...wifi, password } });
    if (answer.ok) onDone();
    else setError(answer.error.message);
  };

  return (
    <form class="stack" onSubmit={save}>
      <TextField
        verbatim
        label="Network name"
        hint="Exactly as a phone shows it"
        value={wifi.name}
        onChange={(name) => setWifi({ ...wifi, name })}
      />
      <Select
        label="To join, it asks for"
        options={SECURITY}
        value={wifi.security}
        onChange={(security) => setWifi({ ...wifi, security })}
      />
      {wifi.security !== "open" && (
        <TextField
          verbatim
          label="Password"
          hint={was ? "Type it again" : ""}
          value={typed}
          onChange={setTyped}
        />
      )}
      <Toggle
        label="It is hidden: phones do not list it"
        value={wifi.hidden}
        onChange={(hidden) => setWifi({ ...wifi, hidden })}
      />
      <p class="muted small">
        Anyone who sees a card or a poster can join. A network that asks for a user name cannot go
        in a code.
      </p>
      <Warnings
        of={[error, straySpace ? "There is a space at the start or the end. It will count." : ""]}
      />
      <button type="submit" class="primary">
        Put it on the cards
      </button>
    </form>
  );
}

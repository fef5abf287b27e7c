import { fetchJson, useFetch } from "../../connection";
import { rich, tr } from "../../i18n";
import { Button, Card, Opener } from "../../widgets";
import { Select, TextField, Toggle } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { RequestForm, useMutation } from "../forms";
import { useGamePage } from "../game";
import type { WifiSummary } from "../protocol";
import { QrCode, Warnings } from "../widgets";

const SECURITY: [string, string][] = [
  ["wpa", tr("A password (WPA or WPA2, the usual kind)")],
  ["wpa3", tr("A password (WPA3 only)")],
  ["wep", tr("A key (WEP, on very old routers)")],
  ["open", tr("No password")],
];

export function WifiCard() {
  const page = useGamePage();
  const { data, error, refresh: refreshWifi } = useFetch<{ wifi: WifiSummary | null }>("/wifi");
  const refresh = () => Promise.all([refreshWifi(), page.refresh()]);
  const { run, error: failure } = useMutation();
  const wifi = data?.wifi;
  const forget = () => run(fetchJson("/wifi", { method: "DELETE" }), refresh);
  return (
    <Card kicker={tr("First, if you like")} title={tr("The venue’s Wi-Fi")}>
      <p class="muted grow" role="status">
        {whatItDoes(wifi)}
      </p>
      <Warnings of={[error, failure]} />
      <div class="row fill">
        {wifi && (
          <Opener title={tr("Try it on a phone")}>
            {() => (
              <>
                <QrCode path={`/wifi/qr.svg?at=${Date.now()}`} alt={tr("The Wi-Fi’s QR code")} />
                <p>
                  {rich(
                    "Before you print, make a phone forget this network, then point its camera here. It should offer to join {network}.",
                    { network: <bdi class="network">{wifi.name}</bdi> },
                  )}
                </p>
              </>
            )}
          </Opener>
        )}
        <Opener title={wifi ? tr("Change the Wi-Fi") : tr("Add the Wi-Fi")}>
          <WifiForm was={wifi} refresh={refresh} />
        </Opener>
        {wifi && <Button onClick={forget}>{tr("Forget the Wi-Fi")}</Button>}
      </div>
    </Card>
  );
}

function whatItDoes(wifi?: WifiSummary | null) {
  if (!wifi)
    return tr(
      "Cards and posters can carry a second QR code that joins the Wi-Fi, so that nobody has to type its password. It is kept on this server, and never in a backup.",
    );
  const network = <bdi class="network">{wifi.name}</bdi>;
  return wifi.security === "open"
    ? rich(
        "Cards and posters carry a second QR code that joins {network}. This holds for every game here, until you forget it.",
        { network },
      )
    : rich(
        "Cards and posters carry a second QR code that joins {network}, and show its password. This holds for every game here, until you forget it.",
        { network },
      );
}

function WifiForm({ was, refresh }: { was?: WifiSummary | null; refresh: () => unknown }) {
  // The server never sends the password back.
  const [wifi, field] = useForm({ name: "", security: "wpa", hidden: false, ...was, password: "" });
  const password = wifi.security === "open" ? "" : wifi.password;
  const straySpace = [wifi.name, password].some((text) => text !== text.trim());
  const caution = straySpace ? tr("There is a space at the start or the end. It will count.") : "";
  return (
    <RequestForm
      submit={tr("Put it on the cards")}
      send={() => fetchJson("/wifi", { method: "PUT", json: { ...wifi, password } })}
      warnings={(failure) => [failure?.message, caution]}
      refresh={refresh}
    >
      <TextField
        verbatim
        label={tr("Network name")}
        hint={tr("Exactly as a phone shows it")}
        {...field("name")}
      />
      <Select label={tr("To join, it asks for")} options={SECURITY} {...field("security")} />
      {wifi.security !== "open" && (
        <TextField
          verbatim
          label={tr("Password")}
          hint={was ? tr("Type it again") : ""}
          {...field("password")}
        />
      )}
      <Toggle label={tr("It is hidden: phones do not list it")} {...field("hidden")} />
      <p class="muted small">
        {tr(
          "Anyone who sees a card or a poster can join. A network that asks for a user name cannot go in a code.",
        )}
      </p>
    </RequestForm>
  );
}

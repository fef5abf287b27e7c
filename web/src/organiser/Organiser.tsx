import type { SignedIn } from "../entrance/protocol";
import { tr } from "../i18n";
import { Lazy, Link, Loading } from "../widgets";
import { DemoPage } from "./DemoPage";
import { DevicesPage } from "./devices/DevicesPage";
import { DoorPage } from "./devices/DoorPage";
import { Pair, SignIn, SignOut } from "./devices/SignIn";
import { useSession } from "./devices/useSession";
import { GamePage } from "./GamePage";
import { GuideLink } from "./GuideLink";
import { Home } from "./Home";
import { LanguageSwitch } from "./LanguageSwitch";
import "./organiser.css";
import "./devices/devices.css";

const loadEditor = () => import("./editor/Editor");
const loadFramedPhone = () => import("./editor/FramedPhone");

export default function Organiser() {
  return location.pathname === "/organiser/phone" ? <Lazy load={loadFramedPhone} /> : <Pages />;
}

function Pages() {
  const auth = useSession();
  const { session, pairing } = auth;
  if (!session) return <Loading>{auth.error || tr("One moment…")}</Loading>;
  if (pairing) return <Pair {...auth} code={pairing} />;
  if (!session.device) return <SignIn {...auth} session={session} />;

  const { device } = session;
  const [, , place = "", page = ""] = location.pathname.split("/");
  const game = ["demo", "devices", "scenarios"].includes(place) ? "" : place;
  return (
    <div class="organiser">
      <header>
        <a href="/organiser">Roundkeeper</a>
        <span class="muted">{device.powers === "door" ? tr("Door") : tr("Organiser")}</span>
        <GuideLink page={device.powers === "door" ? "door" : game ? page : place} />
        {device.game ? (
          <SignOut refresh={auth.refresh} />
        ) : (
          <Link class="plain" href={`/organiser/devices${game && `?game=${game}`}`}>
            {tr("Devices")}
          </Link>
        )}
        <LanguageSwitch />
      </header>
      <main class="stack">
        <Page device={device} place={place} page={page} refresh={auth.refresh} />
      </main>
    </div>
  );
}

interface PageProps {
  device: SignedIn;
  /** The address's parts after /organiser. */
  place: string;
  page: string;
  /** Fetches again who is signed in. */
  refresh: () => Promise<void>;
}

function Page({ device, place, page, refresh }: PageProps) {
  if (device.game && device.powers === "door") return <DoorPage game={device.game} />;
  if (place === "scenarios") return <Lazy load={loadEditor} />;
  if (place === "demo") return <DemoPage />;
  if (place === "devices" && !device.game) return <DevicesPage onSignedOut={refresh} />;
  if (place && page === "door") return <DoorPage game={place} />;
  if (place && place !== "devices") return <GamePage id={place} page={page} />;
  return (
    <>
      {device.game && <Link href={`/organiser/${device.game}/door`}>{tr("Work the door")}</Link>}
      <Home />
    </>
  );
}

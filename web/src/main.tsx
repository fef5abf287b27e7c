import { render } from "preact";
import { CodeEntry } from "./entrance/CodeEntry";
import { SeatScreen } from "./entrance/SeatScreen";
import { Lazy } from "./widgets";
import { handleBack } from "./widgets/backButton";
import { guardTaps } from "./widgets/tapGuard";
import "./widgets/base.css";
import "./widgets/widgets.css";
import "./entrance/entrance.css";

const loadDebrief = () => import("./features/endings/debrief/SeatPage");
const loadMeetingLink = () => import("./entrance/MeetingLink");
const loadOrganiser = () => import("./organiser/Organiser");

function Page() {
  const [, place, rest = "", page, other] = location.pathname.split("/");
  if (place === "seat" && page === "debrief") return <Lazy load={loadDebrief} />;
  if (place === "seat") return <SeatScreen card={rest} seat={other} />;
  if (place === "meet") return <Lazy load={loadMeetingLink} />;
  if (place === "organiser") return <Lazy load={loadOrganiser} />;
  return <CodeEntry scanned={place === "c" ? rest : ""} />;
}

guardTaps();
handleBack(); // After the tap guard, which must see Back before the dialog closes.
render(<Page />, document.getElementById("app") as HTMLElement);

import { render } from "preact";
import { Door } from "./entrance/Door";
import { Seated } from "./entrance/Seated";
import { handleBack } from "./widgets/backButton";
import { Later } from "./widgets/Later";
import { guardTaps } from "./widgets/tapGuard";
import "./widgets/base.css";
import "./widgets/widgets.css";
import "./entrance/entrance.css";

const loadDebrief = () => import("./debrief/SeatPage");
const loadOrganiser = () => import("./organiser/Organiser");

function Page() {
  const [, place, rest = "", page, other] = location.pathname.split("/");
  if (place === "seat" && page === "debrief") return <Later load={loadDebrief} />;
  if (place === "seat") return <Seated card={rest} seat={other} />;
  if (place === "organiser") return <Later load={loadOrganiser} />;
  return <Door scanned={place === "c" ? rest : ""} />;
}

guardTaps();
handleBack(); // Second, so that the guard hears of Back before the dialog closes.
render(<Page />, document.getElementById("app") as HTMLElement);

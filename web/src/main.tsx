import { render } from "preact";
import { Door } from "./entrance/Door";
import { Seated } from "./entrance/Seated";
import { Later } from "./widgets/Later";
import "./widgets/base.css";
import "./widgets/widgets.css";
import "./entrance/entrance.css";

const loadOrganiser = () => import("./organiser/Organiser");

function Page() {
  const [, place, rest = "", , other] = location.pathname.split("/");
  if (place === "seat") return <Seated card={rest} seat={other} />;
  if (place === "organiser") return <Later load={loadOrganiser} />;
  return <Door scanned={place === "c" ? rest : ""} />;
}

render(<Page />, document.getElementById("app") as HTMLElement);

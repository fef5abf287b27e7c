import { useLink } from "../connection/hooks";
import { Later } from "../widgets/Later";

const SCREENS = {
  player: () => import("./phone/Phone"),
  gm: () => import("./console/Console"),
  screen: () => import("./screen/Screen"),
};

/** The screens of a ruleset that brings none. They draw its panels. */
export default function Plain() {
  return <Later load={SCREENS[useLink().me.role]} />;
}

import { useClient } from "../../connection";
import { Lazy } from "../../widgets";

const SCREENS = {
  player: () => import("./phone/Phone"),
  gm: () => import("./console/Console"),
  screen: () => import("./projector/Projector"),
};

/** The screens of a ruleset that brings none. They draw its panels. */
export default function PanelScreens() {
  return <Lazy load={SCREENS[useClient().me.role]} />;
}

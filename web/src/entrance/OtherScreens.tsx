import { useClient } from "../connection";
import { Lazy, type Loader } from "../widgets";

const FILES = { player: "phone/Phone", gm: "console/Console", screen: "projector/Projector" };
const OWN = import.meta.glob("../rulesets/*/{console/Console,projector/Projector}.tsx");
/** For a ruleset that brings no screens. They draw its panels. */
const PANELS = {
  player: () => import("../features/panels/phone/Phone"),
  gm: () => import("../features/panels/console/Console"),
  screen: () => import("../features/panels/projector/Projector"),
};

/** Every screen but a ruleset's own phone. */
export default function OtherScreens() {
  const { game, me } = useClient();
  const own = OWN[`../rulesets/${game.ruleset}/${FILES[me.role]}.tsx`] as Loader | undefined;
  return <Lazy load={own ?? PANELS[me.role]} />;
}

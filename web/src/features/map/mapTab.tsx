import type { Records } from "../../connection";
import { tr } from "../../i18n";
import type { Page } from "../../phone/PhonePages";
import { Lazy, type Loader } from "../../widgets";

const loadPlainMap = () => import("./MapPage");

/** The map's page, if the game has a map. It is left out of a phone's first load. */
export function mapPage<P extends object>(
  records: Records,
  load: Loader<P> = loadPlainMap,
  props?: P,
): Page[] {
  const content = <Lazy quiet key="map" load={load} props={props} />;
  return records.one("site") ? [{ id: "Map", name: tr("Map"), icon: "map", content, load }] : [];
}

/** What is left out of a phone's first load. */

import { useEffect } from "preact/hooks";
import { useStored } from "../../../connection";

const load = () => import("./pages");

export const loadAccounts = async () => ({ default: (await load()).Accounts });
export const loadFaction = async () => ({ default: (await load()).FactionPage });
export const loadRules = async () => ({ default: (await load()).RulesPage });
export const loadSites = async () => ({ default: (await load()).SitesPage });

/** Fetches it after the welcome, since the Wi-Fi may have gone by the time that it is wanted. */
export function usePrefetch(): void {
  const [welcomed] = useStored("welcomed", false);
  useEffect(() => {
    if (welcomed) load().catch(() => undefined);
  }, [welcomed]);
}

/** What is left out of a phone's first load. */

const load = () => import("./pages");

export const loadAccounts = async () => ({ default: (await load()).Accounts });
export const loadFaction = async () => ({ default: (await load()).FactionPage });
export const loadRules = async () => ({ default: (await load()).RulesPage });
export const loadSites = async () => ({ default: (await load()).SitesPage });

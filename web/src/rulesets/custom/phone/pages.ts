export { Accounts } from "./Accounts";
export { FactionPage } from "./FactionPage";
export { RulesPage } from "./RulesPage";
export { SitesPage } from "./SitesPage";

import { LANGUAGE, tr } from "../i18n";
import { LinkButton } from "../widgets";

/** By the last part of a page's address. Any other page leads to the organiser's guide. */
const GUIDES: Record<string, string> = {
  backup: "backups",
  check: "organiser-guide#on-the-day",
  debrief: "debrief",
  demo: "simulation#demo",
  devices: "organiser-guide#a-phone-at-the-door",
  door: "organiser-guide#while-they-play",
  people: "rosters",
  print: "printing",
  rehearse: "simulation#rehearsal",
  scenarios: "editor",
  sheets: "printing#sheets",
  stage: "lights-and-sound",
};

/** It opens in a new tab, so that nothing typed on the page is lost. */
export function GuideLink({ page = "" }: { page?: string }) {
  return (
    <LinkButton class="plain" href={`/guides/${GUIDES[page] ?? "organiser-guide"}`}>
      {LANGUAGE === "en" ? tr("Guide") : tr("Guide (in English)")}
    </LinkButton>
  );
}

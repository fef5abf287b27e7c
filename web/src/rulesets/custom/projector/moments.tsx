import { type Kinds, Records } from "../../../connection";
import { tr } from "../../../i18n";
import { added, was, watcher } from "../../../projector/moments";
import { Fit } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { type Chapter, chaptersOf } from "../bulletin";
import { parted, usePage } from "./pages";

const PAGE_MS = 5_000;
const LINES = 6;

const KINDS = ["bulletin", "site", "faction", "counter_type"] as const;

export const WATCHER = watcher({}, KINDS, function* (before, after) {
  const [bulletin] = added(before.bulletin, after.bulletin);
  if (bulletin) {
    const records = new Records();
    for (const each of [...after.faction, ...after.counter_type]) records.put(each);
    const pages = chaptersOf(records, bulletin).flatMap((chapter) =>
      parted(chapter.items, chapter.brief ? 2 * LINES : LINES).map((items) => ({
        ...chapter,
        items,
      })),
    );
    yield {
      kicker: tr("Round {round}", { round: bulletin.round }),
      title: tr("The turn is published"),
      sound: "triumph",
      ...(pages.length > 0 && {
        drawing: { body: <Bulletin of={bulletin} pages={pages} />, ms: pages.length * PAGE_MS },
      }),
    };
    return;
  }
  for (const site of after.site) {
    const owner = after.faction.find(({ id }) => id === site.owner);
    if (owner && (was(before.site, site) ?? site).owner !== site.owner)
      // Translators: The name of the faction that takes the site stands on the next line.
      yield {
        kicker: tr("{site} has a new owner", { site: site.name }),
        title: owner.name,
        sound: "triumph",
      };
  }
});

function Bulletin({ of: { round }, pages }: { of: Kinds["bulletin"]; pages: Chapter[] }) {
  const place = Math.min(usePage(PAGE_MS), pages.length - 1);
  const { title, items = [] } = pages[place] ?? {};
  return (
    <section class="bulletin">
      <p class="split muted">
        <span>{dotted(tr("Round {round}", { round }), tr("The turn is published"))}</span>
        {pages.length > 1 && (
          <span>{tr("{page} of {pages}", { page: place + 1, pages: pages.length })}</span>
        )}
      </p>
      <h2 class="headline">{title}</h2>
      <Fit key={place} class="chapter">
        <ul class={items.length > LINES ? "paired" : ""}>{items}</ul>
      </Fit>
    </section>
  );
}

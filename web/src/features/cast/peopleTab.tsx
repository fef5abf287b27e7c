import { type Records, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { Lazy, type TabPage } from "../../widgets";
import { Choice } from "../../widgets/fields";
import { groupThread, unread } from "../messages/threads";
import { secretsIn, useSecrets } from "./secrets";

export const OWN_PAGE = "Yours";
const CAST_PAGE = "Cast";
export const CAST_PAGES: Record<string, string> = {
  // Translators: the page that holds a player's own items, groups and secrets.
  [OWN_PAGE]: trc("page", "Yours"),
  [CAST_PAGE]: tr("Cast"),
};

const load = () => import("./pages");
const loadOwn = async () => ({ default: (await load()).OwnPage });
const loadCast = async () => ({ default: (await load()).CastPage });
export const loadLetters = async () => ({ default: (await load()).Letters });

function castPages(records: Records): string[] {
  if (records.one("cast_list")) return [OWN_PAGE, CAST_PAGE];
  return secretsIn(records).length ? [OWN_PAGE] : [];
}

function hostOf(pages: TabPage[]): TabPage | undefined {
  return pages.find(({ icon }) => icon === "people") ?? pages[0];
}

/** Adds the cast's pages to the game's page about people. `tab` is the tab that `page` is under. */
export function useCastPages(pages: TabPage[], page: string, turnTo: (page: string) => void) {
  const client = useClient();
  const added = castPages(client.records);
  const threads = client.records
    .all("group_membership", { secret: false })
    .map(({ group }) => groupThread(group));
  const waiting =
    Number(useSecrets().isUnread) +
    unread(client).filter(({ thread }) => threads.includes(thread)).length;

  const host = hostOf(pages);
  const tab = host && [OWN_PAGE, CAST_PAGE].includes(page) ? host.id : page;
  if (!host || !added.length) return { pages, tab };
  const current = added.includes(page) ? page : host.id;
  const content = (
    <>
      <Choice
        bare
        label={tr("Page")}
        options={[host.id, ...added]}
        show={(id) => (
          <>
            {CAST_PAGES[id] ?? host.name}{" "}
            {id === OWN_PAGE && waiting > 0 && <span class="badge">{waiting}</span>}
          </>
        )}
        value={current}
        onChange={turnTo}
      />
      {current === host.id ? (
        host.content
      ) : (
        <Lazy quiet key={current} load={current === OWN_PAGE ? loadOwn : loadCast} />
      )}
    </>
  );
  const shared = { ...host, content, waiting: (host.waiting ?? 0) + waiting };
  return { pages: pages.map((each) => (each === host ? shared : each)), tab, load };
}

/** For the welcome, which has no tabs yet. */
export function WhereToLook({ pages }: { pages: TabPage[] }) {
  return castPages(useClient().records).length ? (
    <p class="ruled">
      {tr("Next, look under {tab}, then Yours, for any items, groups and secrets of yours.", {
        tab: hostOf(pages)?.name ?? "",
      })}
    </p>
  ) : null;
}

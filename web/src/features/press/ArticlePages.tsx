import { useRef, useState } from "preact/hooks";
import { fetchJson, useClient } from "../../connection";
import { tr } from "../../i18n";
import { Button, Card, ErrorNote, Prose } from "../../widgets";
import { type Article, creditOf, published } from "./articles";
import type { NewspaperPage } from "./protocol";
import "./press.css";

const PAGE = 10;

type Page = Omit<NewspaperPage, "articles"> & { articles: Article[] };

/** The published articles, a page at a time. The first page is live, and the rest are fetched. */
export function ArticlePages() {
  const client = useClient();
  const [earlier, setEarlier] = useState<Page[]>([]);
  const [error, setError] = useState("");
  const top = useRef<HTMLDivElement>(null);
  const newest = published(client.records).slice(0, PAGE);
  const oldest = newest[newest.length - 1]?.number ?? 1;
  const page = earlier[earlier.length - 1] ?? {
    articles: newest,
    next: oldest > 1 ? oldest : null,
  };
  const turnTo = (pages: Page[]) => {
    setEarlier(pages);
    setError("");
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  };
  const fetchEarlier = async () => {
    const path = client.pathFor("/articles", { before: String(page.next) });
    const answer = await fetchJson<Page>(path, { seat: client.card });
    if (answer.ok) turnTo([...earlier, answer]);
    else setError(answer.error.message);
  };
  return (
    <div ref={top} class="stack articles" tabIndex={-1}>
      {!page.articles.length && <p class="empty">{tr("Nothing has been published yet.")}</p>}
      {page.articles.map((article) => (
        <Card key={article.id} kicker={creditOf(article)} title={article.headline}>
          <Prose text={article.text} />
        </Card>
      ))}
      <ErrorNote text={error} />
      <div class="row fill">
        {earlier.length > 0 && (
          <Button onClick={() => turnTo(earlier.slice(0, -1))}>{tr("Newer")}</Button>
        )}
        {page.next && <Button onClick={fetchEarlier}>{tr("Earlier articles")}</Button>}
      </div>
    </div>
  );
}

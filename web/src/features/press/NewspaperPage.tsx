import { useClient, useStored } from "../../connection";
import { tr } from "../../i18n";
import { Button, Card, Prose, Section, StoredOpener } from "../../widgets";
import { ArticleForm } from "./ArticleForm";
import { ArticlePages } from "./ArticlePages";
import { type Article, pressCards, writesOpenly } from "./articles";

/** The phone's newspaper. The press also writes here, and finds what has not been published. */
export default function NewspaperPage() {
  const { records, me, game } = useClient();
  const [putAway, setPutAway] = useStored<string[]>("articles-put-away", []);
  const writes =
    pressCards(records).length > 0 && me.status === "playing" && game.status !== "ended";
  const own = records
    .all("press_article")
    .filter(({ id, status }) => status !== "published" && !putAway.includes(id))
    .reverse();
  return (
    <Section title={tr("The newspaper")}>
      {writes && (
        <StoredOpener name="article" class="primary" title={tr("Write an article")}>
          <Writing draft="article" />
        </StoredOpener>
      )}
      {own.map((article) =>
        article.status === "waiting" ? (
          <Card key={article.id} kicker={tr("Waiting for a GM")} title={article.headline} />
        ) : (
          <SentBack
            key={article.id}
            article={article}
            writes={writes}
            putAway={() => setPutAway([...putAway, article.id])}
          />
        ),
      )}
      <ArticlePages />
    </Section>
  );
}

function SentBack(props: { article: Article; writes: boolean; putAway: () => void }) {
  const { article, writes, putAway } = props;
  const name = `article:${article.id}`;
  return (
    <Card tone="danger" kicker={tr("Sent back by a GM")} title={article.headline}>
      {article.reason && <p class="ruled prose">{article.reason}</p>}
      <details>
        <summary>{tr("What you wrote")}</summary>
        <Prose text={article.text} />
      </details>
      <div class="row fill">
        <Button class="plain" about={article.headline} onClick={putAway}>
          {tr("Throw away")}
        </Button>
        {writes && (
          <StoredOpener name={name} title={tr("Rewrite it")}>
            <Writing draft={name} from={article} onDone={putAway} />
          </StoredOpener>
        )}
      </div>
    </Card>
  );
}

/** Each has its own `draft`, so that a rewrite does not replace a new article in the making. */
function Writing(form: { draft: string; from?: Article; onDone?: () => void }) {
  const { records, me } = useClient();
  return (
    <ArticleForm
      {...form}
      unsigned={writesOpenly(records) ? (me.part ?? me.name) : ""}
      command={{ type: "article.submit" }}
      submit={tr("Send it in")}
    />
  );
}

/** The press on the console: articles that wait for a GM, and the GM's own. */

import { type Records, useClient } from "../../connection";
import { tr } from "../../i18n";
import { dotted, Opener, Prose, Section } from "../../widgets";
import { TextForm } from "../../widgets/TextForm";
import { MainButton, RequestCard, useSlot } from "../control/RequestCard";
import { type Request, requestsFor } from "../control/requests";
import { ArticleForm } from "./ArticleForm";
import { ArticlePages } from "./ArticlePages";
import { type Article, hasANewspaper } from "./articles";

export function waitingArticles(records: Records): Request[] {
  const waiting = records.all("press_article", { status: "waiting" });
  return requestsFor(waiting, (article) => ({
    forAnyGm: true,
    what: tr("Article"),
    text: article.headline,
    card: <ArticleCard article={article} />,
  }));
}

function ArticleCard({ article }: { article: Article }) {
  const writer = useClient().records.get("seat", article.seat)?.name;
  const signed = article.byline ? tr("Signed {name}", { name: article.byline }) : tr("Unsigned");
  const { taken } = useSlot();
  const publish = { type: "article.publish", article: article.id } as const;
  return (
    <RequestCard
      kicker={dotted(
        tr("An article from {name}", { name: writer ?? "" }),
        article.byline !== writer && signed,
      )}
    >
      <Prose text={article.text} />
      <div class="row fill">
        {!taken && (
          <>
            <Opener class="plain" title={tr("Send it back to its writer")} button={tr("Decline…")}>
              <TextForm
                optional
                draft={`decline:${article.id}`}
                label={tr("Why? (optional)")}
                command={(reason) => ({ type: "article.decline", article: article.id, reason })}
                submit={tr("Send it back")}
              />
            </Opener>
            <Opener wide title={tr("Edit the article")} button={tr("Edit…")}>
              <ArticleForm
                draft={`article:${article.id}`}
                from={article}
                unsigned={article.byline}
                command={publish}
                submit={tr("Publish")}
              />
            </Opener>
          </>
        )}
        <MainButton command={publish}>{tr("Publish")}</MainButton>
      </div>
    </RequestCard>
  );
}

export function Newsroom() {
  if (!hasANewspaper(useClient().records)) return null;
  return (
    <Opener wide title={tr("The newspaper")} button={tr("Newspaper")}>
      <ArticleForm
        draft="article"
        command={{ type: "article.submit", publish: true }}
        submit={tr("Publish")}
      />
      <Section title={tr("Published")}>
        <ArticlePages />
      </Section>
    </Opener>
  );
}

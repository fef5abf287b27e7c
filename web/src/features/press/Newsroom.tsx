/** The press on the console: articles that wait for a GM, and the GM's own. */

import { type Records, useClient, useStored } from "../../connection";
import { dotted, Opener, Prose, Section } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";
import { MainButton, RequestCard, useSlot } from "../control/RequestCard";
import { type Request, requestsFor } from "../control/requests";
import { ArticleForm } from "./ArticleForm";
import { ArticlePages } from "./ArticlePages";
import { type Article, hasANewspaper } from "./articles";

export function waitingArticles(records: Records): Request[] {
  const waiting = records.all("press_article", { status: "waiting" });
  return requestsFor(waiting, (article) => ({
    forAnyGm: true,
    what: "Article",
    text: article.headline,
    card: <ArticleCard article={article} />,
  }));
}

function ArticleCard({ article }: { article: Article }) {
  const writer = useClient().records.get("seat", article.seat)?.name;
  const signed = article.byline ? `Signed ${article.byline}` : "Unsigned";
  const { taken } = useSlot();
  const publish = { type: "article.publish", article: article.id } as const;
  return (
    <RequestCard kicker={dotted(`An article from ${writer}`, article.byline !== writer && signed)}>
      <Prose text={article.text} />
      <div class="row fill">
        {!taken && (
          <>
            <Opener class="plain" title="Send it back to its writer" button="Decline…">
              <Declining article={article} />
            </Opener>
            <Opener wide title="Edit the article" button="Edit…">
              <ArticleForm
                draft={`article:${article.id}`}
                from={article}
                unsigned={article.byline}
                command={publish}
                submit="Publish"
              />
            </Opener>
          </>
        )}
        <MainButton command={publish}>Publish</MainButton>
      </div>
    </RequestCard>
  );
}

function Declining({ article: { id } }: { article: Article }) {
  const [reason, setReason] = useStored(`decline:${id}`, "");
  return (
    <CommandForm
      command={{ type: "article.decline", article: id, reason }}
      submit="Send it back"
      draft={`decline:${id}`}
    >
      <TextField long label="Why? (optional)" value={reason} onChange={setReason} />
    </CommandForm>
  );
}

export function Newsroom() {
  if (!hasANewspaper(useClient().records)) return null;
  return (
    <Opener wide title="The newspaper" button="Newspaper">
      <ArticleForm
        draft="article"
        command={{ type: "article.submit", publish: true }}
        submit="Publish"
      />
      <Section title="Published">
        <ArticlePages />
      </Section>
    </Opener>
  );
}

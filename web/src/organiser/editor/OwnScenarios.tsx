import { useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { tr } from "../../i18n";
import { dateAndTime, Link, ListItem, Opener } from "../../widgets";
import { RequestForm } from "../forms";
import { PageSection, Warnings } from "../widgets";
import { deleteDraft } from "./autosave";
import { OpenFile } from "./files";
import type { Listing } from "./protocol";

export function OwnScenarios() {
  const { data, error, refresh } = useFetch<{ drafts: Listing[] }>("/editor/drafts");
  const [errors, setErrors] = useState<string[]>([]);

  return (
    <PageSection title={tr("Your own scenarios")}>
      {data?.drafts.length === 0 && (
        <p class="muted">
          {tr("Press “Change a copy” on a scenario above, and yours will be kept here.")}
        </p>
      )}
      {!!data?.drafts.length && (
        <ul class="card list">
          {data.drafts.map(({ id, saved, ...draft }) => {
            const title = draft.title.trim() || tr("Untitled");
            return (
              <ListItem
                key={id}
                title={<strong dir="auto">{title}</strong>}
                note={tr("Changed {time}", { time: dateAndTime(saved) })}
              >
                <Opener
                  class="plain"
                  verb={tr("Delete")}
                  about={title}
                  title={tr("Delete {title}?", { title })}
                >
                  <RequestForm
                    look="grave"
                    submit={tr("Delete it")}
                    send={() => deleteDraft(id)}
                    refresh={refresh}
                  >
                    <p>
                      {tr("This cannot be undone. Games that were made from it stay as they are.")}
                    </p>
                  </RequestForm>
                </Opener>
                <Link href={`/organiser/scenarios/${id}`} about={title}>
                  {tr("Edit")}
                </Link>
              </ListItem>
            );
          })}
        </ul>
      )}
      <div class="row">
        <OpenFile onError={setErrors}>{tr("Open a scenario file…")}</OpenFile>
      </div>
      <Warnings of={[error, ...errors]} />
    </PageSection>
  );
}

import { useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { tr } from "../../i18n";
import { Button, ListItem, Opener } from "../../widgets";
import { dateAndTime } from "../../widgets/words";
import { Warnings } from "../widgets";
import { deleteDraft } from "./autosave";
import { OpenFile } from "./files";
import type { Listing } from "./protocol";

export function OwnScenarios() {
  const { data, error, refresh } = useFetch<{ drafts: Listing[] }>("/editor/drafts");
  const [errors, setErrors] = useState<string[]>([]);

  const remove = async (id: string, close: () => void) => {
    const reply = await deleteDraft(id);
    close();
    setErrors(reply.ok ? [] : [reply.error.message]);
    await refresh();
  };

  return (
    <section class="stack">
      <h2>{tr("Your own scenarios")}</h2>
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
                  button={tr("Delete")}
                  label={tr("Delete the scenario {title}", { title })}
                  title={tr("Delete {title}?", { title })}
                >
                  {(close) => (
                    <>
                      <p>
                        {tr(
                          "This cannot be undone. Games that were made from it stay as they are.",
                        )}
                      </p>
                      <Button class="grave" onClick={() => remove(id, close)}>
                        {tr("Delete it")}
                      </Button>
                    </>
                  )}
                </Opener>
                <a
                  class="button"
                  href={`/organiser/scenarios/${id}`}
                  aria-label={tr("Edit {title}", { title })}
                >
                  {tr("Edit")}
                </a>
              </ListItem>
            );
          })}
        </ul>
      )}
      <div class="row">
        <OpenFile onError={setErrors}>{tr("Open a scenario file…")}</OpenFile>
      </div>
      <Warnings of={[error, ...errors]} />
    </section>
  );
}

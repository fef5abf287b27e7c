import { useState } from "preact/hooks";
import { Button } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import { dateAndTime } from "../../widgets/words";
import { useAnswer } from "../useAnswer";
import { Warnings } from "../Warnings";
import { deleteDraft } from "./autosave";
import { OpenFile } from "./files";

interface Listing {
  id: string;
  title: string;
  saved: number;
}

export function OwnScenarios() {
  const { answer, error, refresh } = useAnswer<{ drafts: Listing[] }>("/editor/drafts");
  const [troubles, setTroubles] = useState<string[]>([]);

  const remove = async (id: string, close: () => void) => {
    const reply = await deleteDraft(id);
    close();
    setTroubles(reply.ok ? [] : [reply.error.message]);
    await refresh();
  };

  return (
    <section class="stack">
      <h2>Your own scenarios</h2>
      {answer?.drafts.length === 0 && (
        <p class="muted">Press “Change a copy” on a scenario above, and yours will be kept here.</p>
      )}
      {!!answer?.drafts.length && (
        <ul class="card list">
          {answer.drafts.map(({ id, saved, ...draft }) => {
            const title = draft.title.trim() || "Untitled";
            return (
              <li key={id}>
                <span class="grow">
                  <strong dir="auto">{title}</strong>
                  <small>Changed {dateAndTime(saved)}</small>
                </span>
                <Opener
                  class="plain"
                  button="Delete"
                  label={`Delete the scenario ${title}`}
                  title={`Delete ${title}?`}
                >
                  {(close) => (
                    <>
                      <p>This cannot be undone. Games that were made from it stay as they are.</p>
                      <Button class="grave" onClick={() => remove(id, close)}>
                        Delete it
                      </Button>
                    </>
                  )}
                </Opener>
                <a class="button" href={`/organiser/scenarios/${id}`} aria-label={`Edit ${title}`}>
                  Edit
                </a>
              </li>
            );
          })}
        </ul>
      )}
      <div class="row">
        <OpenFile onTrouble={setTroubles}>Open a scenario file…</OpenFile>
      </div>
      <Warnings of={[error, ...troubles]} />
    </section>
  );
}

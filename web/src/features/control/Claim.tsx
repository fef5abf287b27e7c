import { useClient } from "../../connection";
import { CommandButton, Opener } from "../../widgets";
import { claimOn, otherGms, type Request } from "./requests";

interface Props {
  of: Pick<Request, "about" | "id">;
  /** Called when this GM hands it over or puts it back. */
  onRelease: () => void;
}

/** Who has a request, and the ways to change that. A lone GM needs none of it. */
export function Claim({ of, onRelease }: Props) {
  const { records, seat, presence } = useClient();
  const [claim, others] = [claimOn(records, of), otherGms(records, seat)];
  const which = { about: of.about, request: of.id };
  if (!others.length) return null;
  if (claim && claim.seat !== seat) {
    return (
      <>
        <span class="chip">{records.get("seat", claim.seat)?.name} has it</span>
        <CommandButton
          class="plain small"
          command={{ type: "request.claim", ...which, seize: true }}
        >
          Take it
        </CommandButton>
      </>
    );
  }
  return (
    <>
      {claim ? (
        <span class="chip lamp">{claim.handed_by ? `From ${claim.handed_by}` : "Yours"}</span>
      ) : (
        <CommandButton class="plain small" command={{ type: "request.claim", ...which }}>
          Claim
        </CommandButton>
      )}
      <Opener class="plain small" title="Hand it to another GM" button="Hand over…">
        {others.map(({ id, name }) => (
          <CommandButton
            key={id}
            command={{ type: "request.hand_over", ...which, to: id }}
            closes
            onDone={onRelease}
          >
            {name} {!presence.seats[id] && <small class="muted">(away)</small>}
          </CommandButton>
        ))}
        {claim && (
          <CommandButton
            class="plain"
            command={{ type: "request.release", ...which }}
            closes
            onDone={onRelease}
          >
            Put it back for anyone
          </CommandButton>
        )}
      </Opener>
    </>
  );
}

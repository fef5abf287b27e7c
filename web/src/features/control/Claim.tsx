import { useClient } from "../../connection";
import { tr, trc } from "../../i18n";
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
        <span class="chip">
          {tr("{name} has it", { name: records.nameOf("seat", claim.seat) })}
        </span>
        <CommandButton
          class="plain small"
          command={{ type: "request.claim", ...which, seize: true }}
        >
          {trc("request", "Take it")}
        </CommandButton>
      </>
    );
  }
  return (
    <>
      {claim ? (
        <span class="chip lamp">
          {claim.handed_by ? tr("From {name}", { name: claim.handed_by }) : trc("request", "Yours")}
        </span>
      ) : (
        <CommandButton class="plain small" command={{ type: "request.claim", ...which }}>
          {trc("request", "Claim")}
        </CommandButton>
      )}
      <Opener class="plain small" title={tr("Hand it to another GM")} button={tr("Hand over…")}>
        {others.map(({ id, name }) => (
          <CommandButton
            key={id}
            command={{ type: "request.hand_over", ...which, to: id }}
            closes
            onDone={onRelease}
          >
            {name} {!presence.seats[id] && <small class="muted">{tr("(away)")}</small>}
          </CommandButton>
        ))}
        {claim && (
          <CommandButton
            class="plain"
            command={{ type: "request.release", ...which }}
            closes
            onDone={onRelease}
          >
            {tr("Put it back for anyone")}
          </CommandButton>
        )}
      </Opener>
    </>
  );
}

import { Opener } from "../widgets/Dialog";
import { type Banner, Flag } from "../widgets/Emblem";
import { AdminCommandForm } from "./AdminCommandForm";

interface Props {
  /** The route that takes the commands. */
  path: string;
  seat: { id: string; name: string };
  faction: Banner | undefined;
  onChange: () => Promise<void>;
}

/** Someone who scanned a poster or a spare card, and waits to be let in. */
export function Newcomer({ path, seat, faction, onChange }: Props) {
  return (
    <article class="card calling" aria-label={`${seat.name} asks to join`}>
      <p>
        <strong>
          <bdi>{seat.name}</bdi>
        </strong>{" "}
        asks to join <Flag of={faction} />
      </p>
      <div class="pairs">
        <Opener title={`Turn ${seat.name} away?`} button="Turn away…">
          {() => (
            <AdminCommandForm
              path={path}
              command={{ type: "seat.turn_away", seat: seat.id }}
              submit="Turn them away"
              look="grave"
              onDone={onChange}
            >
              <p>They can ask again from a poster.</p>
            </AdminCommandForm>
          )}
        </Opener>
        <AdminCommandForm
          path={path}
          command={{ type: "seat.admit", seat: seat.id }}
          submit="Let them in"
          onDone={onChange}
        />
      </div>
    </article>
  );
}

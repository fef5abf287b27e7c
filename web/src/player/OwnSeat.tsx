import { useKept, useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";
import { Button, CommandForm } from "../widgets/Do";
import { NAME_LENGTH, TextField } from "../widgets/fields";
import { KeptOpener } from "../widgets/KeptOpener";
import { Opener } from "../widgets/Sheet";

export function Rename() {
  const { me } = useLink();
  const [name, setName] = useKept("name", me.name);
  return (
    <KeptOpener name="rename" title="Change my name">
      {(close) => (
        <CommandForm
          command={name.trim() ? { type: "seat.rename", seat: me.id, name } : null}
          submit="Save"
          draft="name"
          onDone={close}
        >
          <TextField
            label="Teammates see your moves under this name"
            most={NAME_LENGTH}
            value={name}
            onChange={setName}
          />
        </CommandForm>
      )}
    </KeptOpener>
  );
}

export function Forget() {
  const link = useLink();
  if (link.onlooking) return null;
  return (
    <Opener title="Forget this card">
      {() => (
        <>
          <p>
            Borrowed this device? This takes {link.me.name}’s card and its secrets off it. The card
            still works: scan it to come back.
          </p>
          <Button class="primary" onClick={() => link.forget()}>
            Forget it
          </Button>
        </>
      )}
    </Opener>
  );
}

/** A walk-in has no card to scan again, and some camera apps forget the page when they close. */
export function OwnCode() {
  const [code] = useKept("code", "");
  return code ? (
    <Card kicker="You have no card, so take a screenshot of this">
      <p>
        To come back, go to {location.host} and type <span class="printed">{code}</span>
      </p>
    </Card>
  ) : null;
}

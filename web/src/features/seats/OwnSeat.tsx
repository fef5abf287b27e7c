import { useClient, useStored } from "../../connection";
import { Button, Card, Opener, StoredOpener } from "../../widgets";
import { NameField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";

export function Rename() {
  const { me } = useClient();
  const [name, setName] = useStored("name", me.name);
  return (
    <StoredOpener name="rename" title="Change my name">
      <CommandForm
        command={name.trim() && { type: "seat.rename", seat: me.id, name }}
        submit="Save"
        draft="name"
      >
        <NameField
          label="Teammates see your moves under this name"
          value={name}
          onChange={setName}
        />
      </CommandForm>
    </StoredOpener>
  );
}

export function Forget() {
  const client = useClient();
  if (client.onlooking) return null;
  return (
    <Opener title="Forget this card">
      <p>
        Borrowed this device? This takes {client.me.name}’s card and its secrets off it. The card
        still works: scan it to come back.
      </p>
      <Button class="primary" onClick={() => client.forget()}>
        Forget it
      </Button>
    </Opener>
  );
}

/** A walk-in has no card to scan again, and some camera apps forget the page when they close. */
export function OwnCode() {
  const [code] = useStored("code", "");
  return code ? (
    <Card kicker="You have no card, so take a screenshot of this">
      <p>
        To come back, go to {location.host} and type <span class="printed">{code}</span>
      </p>
    </Card>
  ) : null;
}

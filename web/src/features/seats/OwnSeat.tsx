import { useClient, useStored } from "../../connection";
import { rich, tr } from "../../i18n";
import { Button, Card, Opener, StoredOpener } from "../../widgets";
import { NameField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";

export function Rename() {
  const { me } = useClient();
  const [name, setName] = useStored("name", me.name);
  return (
    <StoredOpener name="rename" title={tr("Change my name")}>
      <CommandForm
        command={name.trim() && { type: "seat.rename", seat: me.id, name }}
        submit={tr("Save")}
        draft="name"
      >
        <NameField
          label={tr("Teammates see your moves under this name")}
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
    <Opener title={tr("Forget this card")}>
      <p>
        {tr(
          "Borrowed this device? This takes {name}’s card and its secrets off it. The card still works: scan it to come back.",
          { name: client.me.name },
        )}
      </p>
      <Button class="primary" onClick={() => client.forget()}>
        {tr("Forget it")}
      </Button>
    </Opener>
  );
}

/** A walk-in has no card to scan again, and some camera apps forget the page when they close. */
export function OwnCode() {
  const [code] = useStored("code", "");
  return code ? (
    <Card kicker={tr("You have no card, so take a screenshot of this")}>
      <p>
        {rich("To come back, go to {address} and type {code}", {
          address: location.host,
          code: <span class="printed">{code}</span>,
        })}
      </p>
    </Card>
  ) : null;
}

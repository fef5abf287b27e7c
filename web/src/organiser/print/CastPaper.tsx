import { useState } from "preact/hooks";
import { tr } from "../../i18n";
import { Card, csvSeparator, Section } from "../../widgets";
import { Toggle } from "../../widgets/fields";
import type { Pack } from "../protocol";
import { Printable } from "./Printable";
import { PrintLink } from "./PrintLink";

const SECRETS = {
  story: tr("Stories and briefs"),
  goals: tr("Goals"),
  "secret-groups": tr("Secret groups"),
  items: tr("Items"),
  codes: tr("Codes, which open their seats"),
};

type Secret = Pack["secrets"][number];

/** Offers only what the game has. `sheets` puts a part's count into words. */
export function CastPaper(props: {
  pack: Pack;
  sheets: (part: string, roughly?: boolean) => string;
}) {
  const { pack, sheets } = props;
  const { badges, packets, items } = pack.sheets;
  if (!(badges || packets || items)) return null;
  return (
    <Section title={tr("The cast")}>
      <div class="tiles by-twos">
        {badges && (
          <>
            <Printable
              title={tr("Name badges")}
              sheets={sheets("badges")}
              who={tr("Each player, to wear.")}
              noAddress
              file="badges"
              text={tr("Print the badges")}
            >
              {tr("Their name, part and faction, at the size of a card. No codes and no secrets.")}
            </Printable>
            <Printable
              title={tr("Cast list")}
              sheets={sheets("cast", true)}
              who={tr("A well-lit wall.")}
              noAddress
              file="cast-list"
              text={tr("Print the cast list")}
            >
              {tr("Who is who, from A to Z, with what everyone knows of them.")}
            </Printable>
          </>
        )}
        {packets && (
          <Printable
            title={tr("Packets")}
            sheets={sheets("packets", true)}
            who={tr("Each player, folded.")}
            file="packets"
            text={tr("Print the packets")}
          >
            {tr(
              "Their part, goal, faction and card: enough to play with no phone. Print on one side, and fold as marked, so that only the name shows.",
            )}
          </Printable>
        )}
        {items && (
          <Printable
            title={tr("Item cards")}
            sheets={sheets("items", true)}
            who={tr("Each holder, inside their packet.")}
            noAddress
            file="items"
            text={tr("Print the item cards")}
          >
            {tr("A card for each item, after a list for the GMs of who gets which.")}
          </Printable>
        )}
      </div>
      {pack.secrets.length > 0 && (
        <div class="tiles">
          <SendAhead secrets={pack.secrets} />
        </div>
      )}
    </Section>
  );
}

function SendAhead({ secrets }: { secrets: Secret[] }) {
  const [chosen, setChosen] = useState<Secret[]>([]);
  const query = chosen.map((secret) => `&with=${secret}`).join("");
  return (
    <Card kicker={tr("Not in the pack")} title={tr("Send ahead")}>
      <p class="muted">
        {tr(
          "A PDF for each player, and a list for a mail merge, to which you add their e-mail addresses. Each PDF holds only what the whole room may know, unless you tick more.",
        )}
      </p>
      <fieldset class="chips sent-secrets">
        <legend>{tr("Also send their")}</legend>
        {secrets.map((secret) => (
          <Toggle
            key={secret}
            label={SECRETS[secret]}
            value={chosen.includes(secret)}
            onChange={(on) =>
              setChosen(on ? [...chosen, secret] : chosen.filter((each) => each !== secret))
            }
          />
        ))}
      </fieldset>
      <div class="row">
        <PrintLink
          noAddress={!chosen.includes("codes")}
          file="packets"
          ending="zip"
          query={`&separator=${csvSeparator()}${query}`}
          text={tr("Download the ZIP")}
        />
      </div>
    </Card>
  );
}

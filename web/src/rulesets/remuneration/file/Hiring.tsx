import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Card, Confirm, dotted, Opener, StoredOpener } from "../../../widgets";
import { credits, type File, staffOf, useShownName } from "../terms";
import { Application, applicationKey } from "./Application";

interface Props {
  seat: string;
  /** The character that a new one would replace. */
  file?: File;
}

/** The three ways to get a character: apply, roll one, or take a ready one. */
export function Hiring({ seat, file }: Props) {
  const { records, store } = useClient();
  const untried = file?.character.tried === false;
  const from = untried ? file : undefined;
  const loses =
    from && !from.character.rolled
      ? tr("{character} is replaced, with all that was written about them.", {
          character: from.character.name,
        })
      : store.get(applicationKey(seat, from), false) &&
        tr("The application that you began is lost.");
  return (
    <div class="stack tight">
      <StoredOpener
        name={`application ${seat}`}
        class={untried ? "" : "primary"}
        title={tr("Application form")}
        button={untried ? tr("Change the application") : tr("Fill in an application")}
      >
        <Application seat={seat} from={from} />
      </StoredOpener>
      <Confirm
        question={tr("Roll a character instead?")}
        loses={loses}
        yes={tr("Roll")}
        command={{ type: "character.roll", seat }}
      >
        {untried ? tr("Roll someone else") : tr("Roll a character")}
      </Confirm>
      {records.one("ready_character") && (
        <Opener title={tr("Staff available now")} button={tr("Take a ready character")}>
          <Ready seat={seat} loses={loses} />
        </Opener>
      )}
    </div>
  );
}

function Ready({ seat, loses }: { seat: string; loses: string | false }) {
  const { records } = useClient();
  const shown = useShownName();
  const taken = staffOf(records).map((each) => each.ready_character);
  return records.all("ready_character").map(({ id, text, sheet, debt }) => (
    <Card
      key={id}
      kicker={dotted(...[sheet.species, sheet.history, sheet.job].map(shown))}
      title={sheet.name ?? ""}
    >
      <p>{text}</p>
      <p class="muted small">
        {[sheet.species_trait, sheet.history_trait, sheet.job_trait].map(shown).join(", ")}.{" "}
        {tr("Owes {credits}.", { credits: credits(debt) })}
      </p>
      <Confirm
        closes
        question={tr("Take {character} instead?", { character: sheet.name ?? "" })}
        loses={loses}
        yes={tr("Take them")}
        class={taken.includes(id) ? "" : "primary"}
        command={{ type: "character.take", seat, ready_character: id }}
      >
        {taken.includes(id)
          ? tr("Take {character} (already in play)", { character: sheet.name ?? "" })
          : tr("Take {character}", { character: sheet.name ?? "" })}
      </Confirm>
    </Card>
  ));
}

import { useClient } from "../../../connection";
import { Card, Confirm, Opener, StoredOpener } from "../../../widgets";
import { credits, type File, staffOf } from "../terms";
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
      ? `${from.character.name} is replaced, with all that was written about them.`
      : store.get(applicationKey(seat, from), false) && "The application that you began is lost.";
  return (
    <div class="stack tight">
      <StoredOpener
        name={`application ${seat}`}
        class={untried ? "" : "primary"}
        title="Application form"
        button={untried ? "Change the application" : "Fill in an application"}
      >
        <Application seat={seat} from={from} />
      </StoredOpener>
      <Confirm
        question="Roll a character instead?"
        loses={loses}
        yes="Roll"
        command={{ type: "character.roll", seat }}
      >
        {untried ? "Roll someone else" : "Roll a character"}
      </Confirm>
      {records.one("ready_character") && (
        <Opener title="Staff available now" button="Take a ready character">
          <Ready seat={seat} loses={loses} />
        </Opener>
      )}
    </div>
  );
}

function Ready({ seat, loses }: { seat: string; loses: string | false }) {
  const { records } = useClient();
  const taken = staffOf(records).map((each) => each.ready_character);
  return records.all("ready_character").map(({ id, text, sheet, debt }) => (
    <Card
      key={id}
      kicker={`${sheet.species} · ${sheet.history} · ${sheet.job}`}
      title={sheet.name ?? ""}
    >
      <p>{text}</p>
      <p class="muted small">
        {sheet.species_trait}, {sheet.history_trait}, {sheet.job_trait}. Owes {credits(debt)}.
      </p>
      <Confirm
        closes
        question={`Take ${sheet.name} instead?`}
        loses={loses}
        yes="Take them"
        class={taken.includes(id) ? "" : "primary"}
        command={{ type: "character.take", seat, ready_character: id }}
      >
        Take {sheet.name}
        {taken.includes(id) && " (already in play)"}
      </Confirm>
    </Card>
  ));
}

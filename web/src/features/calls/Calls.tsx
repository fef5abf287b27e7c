import { useClient, useStored } from "../../connection";
import { tr, trc } from "../../i18n";
import { Card, CommandButton, StoredOpener } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";
import { SafetyCall } from "./SafetyCall";

export function Calls() {
  return (
    <>
      <CallGm />
      <SafetyCall />
    </>
  );
}

function CallGm() {
  const { records, seat } = useClient();
  const [text, setText] = useStored("call", "");
  if (records.get("call", seat)) {
    return (
      <Card kicker={tr("A GM has been called, and will find you.")}>
        <CommandButton command={{ type: "call.close", call: seat }}>
          {tr("Never mind")}
        </CommandButton>
      </Card>
    );
  }
  return (
    <StoredOpener name="call" title={tr("Call a GM")}>
      <CommandForm
        command={{ type: "call.raise", text }}
        submit={trc("call a GM", "Call")}
        draft="call"
      >
        <TextField
          long
          label={tr("Where are you, and what about? (optional)")}
          value={text}
          onChange={setText}
        />
      </CommandForm>
    </StoredOpener>
  );
}

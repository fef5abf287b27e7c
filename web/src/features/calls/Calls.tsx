import { useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { Card, CommandButton, StoredOpener } from "../../widgets";
import { TextForm } from "../../widgets/TextForm";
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
      <TextForm
        optional
        draft="call"
        label={tr("Where are you, and what about? (optional)")}
        command={(text) => ({ type: "call.raise", text })}
        submit={trc("call a GM", "Call")}
      />
    </StoredOpener>
  );
}

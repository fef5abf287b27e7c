import { useKept, useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";
import { CommandForm, Do } from "../widgets/Do";
import { TextField } from "../widgets/fields";
import { KeptOpener } from "../widgets/KeptOpener";
import { SafetyCall } from "./SafetyCall";

export function Calls() {
  return (
    <>
      <CallGm />
      <SafetyCall />
    </>
  );
}

export function CallGm() {
  const { records, seat } = useLink();
  const [text, setText] = useKept("call", "");
  if (records.get("call", seat)) {
    return (
      <Card kicker="A GM has been called, and will find you.">
        <Do command={{ type: "call.close", call: seat }}>Never mind</Do>
      </Card>
    );
  }
  return (
    <KeptOpener name="call" title="Call a GM">
      {(close) => (
        <CommandForm
          command={{ type: "call.raise", text }}
          submit="Call"
          draft="call"
          onDone={close}
        >
          <TextField
            long
            label="Where are you, and what about? (optional)"
            value={text}
            onChange={setText}
          />
        </CommandForm>
      )}
    </KeptOpener>
  );
}

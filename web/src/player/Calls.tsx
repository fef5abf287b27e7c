import { useState } from "preact/hooks";
import { useKept, useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";
import { Button, CommandForm, Do } from "../widgets/Do";
import { TextField } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { KeptOpener } from "../widgets/KeptOpener";
import { Opener } from "../widgets/Sheet";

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

export function SafetyCall() {
  const words = (
    <>
      <Icon name="warning" /> Safety call: out of the game
    </>
  );
  return (
    <Opener class="grave" title="Safety call" button={words}>
      {(close) => <SafetyForm close={close} />}
    </Opener>
  );
}

/** It keeps no draft, and once it is closed the phone shows no sign of the call. */
function SafetyForm({ close }: { close: () => void }) {
  const { online } = useLink();
  const [text, setText] = useState("");
  const [sent, setSent] = useState(false);
  return sent ? (
    <>
      <p role="status">
        <strong>Your call has gone to every GM.</strong> Stay where you are, or go to any of them.
        You can step out of the game at any time.
      </p>
      <Button onClick={close}>OK</Button>
    </>
  ) : (
    <CommandForm
      command={{ type: "safety.raise", text }}
      submit="Alert every GM"
      onDone={() => setSent(true)}
    >
      <p>
        For anything real: someone is hurt, unwell, upset or uneasy. Only the GMs see this, and you
        need give no reason.
      </p>
      {!online && <p class="warning">This phone is offline. Do not wait: go to any GM.</p>}
      <TextField long label="Where are you? (optional)" value={text} onChange={setText} />
    </CommandForm>
  );
}

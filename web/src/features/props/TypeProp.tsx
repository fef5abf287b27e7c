import { useStored } from "../../connection";
import { tr } from "../../i18n";
import { Opener, useCloseDialog } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { Form, useForm } from "../../widgets/forms";

/** For a phone whose camera will not read it. */
export function TypeProp() {
  return (
    <Opener class="plain small" title={tr("Type a prop’s code")} button={tr("Type a code")}>
      <CodeForm />
    </Opener>
  );
}

function CodeForm() {
  const close = useCloseDialog();
  const [, setCode] = useStored<string | undefined>("prop", undefined);
  const [{ typed }, field] = useForm({ typed: "" });
  const look = () => {
    close();
    setCode(typed.replace(/[^\w-]/g, "") || undefined);
  };
  return (
    <Form submit={tr("Look at it")} onSubmit={look}>
      <TextField
        verbatim
        label={tr("The code under its QR")}
        hint="XXXXX-XXXXX-XXXXX"
        most={40}
        {...field("typed")}
      />
    </Form>
  );
}

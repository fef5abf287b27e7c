import { useStored } from "../../connection";
import { Opener, useCloseDialog } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { Form, useForm } from "../../widgets/forms";

/** For a phone whose camera will not read it. */
export function TypeProp() {
  return (
    <Opener class="plain small" title="Type a prop’s code" button="Type a code">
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
    <Form submit="Look at it" onSubmit={look}>
      <TextField
        verbatim
        label="The code under its QR"
        hint="XXXXX-XXXXX-XXXXX"
        most={40}
        {...field("typed")}
      />
    </Form>
  );
}

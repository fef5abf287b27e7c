/** Changing things on the server, for pages that have no socket and so no outbox. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import {
  type Accepted,
  type Command,
  type Failure,
  fetchJson,
  newId,
  type Result,
} from "../connection";
import { Form, useCloseDialog } from "../widgets";
import { Warnings } from "./widgets";

/** Tracks the requests that are handed to `run`: whether one is under way, and how the last ended. */
export function useMutation<T = unknown>() {
  const [busy, setBusy] = useState(false);
  const [last, setLast] = useState<Result<T>>();
  /** It stays busy until `refresh` has fetched whatever the request may have changed. */
  const run = async (request: Promise<Result<T>>, refresh?: (result: Result<T>) => unknown) => {
    setBusy(true);
    const result = await request;
    setLast(result);
    await refresh?.(result);
    setBusy(false);
    return result;
  };
  const [reply, failure] = last?.ok ? [last] : [undefined, last?.error];
  return { run, busy, reply, failure, error: failure?.message };
}

/** Gives a command its id. One that is sent again unchanged keeps it, and so happens once. */
export function useIdempotencyKey(): (command: object) => object {
  const last = useRef({ text: "", id: "" });
  return (command) => {
    const text = JSON.stringify(command);
    if (last.current.text !== text) last.current = { text, id: newId() };
    return { ...command, id: last.current.id };
  };
}

interface FormProps<T> {
  submit: string;
  /** The class of the submit button. */
  look?: "primary" | "grave";
  /** Runs last, once the dialog that the form is in has been closed. */
  onDone?: (reply: T) => void;
  children?: ComponentChildren;
}

interface RequestFormProps<T> extends FormProps<T> {
  send: () => Promise<Result<T>>;
  /** Fetches what the request changed, so that the page is up to date as the dialog closes. */
  refresh?: () => unknown;
  /** Cannot be sent again while it is under way. For a request that is not idempotent. */
  once?: boolean;
  /** What to show above the button, if more than a failure's message. */
  warnings?: (failure?: Failure["error"]) => (string | undefined)[];
}

/** Fields, or a question, with a button that sends one request. A failure leaves them as they are. */
export function RequestForm<T>({ look = "primary", ...props }: RequestFormProps<T>) {
  const { run, busy, failure } = useMutation<T>();
  const close = useCloseDialog();
  const off = props.once && busy;
  const submit = async () => {
    if (off) return;
    const result = await run(props.send(), ({ ok }) => ok && props.refresh?.());
    if (!result.ok) return;
    close();
    props.onDone?.(result);
  };
  return (
    <Form onSubmit={submit}>
      {props.children}
      <Warnings of={props.warnings?.(failure) ?? [failure?.message]} />
      <button type="submit" class={look} aria-disabled={off || undefined}>
        {props.submit}
      </button>
    </Form>
  );
}

/** The route that takes this page's commands, and how to fetch the page's data again. */
export const CommandRouteContext = createContext({ path: "", refresh: async () => {} });

type CommandFormProps = FormProps<Accepted> & { command: Command };

export function AdminCommandForm({ command, ...props }: CommandFormProps) {
  const { path, refresh } = useContext(CommandRouteContext);
  const withId = useIdempotencyKey();
  const send = () => fetchJson<Accepted>(path, { json: withId(command) });
  return <RequestForm {...props} send={send} refresh={refresh} />;
}

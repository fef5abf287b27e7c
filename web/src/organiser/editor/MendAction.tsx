/** The editor's form for one action, for a GM who changes the rules of a game under way. */

import { useMemo, useState } from "preact/hooks";
import { type Command, type Kind, newId, useClient, useFetch, useStored } from "../../connection";
import { tr } from "../../i18n";
import { Button, Dialog, Form } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { Warnings } from "../widgets";
import { AS_TYPED, EditorContext, type EditorState, type Problem, problemsIn } from "./context";
import { Body } from "./groups";
import { Input } from "./Input";
import type { CheckResult, GameForm, Many } from "./protocol";
import { type Path, same, textIn, type Values, valuesIn, within, withoutDefaults } from "./shapes";
import { useReveal } from "./useReveal";
import "./editor.css";

interface Props {
  /** Left out, it is a new one. */
  action?: string;
  onClose(): void;
}

/** The `action_rule` record, which only this one ruleset's types have. */
interface Rule {
  id: string;
  revision: number;
  setup: Values;
}

interface Draft {
  setup: Values;
  /** The rule's revision when the GM began. */
  was?: number;
  reason: string;
}

export default function MendAction({ action, onClose }: Props) {
  const { records, card } = useClient();
  const { data, error } = useFetch<GameForm>("/rules/form", { seat: card, retryMs: 2_000 });
  const rules = records.all("action_rule" as Kind) as unknown as Rule[];
  const rule = rules.find((each) => each.id === action);
  const title = rule
    ? tr("Change “{name}”", { name: textIn(rule.setup.name) })
    : tr("Add an action");
  return (
    <Dialog wide title={title} onClose={onClose}>
      {data ? (
        <ActionForm game={data} rules={rules} rule={rule} onClose={onClose} />
      ) : (
        <p class="empty" role="status">
          {error || tr("One moment…")}
        </p>
      )}
    </Dialog>
  );
}

function ActionForm(props: { game: GameForm; rules: Rule[]; rule?: Rule; onClose(): void }) {
  const { game, rules, rule } = props;
  const client = useClient();
  const shape = (game.form.table.fields.find(({ key }) => key === "actions") as { shape: Many })
    .shape.of;
  const written = (each: Rule) => valuesIn(withoutDefaults(shape, each.setup));
  // Random, so that two GMs who add an action at once cannot overwrite each other's.
  const [added] = useState(() => ({ id: `added-${newId().slice(0, 8)}` }));
  const key = `mend:${rule?.id ?? ""}`;
  const untouched = { setup: rule ? written(rule) : added, was: rule?.revision, reason: "" };
  const [draft, save] = useStored<Draft>(key, untouched);
  const [opened, setOpened] = useState<Path>([]);
  const [refusal, setRefusal] = useState<Problem>();
  const reveal = useReveal();

  const others = rules.filter((each) => each.id !== draft.setup.id).map(written);
  const path = ["actions", 0];
  const text = JSON.stringify({ scenario: { actions: [draft.setup, ...others] } });
  const json = useMemo(() => JSON.parse(text), [text]);
  const check = useFetch<CheckResult>("/rules/check", { json, seat: client.card, ...AS_TYPED });
  const found = problemsIn(check.data).filter((each) => within(each.path, path));
  const isTold = found.some((each) => !each.warning && same(each.path, refusal?.path));

  const editor: EditorState = {
    form: game.form,
    scenario: { ...game.scenario, ...json.scenario },
    problems: refusal && !isTold ? [refusal, ...found] : found,
    remarks: check.data?.remarks ?? [],
    keepsIds: true,
    opened,
    open: setOpened,
    show: (to, focus) => {
      setOpened(to);
      reveal(to, focus);
    },
    edit: () => undefined, // Nothing outside the action is ever changed.
    Input,
  };
  const change = (some: Partial<Draft>) => {
    setRefusal(undefined);
    save({ ...draft, ...some });
  };

  const command = { type: "action.write", ...draft } as unknown as Command;
  const send = async () => {
    const first = !check.busy && found.find((each) => !each.warning);
    if (first) return editor.show(first.path);
    const reply = await client.send(command, key);
    if (reply.ok) return props.onClose();
    client.dismissRefusal();
    const [top, ...steps] = stepsOf(reply.error.field ?? "");
    const at = top === "setup" ? [...path, ...steps] : [];
    setRefusal({ path: at, words: reply.error.details?.[0] ?? reply.error.message, meant: null });
    if (at.length) editor.show(at);
  };

  return (
    <EditorContext.Provider value={editor}>
      <Form onSubmit={() => undefined}>
        <div class="stack mending">
          <Body
            shape={shape}
            path={path}
            value={draft.setup}
            set={(setup) => change({ setup: valuesIn(setup) })}
          />
          <TextField
            label={tr("Why (players are told)")}
            value={draft.reason}
            onChange={(reason) => change({ reason })}
          />
        </div>
        <div class="form-foot stack tight">
          {rule && draft.was !== rule.revision && !client.outbox.holds(command) ? (
            <div class="warning row" role="alert">
              <p class="grow">{tr("This action has been changed since you began.")}</p>
              <Button onClick={() => change({ was: rule.revision })}>{tr("Keep mine")}</Button>
              <Button onClick={() => change(untouched)}>{tr("Take theirs")}</Button>
            </div>
          ) : (
            <Warnings of={[!refusal?.path.length && refusal?.words]} />
          )}
          <div class="row fill">
            {draft !== untouched && (
              <Button onClick={() => save(undefined)}>{tr("Start again")}</Button>
            )}
            <Button class="primary" off={client.outbox.holds(command)} onClick={send}>
              {rule ? tr("Change the rule") : tr("Add it")}
            </Button>
          </div>
        </div>
      </Form>
    </EditorContext.Provider>
  );
}

/** Of a refusal's field, such as `setup.outcomes[1].name`, which counts from 1. */
function stepsOf(field: string): Path {
  const steps = [...field.matchAll(/\[(\d+)\]|([^.[]+)/g)];
  return steps.map(([, number, name]) => name ?? Number(number) - 1);
}

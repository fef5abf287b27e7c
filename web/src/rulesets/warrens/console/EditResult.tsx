import { useState } from "preact/hooks";
import { type Command, useClient, usePreview } from "../../../connection";
import { RealDice } from "../../../features/actions/RealDice";
import { tr } from "../../../i18n";
import { IconButton, Opener, quoted, Section } from "../../../widgets";
import {
  Choice,
  type Editing,
  optionsIn,
  Select,
  Stepper,
  TextField,
} from "../../../widgets/fields";
import { CommandForm, fieldsOf, formOf } from "../../../widgets/forms";
import { RolledDice } from "../marks";
import { type Action, EFFECTS, POSITIONS, type Result } from "../terms";
import { consequenceMenu, nameOf, rewardMenu } from "./menus";

export function EditResult({ action }: { action: Action }) {
  const { records, send } = useClient();
  // Until a list is touched it is left to the server, which keeps it in step with the other.
  const [reward, setReward] = useState<Result[]>();
  const [consequences, setConsequences] = useState<Result[]>();
  const suggested = records.get("suggestion", action.id);
  const command: Command = { type: "action.settle", action: action.id, reward, consequences };
  const preview = usePreview(command, [suggested, action]);
  // Another GM’s amendment is on this screen, so a change knowingly overrules it.
  const overrule = action.amended_by !== null;
  const amend = { type: "action.amend", action: action.id, overrule } as const;
  const field = fieldsOf(action, ({ position, effect }) => send({ ...amend, position, effect }));
  const cost = consequences ?? suggested?.consequences ?? [];
  const reduced = cost.some((result) => result.type === "reduced_effect");
  const won = reward ?? (reduced ? suggested?.reduced_reward : suggested?.full_reward);
  return (
    <>
      <div class="row">
        <p class="grow">{quoted(action.text)}</p>
        <RolledDice of={action} />
        <Opener class="plain small" title={tr("Correct the dice")}>
          <RealDice
            count={action.pool}
            faces={action.dice}
            submit={tr("Use these")}
            command={(dice) => ({ ...amend, dice })}
          />
        </Opener>
      </div>
      <div class="stakes-form">
        <Choice bare label={tr("Position")} options={optionsIn(POSITIONS)} {...field("position")} />
        <Choice bare label={tr("Effect")} options={optionsIn(EFFECTS)} {...field("effect")} />
      </div>
      <CommandForm
        command={command}
        submit={tr("Settle")}
        note={
          <p class={`small will-happen ${preview?.ok === false ? "danger" : "muted"}`}>
            {preview &&
              (preview.ok
                ? preview.lines.slice(1).join(" ") || tr("Nothing changes.")
                : preview.error.message)}
          </p>
        }
      >
        <div class="two-columns">
          <ResultList
            title={tr("Reward")}
            adding={tr("Add to the reward")}
            menu={rewardMenu(records, action)}
            results={won ?? []}
            onChange={setReward}
          />
          <ResultList
            title={tr("Consequences")}
            adding={tr("Add to the consequences")}
            menu={consequenceMenu(records, action)}
            results={cost}
            onChange={setConsequences}
          />
        </div>
      </CommandForm>
    </>
  );
}

interface ResultsProps {
  title: string;
  adding: string;
  menu: Result[];
  results: Result[];
  onChange: (results: Result[]) => void;
}

function ResultList({ title, adding, menu, results, onChange }: ResultsProps) {
  const { records } = useClient();
  const replace = (index: number, ...others: Result[]) =>
    onChange(results.flatMap((each, at) => (at === index ? others : each)));
  return (
    <Section title={title}>
      {results.map((result, index) => (
        <div key={`${index}-${result.type}`} class="line">
          <div class="grow">
            <ResultFields value={result} onChange={(changed) => replace(index, changed)} />
          </div>
          <IconButton
            icon="close"
            label={tr("Remove: {result}", { result: nameOf(result, records) })}
            onClick={() => replace(index)}
          />
        </div>
      ))}
      {!results.length && <p class="muted">{tr("None.")}</p>}
      <Select
        bare
        label={adding}
        none={tr("Add…")}
        options={menu.map((result, index) => ({ id: `${index}`, name: nameOf(result, records) }))}
        value=""
        onChange={(index) => onChange([...results, ...menu.filter((_, at) => `${at}` === index)])}
      />
    </Section>
  );
}

function ResultFields({ value: result, onChange }: Editing<Result>) {
  const { records } = useClient();
  const label = nameOf(result, records);
  const fields = <T extends Result>(of: T) => formOf<T>([of, onChange])[1];
  if ("amount" in result)
    return <Stepper label={label} least={1} {...fields(result)("amount", 1)} />;
  if ("by" in result) {
    const by = result.by ?? 1;
    const resize = (size: number) => onChange({ ...result, by: by < 0 ? -size : size });
    return <Stepper label={label} least={1} value={Math.abs(by)} onChange={resize} />;
  }
  if ("minutes" in result)
    return <Stepper label={label} least={1} {...fields(result)("minutes")} />;
  if ("text" in result)
    return <TextField label={label} hint={tr("In a line")} {...fields(result)("text")} />;
  if ("site" in result)
    return <Select label={label} options={records.all("site")} {...fields(result)("site")} />;
  if ("item" in result)
    return <Select label={label} options={records.all("item_type")} {...fields(result)("item")} />;
  if ("group" in result)
    return (
      <Select label={label} options={records.all("player_group")} {...fields(result)("group")} />
    );
  return <span>{label}</span>;
}

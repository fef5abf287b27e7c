import { useState } from "preact/hooks";
import { useClient, usePreview } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { RealDice } from "../../../features/actions/RealDice";
import { Button, CommandForm } from "../../../widgets/buttons";
import { Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Choice, Select, Stepper, TextField } from "../../../widgets/fields";
import { Icon } from "../../../widgets/Icon";
import { Throw } from "../marks";
import { type Action, EFFECTS, POSITIONS, type Result } from "../terms";
import { consequenceMenu, nameOf, rewardMenu } from "./menus";

export function EditResult({ action }: { action: Action }) {
  const client = useClient();
  const { records } = client;
  // Until a list is touched it is left to the server, which keeps it in step with the other.
  const [reward, setReward] = useState<Result[]>();
  const [consequences, setConsequences] = useState<Result[]>();
  const suggested = records.get("suggestion", action.id);
  const command: Command = { type: "action.settle", action: action.id, reward, consequences };
  const preview = usePreview(command, [suggested, action]);
  // Another GM’s amendment that is on this screen has been seen.
  const overrule = action.amended_by !== null;
  const amend = (fields: Partial<Pick<Action, "position" | "effect">>) =>
    client.send({ type: "action.amend", action: action.id, overrule, ...fields });
  const cost = consequences ?? suggested?.consequences ?? [];
  const reduced = cost.some((result) => result.type === "reduced_effect");
  const won = reward ?? (reduced ? suggested?.reduced_reward : suggested?.full_reward);
  return (
    <>
      <div class="row">
        <p class="grow">“{action.text}”</p>
        <Throw of={action} />
        <Opener class="plain small" title="Correct the dice">
          {(close) => (
            <RealDice
              count={action.pool}
              faces={action.dice}
              submit="Use these"
              command={(dice) => ({ type: "action.amend", action: action.id, overrule, dice })}
              onDone={close}
            />
          )}
        </Opener>
      </div>
      <div class="stakes-form">
        <Choice
          bare
          label="Position"
          options={POSITIONS}
          value={action.position}
          onChange={(position) => amend({ position })}
        />
        <Choice
          bare
          label="Effect"
          options={EFFECTS}
          value={action.effect}
          onChange={(effect) => amend({ effect })}
        />
      </div>
      <CommandForm
        command={command}
        submit="Settle"
        note={
          <p class={`small will-happen ${preview?.ok === false ? "danger" : "muted"}`}>
            {preview &&
              (preview.ok
                ? preview.lines.slice(1).join(" ") || "Nothing changes."
                : preview.error.message)}
          </p>
        }
      >
        <div class="two-columns">
          <Results
            title="Reward"
            menu={rewardMenu(records, action)}
            results={won ?? []}
            onChange={setReward}
          />
          <Results
            title="Consequences"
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
  menu: Result[];
  results: Result[];
  onChange: (results: Result[]) => void;
}

function Results({ title, menu, results, onChange }: ResultsProps) {
  const { records } = useClient();
  const replace = (index: number, ...others: Result[]) =>
    onChange(results.flatMap((each, at) => (at === index ? others : each)));
  return (
    <Section title={title}>
      {results.map((result, index) => (
        <div key={`${index}-${result.type}`} class="result">
          <div class="grow">
            <ResultFields result={result} onChange={(changed) => replace(index, changed)} />
          </div>
          <Button
            class="plain"
            label={`Remove: ${nameOf(result, records)}`}
            onClick={() => replace(index)}
          >
            <Icon name="close" />
          </Button>
        </div>
      ))}
      {!results.length && <p class="muted">None.</p>}
      <Select
        bare
        label={`Add to the ${title.toLowerCase()}`}
        options={[
          ["", "Add…"],
          ...menu.map((result, index): [string, string] => [`${index}`, nameOf(result, records)]),
        ]}
        value=""
        onChange={(index) => onChange([...results, ...menu.filter((_, at) => `${at}` === index)])}
      />
    </Section>
  );
}

function ResultFields({
  result,
  onChange,
}: {
  result: Result;
  onChange: (result: Result) => void;
}) {
  const { records } = useClient();
  const label = nameOf(result, records);
  if ("amount" in result) {
    return (
      <Stepper
        label={label}
        least={1}
        value={result.amount ?? 1}
        onChange={(amount) => onChange({ ...result, amount })}
      />
    );
  }
  if ("by" in result) {
    const by = result.by ?? 1;
    return (
      <Stepper
        label={label}
        least={1}
        value={Math.abs(by)}
        onChange={(size) => onChange({ ...result, by: by < 0 ? -size : size })}
      />
    );
  }
  if ("minutes" in result) {
    return (
      <Stepper
        label={label}
        least={1}
        value={result.minutes}
        onChange={(minutes) => onChange({ ...result, minutes })}
      />
    );
  }
  if ("text" in result) {
    return (
      <TextField
        label={label}
        hint="In a line"
        value={result.text ?? ""}
        onChange={(text) => onChange({ ...result, text })}
      />
    );
  }
  if ("site" in result) {
    const sites = records.all("site").map((site): [string, string] => [site.id, site.name]);
    return (
      <Select
        label={label}
        options={sites}
        value={result.site ?? ""}
        onChange={(site) => onChange({ ...result, site })}
      />
    );
  }
  return <span>{label}</span>;
}

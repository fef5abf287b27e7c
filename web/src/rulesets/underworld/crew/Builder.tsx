import { useClient, useStored } from "../../../connection";
import { tr } from "../../../i18n";
import { Button, Card, CommandButton, Icon, Opener } from "../../../widgets";
import { type Sheet, useLore } from "../terms";
import { useSaveTextFields } from "./CrewTextField";
import { STEPS } from "./steps";

const LAST = STEPS.length;

/** Each phone can be at a step of its own. */
export function useStep(faction: string | null) {
  return useStored(`step of ${faction}`, 1);
}

export function Builder({ sheet }: { sheet: Sheet }) {
  const [step, setStep] = useStep(sheet.id);
  const [name = "", Step = null] = STEPS[step - 1] ?? [];
  const left = (of: number) => sheet.overview.to_do.filter((todo) => todo.step === of);
  return (
    <section class="stack" aria-label={tr("Make your crew")}>
      <nav class="steps" aria-label={tr("The seven steps")}>
        {STEPS.map(([words], index) => {
          const done = !left(index + 1).length;
          const places = { number: index + 1, name: words };
          return (
            <button
              key={words}
              type="button"
              class={done ? "done" : ""}
              aria-label={
                done
                  ? tr("Step {number}: {name}, done", places)
                  : tr("Step {number}: {name}", places)
              }
              aria-current={index + 1 === step ? "step" : undefined}
              onClick={() => setStep(index + 1)}
            >
              {index + 1}
              {done && <Icon name="tick" />}
            </button>
          );
        })}
      </nav>
      {step === 1 && <ReadyMade sheet={sheet} onTaken={() => setStep(LAST)} />}
      <div class="stack tight">
        <h2>
          {step}. {name}
        </h2>
        <p class="to-do small" role="status">
          {left(step)
            .map(({ text }) => text)
            .join(" ")}
        </p>
      </div>
      {Step && <Step sheet={sheet} />}
    </section>
  );
}

/** On to the next step, back to the first that is unfinished, or done. */
export function NextStep({ sheet }: { sheet: Sheet }) {
  const [step, setStep] = useStep(sheet.id);
  const next = step < LAST ? step + 1 : sheet.overview.to_do[0]?.step;
  const { outbox, send } = useClient();
  const saveTyped = useSaveTextFields(sheet);
  if (!next) {
    const finish = async () => {
      if (await saveTyped()) await send({ type: "crew.finish", faction: sheet.id });
    };
    return (
      <Button class="primary" off={outbox.size > 0} onClick={finish}>
        {tr("This is our crew")}
      </Button>
    );
  }
  const goOn = () => {
    void saveTyped();
    setStep(next);
  };
  return (
    <Button class="primary" off={next === step} onClick={goOn}>
      {step < LAST
        ? tr("Next: {step}", { step: STEPS[step]?.[0] ?? "" })
        : tr("Finish step {number} first", { number: next })}
    </Button>
  );
}

function ReadyMade({ sheet, onTaken }: { sheet: Sheet; onTaken: () => void }) {
  const crews = useClient().records.all("ready_crew");
  const lore = useLore();
  return crews.length ? (
    <Opener title={tr("Take a ready-made crew")} button={tr("Or take a ready-made crew")}>
      <p class="muted">
        {sheet.members.length > 0
          ? tr(
              "It fills in all seven steps, in place of what you have. You can still change anything.",
            )
          : tr("It fills in all seven steps. You can still change anything.")}
      </p>
      {crews.map(({ id, name, text, type }) => (
        <Card key={id} kicker={lore.name("types", type)} title={name}>
          <p>{text}</p>
          <CommandButton
            about={name}
            command={{ type: "crew.take", faction: sheet.id, ready_crew: id }}
            onDone={onTaken}
          >
            {tr("Take this crew")}
          </CommandButton>
        </Card>
      ))}
    </Opener>
  ) : null;
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command, Kinds } from "../../connection/protocol";
import { Button, CommandForm } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import { Die } from "../../widgets/Dice";
import { Choice } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import "./rolls.css";

interface Props {
  count: number;
  /** The faces to start from. */
  faces?: number[];
  submit: string;
  command: (dice: number[]) => Command;
  onDone: () => void;
}

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_ROWS = 8;

export function RealDice(props: Props) {
  return props.count > MOST_ROWS ? <Keypad {...props} /> : <Rows {...props} />;
}

function Rows({ count, faces = [], submit, command, onDone }: Props) {
  const [chosen, setChosen] = useState<Record<number, number>>({ ...faces });
  const dice = Array.from({ length: count }, (_, index) => chosen[index] ?? 0);
  return (
    <CommandForm
      command={dice.every(Boolean) ? command(dice) : null}
      submit={submit}
      onDone={onDone}
    >
      {dice.map((face, index) => (
        <Choice
          key={index}
          class="faces"
          label={`Die ${index + 1}`}
          options={FACES}
          show={(each) => (
            <>
              <Die face={each} counts={each === face} />
              <span class="unseen">{each}</span>
            </>
          )}
          value={face}
          onChange={(each) => setChosen({ ...chosen, [index]: each })}
        />
      ))}
    </CommandForm>
  );
}

/** One tap or one key for each die. Each die that shows `again` calls for one more. */
export function Keypad({ count, faces = [], again, ...form }: Props & { again?: number }) {
  const [dice, setDice] = useState(faces);
  const owed = (some: number[]) =>
    count + some.filter((face) => face === again).length - some.length;
  const add = (face: number) => setDice((some) => (owed(some) > 0 ? [...some, face] : some));
  const takeBack = () => setDice((some) => some.slice(0, -1));
  const pad = useRef<HTMLDivElement>(null);
  const submit = () =>
    pad.current?.closest("form")?.querySelector<HTMLElement>("[type=submit]")?.click();
  useLayoutEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, target }: KeyboardEvent) => {
      if (key === "Backspace") takeBack();
      else if (key === "Enter" && !(target instanceof HTMLButtonElement)) submit();
      else if (FACES.includes(Number(key)) && !ctrlKey && !metaKey) add(Number(key));
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  const left = owed(dice);
  const keys = (
    <div class="keypad" ref={pad}>
      {FACES.map((face) => (
        <Button
          key={face}
          repeats
          label={`Add a ${face}`}
          off={left <= 0}
          onClick={() => add(face)}
        >
          <Die face={face} counts />
        </Button>
      ))}
    </div>
  );
  return (
    <CommandForm {...form} command={left ? null : form.command(dice)} note={keys}>
      <div class="row">
        <p class="grow" role="status">
          {left ? `${counted(left, "die", "dice")} to go.` : "That is all of them."}
          {again && <small class="muted"> The pool first, then one more for each {again}.</small>}
        </p>
        <Button repeats class="small" off={!dice.length} onClick={takeBack}>
          Take one back
        </Button>
      </div>
      <span class="dice entered" role="img" aria-label={`So far: ${dice.join(", ") || "none"}`}>
        {[...dice, ...Array<number>(Math.max(0, left)).fill(0)].map((face, index) => (
          <Die key={index} face={face} counts={face > 0} />
        ))}
      </span>
    </CommandForm>
  );
}

export function EnterDice(props: {
  action: Pick<Kinds["action"], "pool">;
  /** If it is not the pool. */
  count?: number;
  command: Props["command"];
  class?: string;
}) {
  return (
    <Opener class={props.class} title="Enter real dice" button="Real dice">
      {(close) => (
        <RealDice
          count={props.count ?? props.action.pool}
          submit="Roll these"
          command={props.command}
          onDone={close}
        />
      )}
    </Opener>
  );
}

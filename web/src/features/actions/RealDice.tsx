import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../../connection";
import { tr, trn } from "../../i18n";
import { Button, Die, listen, Opener } from "../../widgets";
import { Choice } from "../../widgets/fields";
import { CommandForm, useForm } from "../../widgets/forms";
import { type Action, rollCommand } from "./stages";
import "./rolls.css";

interface Props {
  count: number;
  /** The faces to start from. */
  faces?: number[];
  /** Asks for the keypad however few the dice are. */
  keypad?: boolean;
  /** On the keypad, each die that shows this face calls for one more. */
  again?: number;
  submit: string;
  command: (dice: number[]) => Command;
  onDone?: () => void;
}

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_ROWS = 8;

export function RealDice(props: Props) {
  return props.keypad || props.count > MOST_ROWS ? <Keypad {...props} /> : <Rows {...props} />;
}

function Rows({ count, faces = [], command, ...form }: Props) {
  const [chosen, , set] = useForm<Record<number, number>>({ ...faces });
  const dice = Array.from({ length: count }, (_, index) => chosen[index] ?? 0);
  return (
    <CommandForm {...form} command={dice.every(Boolean) && command(dice)}>
      {dice.map((face, index) => (
        <Choice
          key={index}
          class="faces"
          label={tr("Die {number}", { number: index + 1 })}
          options={FACES}
          show={(each) => <Face face={each} chosen={each === face} />}
          value={face}
          onChange={(each) => set({ [index]: each })}
        />
      ))}
    </CommandForm>
  );
}

/** A die as an option in a `Choice`. */
export function Face({ face, chosen }: { face: number; chosen: boolean }) {
  return (
    <>
      <Die face={face} counts={chosen} />
      <span class="unseen">{face}</span>
    </>
  );
}

/** One tap or one key for each die. */
function Keypad({ count, faces = [], again, ...form }: Props) {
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
    return listen(document, ["keydown"], onKey);
  });
  const left = owed(dice);
  const keys = (
    <div class="keypad" ref={pad}>
      {FACES.map((face) => (
        <Button
          key={face}
          repeats
          label={tr("Add a {face}", { face })}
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
          {left
            ? trn("{count} die to go.", "{count} dice to go.", left)
            : tr("That is all of them.")}
          {again && (
            <small class="muted">
              {" "}
              {tr("The pool first, then one more for each {face}.", { face: again })}
            </small>
          )}
        </p>
        <Button repeats class="small" off={!dice.length} onClick={takeBack}>
          {tr("Take one back")}
        </Button>
      </div>
      <span
        class="dice entered"
        role="img"
        aria-label={
          dice.length ? tr("So far: {faces}", { faces: dice.join(", ") }) : tr("So far: none")
        }
      >
        {[...dice, ...Array<number>(Math.max(0, left)).fill(0)].map((face, index) => (
          <Die key={index} face={face} counts={face > 0} />
        ))}
      </span>
    </CommandForm>
  );
}

type EnterProps = Omit<Props, "submit"> & { button?: string; class?: string };

/** A button that lets a GM type in dice that were rolled on the table. */
export function EnterDice({ button = tr("Real dice"), class: look, ...dice }: EnterProps) {
  return (
    <Opener class={look} title={tr("Enter real dice")} button={button}>
      <RealDice {...dice} submit={tr("Roll these")} />
    </Opener>
  );
}

/** Real dice for an action. `count` defaults to its pool. */
export function RealRoll({ action, ...rest }: { action: Action; count?: number; class?: string }) {
  return <EnterDice count={action.pool} {...rest} command={(dice) => rollCommand(action, dice)} />;
}

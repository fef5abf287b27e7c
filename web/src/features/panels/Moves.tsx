import { type Command, type Move, useClient, usePreview, useStored } from "../../connection";
import { Button, Card, CommandButton, Opener } from "../../widgets";
import { CommandForm } from "../../widgets/forms";
import { useSlot } from "../control/RequestCard";
import { type Answer, type Ask, AskField, answerTo, asFields } from "./asks";
import { PanelBody, Whose } from "./PanelBody";
import { movesFor, type Panel } from "./panels";

/** The first is the main one, if the panel is waiting for somebody. */
export function Moves({ of: panel }: { of: Panel }) {
  const { request, taken, first } = useSlot();
  const client = useClient();
  const { me, game } = client;
  const gm = me.role === "gm";
  return movesFor(client, panel).map((move, index) => {
    const asks = move.asks.filter(({ sort }) => gm || sort !== "dice");
    const may =
      gm || (me.status === "playing" && (game.status === "running" || move.while_stopped));
    const look = {
      class: index === 0 && (request || panel.tone === "calling") ? "primary" : "",
      off: !may || taken,
    };
    // Keyed by its command, so that an open form stays with its move when others come and go.
    const key = `${panel.id} ${move.label} ${JSON.stringify(move.command)}`;
    if (!asks.length) {
      const hotkey = first && index === 0 ? "A" : undefined;
      return (
        <CommandButton key={key} {...look} hotkey={hotkey} command={move.command as Command}>
          {move.label}
        </CommandButton>
      );
    }
    return !look.off ? (
      <Opener key={key} class={look.class} title={move.label}>
        <MoveForm panel={panel} move={move} asks={asks} draft={`move ${key}`} />
      </Opener>
    ) : (
      <Button key={key} {...look} onClick={() => undefined}>
        {move.label}
      </Button>
    );
  });
}

function MoveForm(props: { panel: Panel; move: Move; asks: Ask[]; draft: string }) {
  const { panel, move, asks, draft } = props;
  const [typed, setTyped] = useStored<Record<string, Answer>>(draft, {});
  const answers = asks.map((ask) => [ask.field, answerTo(ask, typed[ask.field])] as const);
  const ready = answers.every(([, answer]) => answer !== null);
  const command = ready ? ({ ...move.command, ...asFields(answers) } as Command) : null;
  const preview = usePreview(command, panel);
  // A preview that holds no records has stopped short of the dice, and says what they may bring.
  const foreseen = preview?.ok && !preview.records.length ? preview.lines.join(" ") : "";
  return (
    <CommandForm
      command={command}
      draft={draft}
      submit={move.label}
      note={
        <p class={`move-foreseen ${preview?.ok === false ? "danger" : "muted"}`} aria-live="polite">
          {preview?.ok === false ? preview.error.message : foreseen}
        </p>
      }
    >
      {panel.place === "queue" && <Reminder of={panel} />}
      {asks.map((ask) => (
        <AskField
          key={ask.field}
          ask={ask}
          own={panel.faction}
          typed={typed[ask.field]}
          onChange={(answer) => setTyped({ ...typed, [ask.field]: answer })}
        />
      ))}
    </CommandForm>
  );
}

/** A form covers the queue, and a GM must still see what they are ruling on. */
function Reminder({ of: panel }: { of: Panel }) {
  return (
    <Card tone="quiet" kicker={panel.faction && <Whose of={panel} />} title={panel.title}>
      <PanelBody of={panel} />
    </Card>
  );
}

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../widgets/buttons";
import { Dialog } from "../../widgets/Dialog";
import { Flag } from "../../widgets/Emblem";
import { Select } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import type { Game } from "../game";
import type { Placed, Plan, Say } from "./shapes";
import { placeOf, sideOptions, sidesOf } from "./words";

const CHANGES = { new: "New", moved: "Moved", renamed: "Renamed", none: "" };

interface Props {
  game: Game;
  plan: Plan;
  onSay: (person: number, say: Say) => void;
}

export function Placings({ game, plan, onSay }: Props) {
  const [moving, setMoving] = useState<number>();
  const isUpdate = plan.people.some(({ was }) => was);
  const everyone = plan.people.map((placed, at) => ({ ...placed, at }));
  const within = (faction: string | null) => everyone.filter((each) => each.faction === faction);
  const list = (faction: string | null) => (
    <ul class="list">
      {within(faction).map((each) => (
        <li key={each.at}>
          <span class="grow">
            <bdi>{each.name}</bdi>{" "}
            {isUpdate && CHANGES[each.change] && (
              <span class="chip lamp">{CHANGES[each.change]}</span>
            )}
            {each.part && <small>as {each.part}</small>}
            {each.was && each.change === "moved" && <small>was {placeOf(game, each.was)}</small>}
            {each.was && each.was.name !== each.name && <small>was {each.was.name}</small>}
          </span>
          <Button
            class="plain small"
            label={`Move ${each.name}`}
            onClick={() => setMoving(each.at)}
          >
            Move…
          </Button>
        </li>
      ))}
    </ul>
  );
  const mover = moving === undefined ? undefined : everyone[moving];
  const heading = useRef<HTMLHeadingElement>(null);
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        Who sits where
      </h3>
      <div class="tiles folding">
        {sidesOf(game).map((side) => {
          const crews = game.factions.filter(({ banner }) => banner === side.id);
          const size = [side, ...crews].flatMap(({ id }) => within(id)).length;
          return (
            <Group key={side.id} title={<Flag of={side} />} size={size}>
              {!crews.length && list(side.id)}
              {crews.map((crew) => (
                <details
                  key={crew.id}
                  class="crew-seats"
                  open={isUpdate && within(crew.id).some(({ change }) => change !== "none")}
                >
                  <summary>
                    <bdi>{crew.name}</bdi>{" "}
                    <small>{counted(within(crew.id).length, "person", "people")}</small>
                  </summary>
                  {list(crew.id)}
                </details>
              ))}
            </Group>
          );
        })}
        <Group title="GMs" size={within(null).length}>
          {list(null)}
        </Group>
      </div>
      {mover && (
        <Dialog title={`Move ${mover.name}`} onClose={() => setMoving(undefined)}>
          <Move
            game={game}
            placed={mover}
            onSay={(say) => {
              onSay(mover.at, say);
              setMoving(undefined);
              // Their button is about to go, and would take the keyboard's place with it.
              setTimeout(() => heading.current?.focus({ preventScroll: true }));
            }}
          />
        </Dialog>
      )}
    </>
  );
}

function Group(props: { title: ComponentChildren; size: number; children: ComponentChildren }) {
  return (
    <div class="card roster-side">
      <div class="section-head">
        <h4>{props.title}</h4>
        <span class="muted">{counted(props.size, "person", "people")}</span>
      </div>
      {props.size ? <div>{props.children}</div> : <p class="muted">Nobody from this sheet.</p>}
    </div>
  );
}

function Move({ game, placed, onSay }: { game: Game; placed: Placed; onSay: (say: Say) => void }) {
  const [to, setTo] = useState(placed.faction ?? "");
  const move = () =>
    onSay(to ? { move_to: to, as_role: "player" } : { move_to: undefined, as_role: "gm" });
  return (
    <>
      <Select
        label="To"
        options={[...sideOptions(game), ["", "The GMs, who see every secret"]]}
        value={to}
        onChange={setTo}
      />
      <Button class="primary" off={to === (placed.faction ?? "")} onClick={move}>
        Move them
      </Button>
      <Button onClick={() => onSay({ seated: false })}>Leave them out</Button>
    </>
  );
}

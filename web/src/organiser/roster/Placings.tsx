import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { tr, trc } from "../../i18n";
import { Button, Dialog, Flag } from "../../widgets";
import { Select } from "../../widgets/fields";
import { crewsOf, sidesOf, useGamePage } from "../game";
import { CrewDetails } from "../widgets";
import { asPart, peopleCount } from "../words";
import type { Placed } from "./protocol";
import type { Override, Planning } from "./usePlanning";
import { placeOf, sideOptions } from "./words";

const CHANGES = { new: tr("New"), moved: tr("Moved"), renamed: tr("Renamed"), none: "" };

export function Placings({ game, plan, people, override }: Planning) {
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
            {each.part && <small>{asPart(each.part)}</small>}
            {each.was && each.change === "moved" && (
              <small>{tr("was {before}", { before: placeOf(game, each.was) })}</small>
            )}
            {each.was && each.was.name !== each.name && (
              <small>{tr("was {before}", { before: each.was.name })}</small>
            )}
          </span>
          <Button class="plain small" about={each.name} onClick={() => setMoving(each.at)}>
            {tr("Move…")}
          </Button>
        </li>
      ))}
    </ul>
  );
  const mover = moving === undefined ? undefined : everyone[moving];
  const heading = useRef<HTMLHeadingElement>(null);
  const move = (decision: Override) => {
    override(mover && people[mover.at], decision);
    setMoving(undefined);
    // Their button is about to be removed, and the keyboard's focus would be lost with it.
    setTimeout(() => heading.current?.focus({ preventScroll: true }));
  };
  return (
    <>
      <h3 ref={heading} tabIndex={-1}>
        {tr("Who sits where")}
      </h3>
      <div class="tiles folding">
        {sidesOf(game).map((side) => {
          const crews = crewsOf(game, side.id);
          const size = [side, ...crews].flatMap(({ id }) => within(id)).length;
          return (
            <Group key={side.id} title={<Flag of={side} />} size={size}>
              {!crews.length && list(side.id)}
              {crews.map((crew) => (
                <CrewDetails
                  key={crew.id}
                  name={crew.name}
                  note={peopleCount(within(crew.id).length)}
                  open={isUpdate && within(crew.id).some(({ change }) => change !== "none")}
                >
                  {list(crew.id)}
                </CrewDetails>
              ))}
            </Group>
          );
        })}
        <Group title={tr("GMs")} size={within(null).length}>
          {list(null)}
        </Group>
      </div>
      {mover && (
        <Dialog
          title={tr("Move {name}", { name: mover.name })}
          onClose={() => setMoving(undefined)}
        >
          <Move placed={mover} onMove={move} />
        </Dialog>
      )}
    </>
  );
}

function Group(props: { title: ComponentChildren; size: number; children: ComponentChildren }) {
  return (
    <div class="card">
      <div class="section-head">
        <h4>{props.title}</h4>
        <span class="muted">{peopleCount(props.size)}</span>
      </div>
      {props.size ? (
        <div>{props.children}</div>
      ) : (
        <p class="muted">{tr("Nobody from this sheet.")}</p>
      )}
    </div>
  );
}

function Move({ placed, onMove }: { placed: Placed; onMove: (decision: Override) => void }) {
  const { game } = useGamePage();
  const [to, setTo] = useState(placed.faction ?? "");
  const move = () =>
    onMove(to ? { move_to: to, as_role: "player" } : { move_to: undefined, as_role: "gm" });
  return (
    <>
      <Select
        label={trc("where someone moves", "To")}
        options={[...sideOptions(game), ["", tr("The GMs, who see every secret")]]}
        value={to}
        onChange={setTo}
      />
      <Button class="primary" off={to === (placed.faction ?? "")} onClick={move}>
        {tr("Move them")}
      </Button>
      <Button onClick={() => onMove({ seated: false })}>{tr("Leave them out")}</Button>
    </>
  );
}

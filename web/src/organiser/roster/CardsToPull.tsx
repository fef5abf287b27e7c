import { useGamePage } from "../game";
import type { CardChange } from "./protocol";
import { placeOf } from "./words";

/** The printed cards that the import changes, each named by what is printed on it. */
export function CardsToPull({ cards }: { cards: CardChange[] }) {
  const { game } = useGamePage();
  const group = (stopping: boolean, title: string) => {
    const some = cards.filter(({ stops }) => stops === stopping);
    return (
      some.length > 0 && (
        <div class={stopping ? "warning stack tight" : "stack tight"}>
          <h4>{title}</h4>
          <ul class="roster-changes roster-cards">
            {some.map(({ seat, opened }) => (
              <li key={seat.id}>
                <bdi>{seat.name}</bdi> ({placeOf(game, seat)})
                {opened && ", which has been opened on a phone"}
              </li>
            ))}
          </ul>
        </div>
      )
    );
  };
  return (
    <>
      {group(true, "These cards will stop working. Pull them from the pile:")}
      {group(false, "These will still work, but read wrongly. Swap them for new prints:")}
    </>
  );
}

import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { creditOf, published } from "./articles";

const EARLIER = 2;
/** About as much as can be read from the back of the room. */
const LONGEST = 360;

export function excerptOf(text: string, longest = LONGEST): string {
  const characters = [...text.replace(/\s+/g, " ")];
  if (characters.length <= longest) return characters.join("");
  return `${characters
    .slice(0, longest)
    .join("")
    .replace(/ \S{0,20}$/, "")}…`;
}

/** The newspaper on the projector: the newest article, over the headlines before it. */
export function FrontPage() {
  const [newest, ...earlier] = published(useClient().records);
  if (!newest) return <p class="muted">{tr("The newspaper has published nothing yet.")}</p>;
  return (
    <div class="stack">
      <h2 class="invitation" dir="auto">
        {newest.headline}
      </h2>
      <p class="muted small">{creditOf(newest)}</p>
      <p dir="auto">{excerptOf(newest.text)}</p>
      <ul class="wall-list muted">
        {earlier.slice(0, EARLIER).map(({ id, headline }) => (
          <li key={id} dir="auto">
            {headline}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function WallHeadline() {
  const [newest] = published(useClient().records);
  return newest ? (
    <p class="grow">
      <span class="muted">{tr("In the newspaper:")}</span> <bdi>{newest.headline}</bdi>
    </p>
  ) : null;
}

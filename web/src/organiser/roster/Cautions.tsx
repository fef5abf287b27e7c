import { Icon } from "../../widgets";

/** Things to look at, none of which stops an import. */
export function Cautions({ of }: { of: string[] }) {
  return of.length ? (
    <ul class="roster-cautions">
      {of.map((caution) => (
        <li key={caution}>
          <Icon name="warning" />
          <span>{caution}</span>
        </li>
      ))}
    </ul>
  ) : null;
}

/** The cast list, which is fetched a page at a time since it grows with the game. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useClient, useFetch } from "../../connection";
import { tr } from "../../i18n";
import { Button, dotted, ErrorNote } from "../../widgets";
import { NameField } from "../../widgets/fields";
import { useForm } from "../../widgets/forms";
import { FactionFlag } from "../factions/FactionFlag";
import type { CastMember, CastPage } from "./protocol";
import "./cast.css";

const TYPING_MS = 250;
const RETRY_MS = 3_000;

interface Props {
  /** Draws the inside of a list item. */
  row: (member: CastMember) => ComponentChildren;
  /** The seats to leave out. */
  except?: string[];
}

/** As other factions know a player: by their character. */
export function knownAs({ part, name }: { part: string | null; name: string }): string {
  return part ?? name;
}

export function CastSearch({ label, ...list }: Props & { label: string }) {
  const [{ search }, field] = useForm({ search: "" });
  return (
    <div class="stack cast-search">
      <NameField
        verbatim
        label={label}
        hint={tr("Name, role, faction or group")}
        {...field("search")}
      />
      <CastList {...list} query={{ search: search.trim() }} none={tr("Nobody fits that.")} />
    </div>
  );
}

/** One page, and then the next if it is asked for. */
export function CastList(props: Props & { query: Record<string, string>; none?: string }) {
  const { query, row, except = [], none } = props;
  const client = useClient();
  const { data, error } = useFetch<CastPage>(client.pathFor("/cast", query), {
    seat: client.card,
    version: client.views,
    retryMs: RETRY_MS,
    debounceMs: query.search ? TYPING_MS : 0,
  });
  const asked = JSON.stringify(query);
  const [extended, setExtended] = useState<string>();
  if (error) return <ErrorNote text={error} />;
  if (!data) return <p class="empty">{tr("Looking…")}</p>;
  const members = data.members.filter(({ seat }) => !except.includes(seat));
  return (
    <>
      {members.length > 0 && (
        <ul class="list cast">
          {members.map((member) => (
            <li key={member.seat}>{row(member)}</li>
          ))}
        </ul>
      )}
      {data.next === null ? (
        !members.length &&
        none && (
          <p class="empty" role="status">
            {none}
          </p>
        )
      ) : extended === asked ? (
        <CastList {...props} none="" query={{ ...query, start: `${data.next}` }} />
      ) : (
        <Button onClick={() => setExtended(asked)}>{tr("More people")}</Button>
      )}
    </>
  );
}

export function Person({ member }: { member: CastMember }) {
  const { part, name, faction, groups } = member;
  return (
    <span class="grow person">
      <strong>
        <bdi>{knownAs(member)}</bdi>
      </strong>
      {member.public && <span dir="auto">{member.public}</span>}
      <small class="muted">
        <FactionFlag id={faction} />{" "}
        <bdi>{dotted(...groups, part && part !== name && tr("played by {name}", { name }))}</bdi>
      </small>
    </span>
  );
}

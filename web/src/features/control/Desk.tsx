import { useState } from "preact/hooks";
import { useClient } from "../../connection";
import { rich, tr } from "../../i18n";
import { Button, Flag, Opener } from "../../widgets";
import { CommandForm } from "../../widgets/forms";
import { otherGms, useDesk } from "./requests";

/** Picks the factions that this GM looks after, and filters the console by them. */
export function Desk() {
  const { records, seat } = useClient();
  const { factions, filtered, setFiltered } = useDesk();
  if (!otherGms(records, seat).length) return null;
  return (
    <>
      {factions.length > 0 && (
        <Button class="small" pressed={filtered} onClick={() => setFiltered(!filtered)}>
          {tr("Only mine")}
        </Button>
      )}
      <Opener
        wide
        class="plain small"
        title={tr("The factions that you look after")}
        button={tr("My factions…")}
      >
        <DeskForm />
      </Opener>
    </>
  );
}

function DeskForm() {
  const { records, seat } = useClient();
  const desk = useDesk();
  const [picked, setPicked] = useState(desk.factions);
  const toggle = (ids: string[]) => {
    const rest = picked.filter((id) => !ids.includes(id));
    setPicked(ids.every((id) => picked.includes(id)) ? rest : [...rest, ...ids]);
  };
  const factions = records.all("faction");
  const gmsOf = (faction: string) =>
    otherGms(records, seat)
      .filter((gm) => records.get("desk", gm.id)?.factions.includes(faction))
      .map((gm) => gm.name);
  const done = () => desk.setFiltered(picked.length > 0);
  return (
    <CommandForm command={{ type: "desk.set", factions: picked }} submit={tr("Save")} onDone={done}>
      <p class="muted">
        {tr(
          "Calls, walk-ins, whatever is handed to you, and any faction that no GM has picked still reach your queue.",
        )}
      </p>
      <div class="row">
        {records.all("banner").map((banner) => (
          <Button
            key={banner.id}
            class="small"
            onClick={() =>
              toggle(factions.flatMap((each) => (each.banner === banner.id ? each.id : [])))
            }
          >
            {rich("All of {banner}", { banner: <Flag of={banner} /> })}
          </Button>
        ))}
      </div>
      <div class="picks">
        {factions.map((faction) => (
          <Button
            key={faction.id}
            pressed={picked.includes(faction.id)}
            onClick={() => toggle([faction.id])}
          >
            <span>
              <Flag of={faction} /> <small>{gmsOf(faction.id).join(", ")}</small>
            </span>
          </Button>
        ))}
      </div>
    </CommandForm>
  );
}

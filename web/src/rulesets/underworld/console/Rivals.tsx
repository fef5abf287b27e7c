import { type Kinds, useClient } from "../../../connection";
import { listed, tr } from "../../../i18n";
import { Flag, ListItem, labelled, Opener } from "../../../widgets";
import { NameField, Select, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { ATTITUDES } from "../terms";

type Attitude = keyof typeof ATTITUDES;
type Other = Pick<Kinds["rival"], "id" | "name"> & { attitude?: Attitude };

export function RivalsDrawer() {
  const { records } = useClient();
  const wars = (rival: string) => {
    const ties = records.all("tie", { other: rival, attitude: "war" });
    const crews = ties.map(({ faction }) => records.nameOf("faction", faction)).join(", ");
    return crews && <span class="chip danger">{labelled(ATTITUDES.war, crews)}</span>;
  };
  return (
    <>
      <ul class="list">
        {records.all("rival").map((rival) => (
          <ListItem key={rival.id} title={rival.name} beside={wars(rival.id)} note={rival.text}>
            <Opener class="small" title={rival.name} verb={tr("Ties…")}>
              <ul class="list">
                {records.all("faction").map((crew) => (
                  <ListItem key={crew.id} title={<Flag of={crew} />}>
                    <Tie crew={crew} other={rival} />
                  </ListItem>
                ))}
              </ul>
            </Opener>
          </ListItem>
        ))}
      </ul>
      <Opener title={tr("Add a rival")}>
        <AddRival />
      </Opener>
    </>
  );
}

/** How one crew stands with every rival and every other crew. */
export function Ties({ crew }: { crew: Kinds["faction"] }) {
  const { records } = useClient();
  const tied = records
    .all("tie", { faction: crew.id })
    .map(({ other: id, name }) => ({ id, name }));
  const known: Other[] = [...records.all("rival"), ...records.all("faction"), ...tied];
  const isFirst = (other: Other) => known.find(({ id }) => id === other.id) === other;
  const others = known.filter((other) => other.id !== crew.id && isFirst(other));
  return (
    <ul class="list">
      {others.map((other) => (
        <ListItem key={other.id} title={other.name}>
          <Tie crew={crew} other={other} />
        </ListItem>
      ))}
    </ul>
  );
}

function Tie({ crew, other }: { crew: Kinds["faction"]; other: Other }) {
  const { records, send } = useClient();
  const set = { type: "tie.set", faction: crew.id, other: other.id } as const;
  const tie = records.get("tie", `${crew.id} ${other.id}`);
  return (
    <Select
      bare
      label={listed([crew.name, other.name])}
      options={Object.entries(ATTITUDES)}
      value={tie?.attitude ?? other.attitude ?? "neutral"}
      onChange={(to) => send({ ...set, attitude: to as Attitude })}
    />
  );
}

function AddRival() {
  const [{ name, text }, field] = useForm({ name: "", text: "" });
  return (
    <CommandForm command={name.trim() && { type: "rival.add", name, text }} submit={tr("Add it")}>
      <NameField label={tr("Name")} {...field("name")} />
      <TextField long label={tr("What everyone knows of it")} {...field("text")} />
    </CommandForm>
  );
}

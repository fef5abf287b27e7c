import { useClient } from "../../../connection";
import { Briefing } from "../../../features/factions/Brief";
import { Teammates } from "../../../features/seats/Teammates";
import { rich, tr, trn } from "../../../i18n";
import { Flag, ListItem, ListSection, labelled, Section } from "../../../widgets";
import { Goods, Mark } from "../marks";
import { SEVERITIES } from "../terms";

export function FactionPage({ faction }: { faction: string }) {
  const { records } = useClient();
  const [stock, left] = [records.get("stock", faction), records.get("allowance", faction)];
  return (
    <>
      <Briefing />
      {stock && left && (
        <Section title={tr("Our means")}>
          <p>
            {rich("Income each round: {goods}", {
              goods: <Goods goods={stock.income} none={tr("nothing")} />,
            })}
          </p>
          <p>
            {tr("Left this round: {actions}, {assists}, {flashbacks}", {
              actions: trn("{count} action", "{count} actions", Math.max(0, left.actions)),
              assists: trn("{count} assist", "{count} assists", Math.max(0, left.assists)),
              flashbacks: trn(
                "{count} flashback",
                "{count} flashbacks",
                Math.max(0, left.flashbacks),
              ),
            })}
          </p>
          {records.all("note").map((note) => (
            <p key={note.id} class="danger">
              {labelled(SEVERITIES[note.severity], note.text)}
            </p>
          ))}
        </Section>
      )}
      <Section title={tr("Our people")}>
        <Teammates />
      </Section>
      <ListSection title={tr("Contempt")}>
        {records.all("faction").map((each) => (
          <ListItem key={each.id} title={<Flag of={each} />}>
            <b>
              <Mark of="contempt" /> {each.contempt}
            </b>
          </ListItem>
        ))}
      </ListSection>
    </>
  );
}

import { useClient } from "../../../connection";
import { Briefing } from "../../../features/factions/Brief";
import { Teammates } from "../../../features/seats/Teammates";
import { counted, Flag, ListItem, ListSection, Section, titled } from "../../../widgets";
import { Goods, Mark } from "../marks";

export function FactionPage({ faction }: { faction: string }) {
  const { records } = useClient();
  const [stock, left] = [records.get("stock", faction), records.get("allowance", faction)];
  return (
    <>
      <Briefing />
      {stock && left && (
        <Section title="Our means">
          <p>
            Income each round: <Goods goods={stock.income} none="nothing" />
          </p>
          <p>
            Left this round: {counted(Math.max(0, left.actions), "action")},{" "}
            {counted(Math.max(0, left.assists), "assist")},{" "}
            {counted(Math.max(0, left.flashbacks), "flashback")}
          </p>
          {records.all("note").map((note) => (
            <p key={note.id} class="danger">
              {titled(note.severity)}: {note.text}
            </p>
          ))}
        </Section>
      )}
      <Section title="Our people">
        <Teammates />
      </Section>
      <ListSection title="Contempt">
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

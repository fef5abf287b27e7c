import { useClient } from "../../../connection";
import { mapPage } from "../../../features/map/mapTab";
import { usePalette } from "../../../features/panels/palette";
import { owesABallot, VoteButton, voteAtHand } from "../../../features/votes/VoteCard";
import { tr } from "../../../i18n";
import { PhonePages } from "../../../phone/PhonePages";
import { Button, Lazy, useOpenDialog } from "../../../widgets";
import { isForASecretGroup } from "../terms";
import { type Agenda, IN_PRIVATE, useAgenda } from "./agenda";
import { ACTIONS, Dialogs } from "./Dialogs";

import { Gauges } from "./Gauges";
import { loadFaction, loadRules, loadSites } from "./lazy";
import { Now } from "./Now";

export default function Phone() {
  usePalette();
  const agenda = useAgenda();
  return (
    <PhonePages
      attention={agenda}
      gauges={<Gauges />}
      thumb={agenda.canAct && agenda.page === "Now" && <Thumb agenda={agenda} />}
      now={<Now agenda={agenda} />}
      pages={[
        ...mapPage(useClient().records, loadSites, { agenda }),
        {
          id: "Faction",
          name: tr("Faction"),
          icon: "people",
          content: <Lazy quiet key="faction" load={loadFaction} />,
        },
        {
          id: "Rules",
          name: tr("Rules"),
          icon: "sheet",
          content: <Lazy quiet key="rules" load={loadRules} />,
          load: loadRules,
        },
      ]}
    >
      <Dialogs agenda={agenda} />
    </PhonePages>
  );
}

/** The one thing to do now. */
function Thumb({ agenda }: { agenda: Agenda }) {
  const client = useClient();
  const [, setDialog] = useOpenDialog();
  const vote = voteAtHand(client);
  // A secret group's action brings up no button, which an onlooker would notice.
  const ready = [...(agenda.choices ?? []), ...agenda.secretChoices].some(
    ({ id, why_not }) => !why_not && !isForASecretGroup(client.records, id),
  );
  if (vote && (!ready || owesABallot(client, vote))) return <VoteButton vote={vote} />;
  return ready ? (
    <Button
      class="primary"
      onClick={() => setDialog(agenda.choices?.length ? ACTIONS : IN_PRIVATE)}
    >
      {tr("Take an action")}
    </Button>
  ) : null;
}

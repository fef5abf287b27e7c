import { MEETING, type Meeting, meetingOf, useClient, useStored } from "../../connection";
import { tr } from "../../i18n";
import { Button, Icon, Lazy } from "../../widgets";

const load = () => import("./FaceToFace");

export function MeetingDialog() {
  return useClient().records.one("in_person") ? <Lazy quiet load={load} /> : null;
}

export function MeetButton() {
  const client = useClient();
  const [, setWanted] = useStored<Meeting | undefined>(MEETING, undefined);
  return client.records.one("in_person") ? (
    <Button onClick={() => setWanted({ after: meetingOf(client) })}>
      <Icon name="phone" /> {tr("Meet another phone")}
    </Button>
  ) : null;
}

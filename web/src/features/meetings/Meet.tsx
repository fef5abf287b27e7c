import { useClient, useStored } from "../../connection/hooks";
import { MEETING, type Meeting, meetingOf } from "../../connection/meeting";
import { Button } from "../../widgets/buttons";
import { Icon } from "../../widgets/Icon";
import { Lazy } from "../../widgets/Lazy";

const load = () => import("./FaceToFace");

export function MeetingDialog() {
  return useClient().records.one("in_person") ? <Lazy quiet load={load} /> : null;
}

export function MeetButton() {
  const client = useClient();
  const [, setWanted] = useStored<Meeting | undefined>(MEETING, undefined);
  return client.records.one("in_person") ? (
    <Button onClick={() => setWanted({ after: meetingOf(client) })}>
      <Icon name="phone" /> Meet another phone
    </Button>
  ) : null;
}

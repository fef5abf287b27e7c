import { useEffect } from "preact/hooks";
import { MEETING, type Meeting, meetingOf, useClient, useNow, useStored } from "../../connection";
import { rich, tr } from "../../i18n";
import { Button, CommandButton, Dialog, TimeLeft } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { CommandForm, useForm } from "../../widgets/forms";
import { useScanned } from "../props/scanned";
import "./meetings.css";

/** Leads two phones to meet, and then sends the command that was waiting for it. */
export default function FaceToFace() {
  const client = useClient();
  const [wanted, setWanted] = useStored<Meeting | undefined>(MEETING, undefined);
  const [scanned, clearScanned] = useScanned("meet");
  const met = client.records.get("face_to_face", client.seat);
  const hasMet = wanted && met && meetingOf(client) !== wanted.after;

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each scan
  useEffect(() => {
    if (!scanned) return;
    clearScanned();
    setWanted(wanted ?? { after: meetingOf(client) });
    void client.send({ type: "meeting.join", digits: scanned });
  }, [scanned]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each meeting
  useEffect(() => {
    if (!hasMet || !wanted.command) return;
    setWanted(undefined);
    void client.send(wanted.command, undefined, wanted.id);
  }, [hasMet]);

  if (!wanted || (hasMet && wanted.command)) return null;
  const close = () => setWanted(undefined);
  return (
    <Dialog title={tr("Face to face")} onClose={close}>
      {hasMet ? (
        <>
          <p role="status">{rich("You have met <b>{name}</b>.", { name: met.name })}</p>
          <p class="muted">
            {rich("You can deal with each other for {time}.", { time: <TimeLeft of={met} /> })}
          </p>
          <Button class="primary" onClick={close}>
            {tr("Done")}
          </Button>
        </>
      ) : (
        <>
          <p>
            {wanted.why ?? tr("Two phones meet before an assist, a trade or a gift.")}{" "}
            {tr("If a phone is dead, ask a GM.")}
          </p>
          <OwnDigits />
          <TheirDigits />
        </>
      )}
    </Dialog>
  );
}

/** Digits with less time than this left are replaced as the dialog opens. */
const ENOUGH_MS = 30_000;

function OwnDigits() {
  const client = useClient();
  const code = client.records.get("meeting_code", client.seat);
  const left = (code?.ends_at ?? 0) - useNow(1_000);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, as the dialog opens
  useEffect(() => {
    if (left < ENOUGH_MS) client.sendSilently({ type: "meeting.show" });
  }, []);
  const query = new URLSearchParams({ seat: client.seat });
  return (
    <div class="line meeting-code">
      {code && left > 0 ? (
        <>
          <img
            src={`/api/v1/meetings/${code.digits}/qr.svg?${query}`}
            alt={tr("A QR of your digits")}
          />
          <p>
            <span class="printed">{code.digits}</span>
            <small class="muted">
              {tr("They scan it with their camera, or type it under “Meet another phone”.")}{" "}
              <TimeLeft of={code} />
            </small>
          </p>
        </>
      ) : (
        <CommandButton command={{ type: "meeting.show" }}>{tr("Show my digits")}</CommandButton>
      )}
    </div>
  );
}

function TheirDigits() {
  const [{ digits }, field] = useForm({ digits: "" });
  return (
    <CommandForm
      staysOpen
      command={digits.trim() && { type: "meeting.join", digits }}
      submit={tr("Meet")}
    >
      <TextField label={tr("Or type theirs")} inputMode="numeric" most={10} {...field("digits")} />
    </CommandForm>
  );
}

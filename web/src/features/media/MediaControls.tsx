import { useClient, useStored } from "../../connection/hooks";
import type { Command } from "../../connection/protocol";
import type { Records } from "../../connection/records";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Section } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { Choice, Select, TextField, Toggle } from "../../widgets/fields";
import { loopOf } from "./music";
import { usePicture } from "./Picture";
import { Uploads, type Wanted } from "./Uploads";

const VOLUME_STEP = 10;

export function MediaControls() {
  const { records, seat } = useClient();
  const [latest, picture] = [records.all("music").pop(), usePicture()];
  const music = loopOf(records) ?? latest;
  const uploadOf = (file: string | null | undefined) =>
    records.all("upload").find((upload) => upload.file === file);
  const track = uploadOf(music?.file);
  const louder = (by: number): Command => ({
    type: "music.play",
    sound: track?.id,
    volume: Math.max(0, Math.min(100, (music?.volume ?? 0) + by)),
    loop: music?.loop,
    fade_seconds: 0.5,
  });
  return (
    <Section title="On the projector">
      {music?.file && (
        <div class="row small">
          <span class="grow">
            ♪ {track?.title ?? "A removed track"}, {music.volume}%,{" "}
            {music.loop ? "looping" : "once"}
          </span>
          {track && (
            <>
              <CommandButton
                label="Quieter"
                off={music.volume === 0}
                command={louder(-VOLUME_STEP)}
              >
                −
              </CommandButton>
              <CommandButton
                label="Louder"
                off={music.volume === 100}
                command={louder(VOLUME_STEP)}
              >
                +
              </CommandButton>
            </>
          )}
          <CommandButton command={{ type: "music.play", fade_seconds: 3 }}>Fade out</CommandButton>
        </div>
      )}
      {picture && (
        <div class="row small">
          <span class="grow">{uploadOf(picture.file)?.title ?? picture.caption}</span>
          <CommandButton command={{ type: "picture.show" }}>Take down</CommandButton>
        </div>
      )}
      <div class="row fill small">
        <Opener title="Play music" button="Music…">
          {(close) => <CueMusic close={close} />}
        </Opener>
        <Opener title="Show a picture" button="Picture…">
          {(close) => <CuePicture close={close} />}
        </Opener>
        <Opener title="Pictures and music" button="Uploads…">
          {() => <Uploads uploads={records.all("upload")} wanted={wanted(records)} as={{ seat }} />}
        </Opener>
      </div>
    </Section>
  );
}

function wanted(records: Records): Wanted[] {
  const image = records.one("map")?.image;
  return [
    ...(image ? [{ name: image, medium: "image" as const, by: "The map" }] : []),
    ...records
      .all("scene")
      .flatMap(({ name, wants }) => wants.map((each) => ({ ...each, by: name }))),
  ];
}

function useUploads(medium: "image" | "audio"): [string, string][] {
  const uploads = useClient().records.all("upload");
  return uploads.filter((each) => each.medium === medium).map(({ id, title }) => [id, title]);
}

function CueMusic({ close }: { close: () => void }) {
  const tracks = useUploads("audio");
  const [cue, setCue] = useStored("music", { sound: "", volume: 80, loop: true, fade_seconds: 3 });
  const change = (fields: Partial<typeof cue>) => setCue({ ...cue, ...fields });
  const [sound] = tracks.find(([id]) => id === cue.sound) ?? tracks[0] ?? [];
  if (!sound) return <p class="empty">No music has been uploaded yet.</p>;
  return (
    <CommandForm command={{ type: "music.play", ...cue, sound }} submit="Play" onDone={close}>
      <Select
        label="Track"
        options={tracks}
        value={sound}
        onChange={(to) => change({ sound: to })}
      />
      <Choice
        label="Volume"
        options={[20, 40, 60, 80, 100]}
        show={(each) => `${each}%`}
        value={cue.volume}
        onChange={(volume) => change({ volume })}
      />
      <Choice
        label="Fade in"
        options={[0, 3, 10]}
        show={(each) => (each ? `${each} s` : "None")}
        value={cue.fade_seconds}
        onChange={(seconds) => change({ fade_seconds: seconds })}
      />
      <Toggle label="Loop" value={cue.loop} onChange={(loop) => change({ loop })} />
    </CommandForm>
  );
}

function CuePicture({ close }: { close: () => void }) {
  const pictures = useUploads("image");
  const [cue, setCue] = useStored("picture", { image: "", caption: "", seconds: 20 });
  const change = (fields: Partial<typeof cue>) => setCue({ ...cue, ...fields });
  const { image, caption, seconds } = cue;
  return (
    <CommandForm
      command={
        image || caption.trim()
          ? { type: "picture.show", image: image || null, caption, seconds: seconds || null }
          : null
      }
      submit="Show it"
      draft="picture"
      onDone={close}
    >
      <Select
        label="Picture"
        options={[["", "None: words alone"], ...pictures]}
        value={image}
        onChange={(to) => change({ image: to })}
      />
      <TextField label="Caption" value={caption} onChange={(to) => change({ caption: to })} />
      <Choice
        label="For"
        options={[20, 60, 0]}
        show={(each) => (each ? `${each} s` : "Until taken down")}
        value={seconds}
        onChange={(to) => change({ seconds: to })}
      />
    </CommandForm>
  );
}

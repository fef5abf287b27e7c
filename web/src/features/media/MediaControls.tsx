import { type Command, type Records, useClient } from "../../connection";
import { CommandButton, Opener, Section, StepButtons } from "../../widgets";
import { Choice, Select, TextField, Toggle } from "../../widgets/fields";
import { CommandForm, useStoredForm } from "../../widgets/forms";
import { loopOf } from "./music";
import { usePicture } from "./Picture";
import { Uploads, type Wanted } from "./Uploads";

const VOLUME_STEP = 10;
const USUAL_MUSIC = { sound: "", volume: 80, loop: true, fade_seconds: 3 };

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
    volume: Math.max(0, Math.min(100, (music?.volume ?? 0) + by * VOLUME_STEP)),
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
            <StepButtons
              down="Quieter"
              up="Louder"
              command={louder}
              look={(by) => ({ off: music.volume === (by < 0 ? 0 : 100) })}
            />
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
          <MusicForm />
        </Opener>
        <Opener title="Show a picture" button="Picture…">
          <PictureForm />
        </Opener>
        <Opener title="Pictures and music" button="Uploads…">
          <Uploads uploads={records.all("upload")} wanted={wanted(records)} as={{ seat }} />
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

function MusicForm() {
  const tracks = useUploads("audio");
  const [draft, field] = useStoredForm("music", USUAL_MUSIC);
  const [sound] = tracks.find(([id]) => id === draft.sound) ?? tracks[0] ?? [];
  if (!sound) return <p class="empty">No music has been uploaded yet.</p>;
  return (
    <CommandForm command={{ type: "music.play", ...draft, sound }} submit="Play">
      <Select label="Track" options={tracks} {...field("sound")} value={sound} />
      <Choice
        label="Volume"
        options={[20, 40, 60, 80, 100]}
        show={(each) => `${each}%`}
        {...field("volume")}
      />
      <Choice
        label="Fade in"
        options={[0, 3, 10]}
        show={(each) => (each ? `${each} s` : "None")}
        {...field("fade_seconds")}
      />
      <Toggle label="Loop" {...field("loop")} />
    </CommandForm>
  );
}

function PictureForm() {
  const pictures = useUploads("image");
  const [draft, field] = useStoredForm("picture", { image: "", caption: "", seconds: 20 });
  const { image, caption, seconds } = draft;
  return (
    <CommandForm
      command={
        (image || caption.trim()) && {
          type: "picture.show",
          image: image || null,
          caption,
          seconds: seconds || null,
        }
      }
      submit="Show it"
      draft="picture"
    >
      <Select label="Picture" none="None: words alone" options={pictures} {...field("image")} />
      <TextField label="Caption" {...field("caption")} />
      <Choice
        label="For"
        options={[20, 60, 0]}
        show={(each) => (each ? `${each} s` : "Until taken down")}
        {...field("seconds")}
      />
    </CommandForm>
  );
}

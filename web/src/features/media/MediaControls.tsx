import { type Command, type Records, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { CommandButton, Opener, percentage, Section, StepButtons } from "../../widgets";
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
    <Section title={tr("On the projector")}>
      {music?.file && (
        <div class="row small">
          <span class="grow">
            ♪ {track?.title ?? tr("A removed track")}, {percentage(music.volume)},{" "}
            {music.loop ? tr("looping") : trc("music", "once")}
          </span>
          {track && (
            <StepButtons
              down={tr("Quieter")}
              up={tr("Louder")}
              command={louder}
              look={(by) => ({ off: music.volume === (by < 0 ? 0 : 100) })}
            />
          )}
          <CommandButton command={{ type: "music.play", fade_seconds: 3 }}>
            {tr("Fade out")}
          </CommandButton>
        </div>
      )}
      {picture && (
        <div class="row small">
          <span class="grow">{uploadOf(picture.file)?.title ?? picture.caption}</span>
          <CommandButton command={{ type: "picture.show" }}>{tr("Take down")}</CommandButton>
        </div>
      )}
      <div class="row fill small">
        <Opener title={tr("Play music")} button={tr("Music…")}>
          <MusicForm />
        </Opener>
        <Opener title={tr("Show a picture")} button={tr("Picture…")}>
          <PictureForm />
        </Opener>
        <Opener title={tr("Pictures and music")} button={tr("Uploads…")}>
          <Uploads uploads={records.all("upload")} wanted={wanted(records)} as={{ seat }} />
        </Opener>
      </div>
    </Section>
  );
}

function wanted(records: Records): Wanted[] {
  const image = records.one("map")?.image;
  return [
    ...(image ? [{ name: image, medium: "image" as const, by: tr("The map") }] : []),
    ...records
      .all("scene")
      .flatMap(({ name, wants }) => wants.map((each) => ({ ...each, by: name }))),
  ];
}

function useUploads(medium: "image" | "audio"): [string, string][] {
  const uploads = useClient().records.all("upload", { medium });
  return uploads.map(({ id, title }) => [id, title]);
}

function MusicForm() {
  const tracks = useUploads("audio");
  const [draft, field] = useStoredForm("music", USUAL_MUSIC);
  const [sound] = tracks.find(([id]) => id === draft.sound) ?? tracks[0] ?? [];
  if (!sound) return <p class="empty">{tr("No music has been uploaded yet.")}</p>;
  return (
    <CommandForm
      command={{ type: "music.play", ...draft, sound }}
      submit={trc("music or scene", "Play")}
    >
      <Select label={trc("music", "Track")} options={tracks} {...field("sound")} value={sound} />
      <Choice
        label={tr("Volume")}
        options={[20, 40, 60, 80, 100]}
        show={percentage}
        {...field("volume")}
      />
      <Choice
        label={tr("Fade in")}
        options={[0, 3, 10]}
        show={(each) => (each ? tr("{seconds} s", { seconds: each }) : trc("fade", "None"))}
        {...field("fade_seconds")}
      />
      <Toggle label={tr("Loop")} {...field("loop")} />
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
      submit={tr("Show it")}
      draft="picture"
    >
      <Select
        label={tr("Picture")}
        none={tr("None: words alone")}
        options={pictures}
        {...field("image")}
      />
      <TextField label={tr("Caption")} {...field("caption")} />
      <Choice
        label={trc("how long", "For")}
        options={[20, 60, 0]}
        show={(each) => (each ? tr("{seconds} s", { seconds: each }) : tr("Until taken down"))}
        {...field("seconds")}
      />
    </CommandForm>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import { fetchJson, type Kinds, newId, type Wanted as WantedUpload } from "../../connection";
import { tr, trc } from "../../i18n";
import { Button, Dialog, Drawing, ErrorNote, Icon, Opener } from "../../widgets";
import { FilePicker, type Uploader, UploadForm } from "./UploadForm";
import "./uploads.css";

type Upload = Omit<Kinds["upload"], "kind">;

export interface Wanted extends WantedUpload {
  by: string;
}

interface Props {
  uploads: Upload[];
  wanted: Wanted[];
  as: Uploader;
  /** For a page that is not sent patches. */
  onChange?: () => unknown;
  /** Only what is wanted, with no way to add others. */
  slot?: boolean;
}

interface Picked {
  file: File;
  /** Left out for a new upload, which has yet to be named. */
  name?: string;
}

const PICTURE = "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.01";
const [PLAY, STOP] = ["M7 4v16l13-8Z", "M5 5h14v14H5z"];

/** A game's pictures and music, and the empty slots that its scenario asks to have filled. */
export function Uploads({ uploads, wanted, as, onChange, slot }: Props) {
  const [picked, setPicked] = useState<Picked>();
  const [playing, setPlaying] = useState("");
  const names = [...new Set([...wanted.map(({ name }) => name), ...uploads.map(({ id }) => id)])];
  return (
    <div class="uploads stack">
      {names.length ? (
        <ul>
          {names.sort().map((name) => {
            const upload = uploads.find((each) => each.id === name);
            const askers = wanted.filter((each) => each.name === name);
            const medium = askers[0]?.medium;
            const isWrong = upload && upload.medium !== medium;
            const scenes = [...new Set(askers.map((each) => each.by))].join(", ");
            return (
              <li key={name} class={upload ? "row" : "row unfilled"}>
                {upload ? (
                  <Preview upload={upload} playing={playing} setPlaying={setPlaying} />
                ) : (
                  <span class="preview">
                    {medium === "image" ? <Drawing strokes={PICTURE} /> : <Icon name="sound" />}
                  </span>
                )}
                <span class="about">
                  <b>{name}</b>
                  {upload && upload.title !== name && (
                    <small class="subtext" dir="auto">
                      {upload.title}
                    </small>
                  )}
                  {medium && (
                    <small class={`subtext ${isWrong ? "danger" : ""}`}>
                      {upload?.medium === medium
                        ? tr("For {scenes}", { scenes })
                        : medium === "image"
                          ? tr("Takes a picture, for {scenes}", { scenes })
                          : tr("Takes a sound, for {scenes}", { scenes })}
                    </small>
                  )}
                </span>
                <span class="row">
                  <FilePicker
                    class={upload ? "plain small" : "small"}
                    label={upload ? tr("Replace {name}", { name }) : tr("Upload {name}", { name })}
                    onPick={(file) => setPicked({ file, name })}
                  >
                    {upload ? tr("Replace…") : tr("Upload…")}
                  </FilePicker>
                  {upload && (
                    <Opener
                      class="plain small"
                      title={tr("Remove “{name}”?", { name })}
                      about={name}
                      verb={tr("Remove…")}
                    >
                      {(close) => <Remove name={name} as={as} onDone={after(onChange, close)} />}
                    </Opener>
                  )}
                </span>
              </li>
            );
          })}
        </ul>
      ) : (
        <p class="empty">{tr("No pictures or music yet.")}</p>
      )}
      {!slot && (
        <div class="row">
          <FilePicker label={tr("Add a picture or sound")} onPick={(file) => setPicked({ file })} />
          <span class="muted small grow">
            {tr("Pictures up to 10 MB, and sounds up to 30 MB.")}
          </span>
        </div>
      )}
      {picked && (
        <Dialog title={trc("verb", "Upload")} onClose={() => setPicked(undefined)}>
          <UploadForm
            {...picked}
            taken={uploads.map((each) => each.id)}
            wanted={wanted}
            as={as}
            onDone={after(onChange, () => setPicked(undefined))}
          />
        </Dialog>
      )}
    </div>
  );
}

function after(first: (() => unknown) | undefined, then: () => void) {
  return () => Promise.resolve(first?.()).then(then);
}

function Preview(props: { upload: Upload; playing: string; setPlaying: (file: string) => void }) {
  const { upload, playing, setPlaying } = props;
  const [broken, setBroken] = useState("");
  const [name, source] = [upload.id, `/media/${upload.file}`];
  const fail = () => setBroken(upload.file);
  if (broken === upload.file) {
    return (
      <Button
        class="preview grave"
        label={tr("{name} did not load: try again", { name })}
        onClick={() => setBroken("")}
      >
        <Icon name="warning" />
      </Button>
    );
  }
  if (upload.medium === "image") {
    return (
      <a class="preview" href={source} target="_blank" rel="noreferrer">
        <img src={source} alt={tr("See {name}", { name })} loading="lazy" onError={fail} />
      </a>
    );
  }
  const on = playing === upload.file;
  return (
    <Button
      class={`preview listen ${on ? "primary" : ""}`}
      label={on ? tr("Stop {name}", { name }) : tr("Listen to {name}", { name })}
      onClick={() => setPlaying(on ? "" : upload.file)}
    >
      <Drawing strokes={on ? STOP : PLAY} />
      {on && <Sound source={source} onEnd={() => setPlaying("")} onFail={fail} />}
    </Button>
  );
}

/** Plays on this device alone, for as long as it is drawn. */
function Sound(props: { source: string; onEnd: () => void; onFail: () => void }) {
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const sound = new Audio(props.source);
    sound.onended = () => latest.current.onEnd();
    sound.play().catch((error: Error) => {
      if (error.name === "AbortError") return;
      latest.current.onFail();
      latest.current.onEnd();
    });
    return () => sound.pause();
  }, [props.source]);
  return null;
}

function Remove({ name, as, onDone }: { name: string; as: Uploader; onDone: () => void }) {
  const [id] = useState(newId);
  const [error, setError] = useState("");
  const remove = async () => {
    if ("keep" in as) {
      onDone();
      return as.keep(name);
    }
    const json = { id, type: "upload.remove", upload: name };
    const reply = await ("seat" in as
      ? fetchJson("/commands", { json, seat: as.seat })
      : fetchJson(`/games/${as.game}/commands`, { json }));
    if (reply.ok) onDone();
    else setError(reply.error.message);
  };
  return (
    <>
      <p>
        {!("keep" in as) && tr("Its file is deleted for good.")}{" "}
        {tr("Whatever asks for it goes without.")}
      </p>
      <ErrorNote text={error} />
      <Button class="grave" onClick={remove}>
        {tr("Remove it")}
      </Button>
    </>
  );
}

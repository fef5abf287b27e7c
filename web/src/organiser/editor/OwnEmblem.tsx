import { useEffect, useState } from "preact/hooks";
import { putFile } from "../../connection";
import type { OwnUpload } from "../../features/media/protocol";
import { FilePicker } from "../../features/media/UploadForm";
import { tr } from "../../i18n";
import { type Banner, Button, Dialog, Emblem, ErrorNote, Flag } from "../../widgets";
import { Choice } from "../../widgets/fields";

const MOST_BYTES = 10 * 1024 * 1024;
const TOO_LARGE = tr("A picture can be 10 MB at most. Save it smaller.");
const UNANSWERED = tr("The server did not answer. Choose the picture again.");
const BLANK = tr("Nothing in that picture stands out from its background. Choose another.");

interface Props {
  faction: Omit<Banner, "emblem">;
  onChoose: (emblem: string) => void;
}

/** Makes an emblem from a picture. Only the tracing is kept. */
export function OwnEmblem({ faction, onChoose }: Props) {
  const [file, setFile] = useState<File>();
  const choose = (emblem: string) => {
    setFile(undefined);
    onChoose(emblem);
  };
  return (
    <>
      <FilePicker label={tr("Use your own picture")} onPick={setFile} />
      {file && (
        <Dialog title={tr("An emblem from your picture")} onClose={() => setFile(undefined)}>
          <Tracings file={file} faction={faction} onChoose={choose} />
        </Dialog>
      )}
    </>
  );
}

function Tracings({ file, faction, onChoose }: Props & { file: File }) {
  const [traced, setTraced] = useState<{ source: string; paths: string[] }>();
  const [error, setError] = useState("");
  const [chosen, setChosen] = useState(0);

  useEffect(() => {
    const closed = new AbortController();
    trace(file, closed.signal).then(setTraced, (failure: Error) => setError(failure.message));
    return () => closed.abort();
  }, [file]);

  if (error) return <ErrorNote text={error} />;
  if (!traced) {
    return (
      <p class="waiting" role="status">
        {tr("Tracing it…")}
      </p>
    );
  }
  const look = { ...faction, emblem: traced.paths[chosen] ?? "" };
  return (
    <>
      <div class="emblem-preview">
        <figure>
          <img src={traced.source} alt="" />
          <figcaption>{tr("Your picture")}</figcaption>
        </figure>
        <figure>
          <Emblem of={look} />
          <figcaption>{tr("Its emblem")}</figcaption>
        </figure>
        <figure>
          <div>
            <Flag of={look} />
          </div>
          <figcaption>{tr("On a phone")}</figcaption>
        </figure>
      </div>
      <Choice
        class="tracings"
        label={tr("An emblem has one colour. Choose what looks best.")}
        value={chosen}
        options={traced.paths.map((_, index) => index)}
        onChange={setChosen}
        show={(index) => (
          <>
            <Emblem of={{ ...look, emblem: traced.paths[index] ?? "" }} />
            <span class="unseen">{tr("Tracing {number}", { number: index + 1 })}</span>
          </>
        )}
      />
      <p class="muted small">
        {tr("Bold, simple shapes work best. Crop a photo close to the drawing.")}
      </p>
      <Button class="primary" onClick={() => onChoose(look.emblem)}>
        {tr("Use this emblem")}
      </Button>
    </>
  );
}

/** The server reads the picture first: it knows more formats than a browser, and sets it upright. */
async function trace(file: File, signal: AbortSignal) {
  if (file.size > MOST_BYTES) throw new Error(TOO_LARGE);
  const options = { signal, onProgress: () => {} };
  const path = "/editor/uploads?medium=image";
  const reply = await putFile<{ upload: OwnUpload }>(path, file, options);
  if (!reply.ok) throw new Error(reply.error.message);
  const image = new Image();
  image.src = `/media/${reply.upload.file}`;
  const [{ tracings, TRACED_SIZE }] = await Promise.all([
    import("./tracing"),
    image.decode(),
  ]).catch(() => Promise.reject(new Error(UNANSWERED)));
  const paths = tracings(pixelsOf(image, TRACED_SIZE));
  if (!paths.length) throw new Error(BLANK);
  return { source: image.src, paths };
}

function pixelsOf(image: HTMLImageElement, size: number): ImageData {
  const scale = size / Math.max(image.width, image.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

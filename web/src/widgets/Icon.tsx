const STROKES = {
  now: "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2 1.5 2.5C10 8 10.5 5 12 3Z",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 6 9 10 9 18M16.5 3c0 6-9 10-9 18",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7ZM2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.3 3.3 0 0 1 0 6.3M18 14.5c2.2 1 3.5 3 3.5 5.5",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 2M12 17v.01",
  sheet: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  map: "M9 4 3 6.5V20l6-2.5 6 2.5 6-2.5V4l-6 2.5L9 4Zm0 0v13.5m6-11V20",
  note: "M3 5.5h18v13H3zM3.5 6.5 12 13l8.5-6.5",
  stop: "M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3L8.3 3ZM8 12h8",
  close: "M6 6l12 12M18 6 6 18",
  tick: "M4.5 12.5l5 5 10-11",
  eye: "M2 12c2.5-4.5 6-7 10-7s7.5 2.5 10 7c-2.5 4.5-6 7-10 7s-7.5-2.5-10-7Zm10 3a3 3 0 1 0 0-6 3 3 0 0 0 0 6Z",
  lock: "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11",
  phone: "M7 2.5h10v19H7zM11 18h2",
  sound: "M4 9v6h4l5 4V5L8 9H4Zm12.5-.5a5 5 0 0 1 0 7M19 6a8.5 8.5 0 0 1 0 12",
  warning: "M12 3.5 2 20.5h20L12 3.5ZM12 10v5M12 17.8v.01",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return <Drawing strokes={STROKES[name]} />;
}

export function Drawing({ strokes }: { strokes: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes} />
    </svg>
  );
}

import { useClient, useNow } from "../../connection/hooks";

/** Two cells of a faction's row: its connected phones, and how long since it last moved. */
export function Activity({ faction }: { faction: string }) {
  const { records, presence, game } = useClient();
  const now = useNow(5_000);
  const seats = records
    .all("seat")
    .filter((seat) => seat.faction === faction && seat.status !== "revoked");
  const here = seats.filter((seat) => presence.seats[seat.id]).length;
  const last = records.get("last_move", faction);
  const minutes = Math.floor((now - (last?.at ?? 0)) / 60_000);
  const quiet = game.status !== "ended" && last !== undefined && now >= last.quiet_at;
  return (
    <>
      <td class={here ? "" : "muted"}>
        {here}/{seats.length}
      </td>
      <td class="last-move" title={last?.by ?? undefined}>
        {quiet ? (
          <span class="chip danger">Quiet {minutes}m</span>
        ) : !last?.by ? (
          "–"
        ) : minutes > 0 ? (
          `${minutes}m`
        ) : (
          "now"
        )}
      </td>
    </>
  );
}

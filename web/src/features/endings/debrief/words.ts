export function roundName(round: number): string {
  return round ? `Round ${round}` : "Before the game";
}

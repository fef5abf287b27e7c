export function OwnScenarios() {
  return null;
}

/** Where decimals have a comma, Excel expects a semicolon between cells. */
export function csvSeparator(): "comma" | "semicolon" {
  return (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
}

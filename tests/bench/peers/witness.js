// Joins the Colyseus room with its own client, and prints how many ballots its state holds.
import { Client } from "@colyseus/sdk";

const room = await new Client(`http://127.0.0.1:${process.argv[2]}`).join("hall", { name: "" });
room.onStateChange.once(({ ballots }) => {
  console.log(ballots.size);
  process.exit();
});

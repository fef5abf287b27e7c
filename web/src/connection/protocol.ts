// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Alternative = { value: string; label: string };
export type AskChoice = { field: string; label: string; sort: "choice"; options: Array<Alternative>; many: boolean };
export type AskDice = { field: string; label: string; sort: "dice" };
export type AskFaction = { field: string; label: string; sort: "faction" };
export type AskNumber = { field: string; label: string; sort: "number"; least: number; most: number; start: number };
export type AskText = { field: string; label: string; sort: "text"; long: boolean; optional: boolean };
export type AskYesNo = { field: string; label: string; sort: "yes_no" };
export type Decided = { answers: Record<string, string>; form: string | null; choices: Record<string, string | number>; left_out: Array<SheetRow>; kept: Array<string> };
export type Die = { sides: number; face: number; counts: boolean };
export type Figure = { label: string; value: number; of: number | null; clock: boolean };
export type Front = { style: "border" | "patrol"; side: "top" | "bottom" | "left" | "right"; reach: number; route: Array<string> };
export type Goal = { faction: string; text: string; parts: Array<PartGoal>; met: boolean | null };
export type GroupMember = { seat: string; name: string; part: string | null; faction: string | null };
export type Move = { label: string; command: Record<string, unknown>; asks: Array<AskText | AskNumber | AskChoice | AskDice | AskYesNo | AskFaction>; for_players: boolean; for_gms: boolean; while_stopped: boolean };
export type Option = { label: string; text: string; results: Array<string>; votes: number; voters: Array<string> };
export type PartGoal = { part: string; goal: string };
export type PlayingCard = { face: string; counts: boolean };
export type Region = { name: string; left: number; top: number; right: number; bottom: number };
export type Seating = { seat?: string | null; name: string; role?: "player" | "gm"; faction?: string | null; part_of?: string | null; new_card?: boolean; row?: SheetRow | null };
export type SheetRow = { name: string; faction: string | null; character: string | null; role: "player" | "gm"; despite: string | null; side: string | null };
export type Step = { season: string; round: number; phase: string; name: string; length: number; auto: boolean; timed: boolean };
export type Support = { votes: number; voters: Array<string> };
export type Topic = { title: string; text: string };
export type Wanted = { name: string; medium: "image" | "audio" };

export type Accepted = { ok: true; entry: string; created: string | null };
export type Failure = { ok: false; error: FailureDetail };
export type FailureDetail = { code: string; message: string; details?: Array<string>; field?: string };
export type PresenceReport = { seats: Record<string, number>; sounding: Record<string, number>; workers_down: boolean; alarms: Array<string> };
export type StoryEntry = { id: string; at: number; lines: Array<string>; undone: boolean; undoes: Array<string>; ticks?: Array<Tick>; by?: string; actor?: string; type?: string; final?: boolean; wall?: number };
export type StoryPage = { story: Array<StoryEntry>; next: string | null };
export type Tick = { clock: string; reason: string };

interface CommonKinds {
  action: { kind: "action"; id: string; at: number; faction: string; by: string; by_seat: string | null; text: string; untitled: boolean; stage: "proposed" | "staked" | "rolled" | "settled" | "withdrawn" | "declined"; public: boolean; pool: number; odds: Record<string, string>; dice: Array<number>; outcome: string | null; rolled_at: number | null; reason: string; routine: boolean; settles_at: number | null; ruled_by: string | null; awaits_gm: boolean };
  arrival: { kind: "arrival"; id: string; faction: string | null };
  ballot: { kind: "ballot"; id: string; vote: string; voter: string; name: string; option: number };
  banner: { kind: "banner"; id: string; order: number; name: string; colour: string; emblem: string; motto: string };
  bookmark: { kind: "bookmark"; id: string; thread: string; seat: string; by: string; is_gm: boolean; upto: number };
  brief: { kind: "brief"; id: string; faction: string; text: string; secret_goal: string };
  call: { kind: "call"; id: string; at: number; by: string; faction: string | null; text: string };
  cast_list: { kind: "cast_list"; id: string; letters: boolean };
  claim: { kind: "claim"; id: string; about: string; request: string; seat: string; handed_by: string | null };
  clock: { kind: "clock"; id: string; order: number; name: string; filled: number; segments: number; hidden: boolean; front: Front | null };
  desk: { kind: "desk"; id: string; factions: Array<string> };
  discovery: { kind: "discovery"; id: string; at: number; prop: string; faction: string; by: string; by_seat: string | null; name: string; text: string; results: Array<string>; times: number };
  drawing: { kind: "drawing"; id: string; panels: Array<string>; shared: string };
  ending: { kind: "ending"; id: string; title: string; text: string; epilogue: Array<string>; goals: Array<Goal>; shared: boolean };
  face_to_face: { kind: "face_to_face"; id: string; met: string; name: string; faction: string; ends_at: number };
  faction: { kind: "faction"; id: string; order: number; name: string; colour: string; emblem: string; motto: string; banner: string | null };
  fuse: { kind: "fuse"; id: string; ends_at: number; held_at: number | null; at: number; faction: string | null; name: string; segments: number; filled: number; length: number; spent: boolean };
  game: { kind: "game"; id: string; title: string; ruleset: string; premise: string; language: string; status: "lobby" | "running" | "paused" | "ended"; stalled_at: number | null; rehearsal: boolean };
  group_membership: { kind: "group_membership"; id: string; seat: string; at: number; group: string; name: string; brief: string; secret: boolean; thread: boolean; press: boolean };
  halt: { kind: "halt"; id: string; text: string };
  held_item: { kind: "held_item"; id: string; seat: string; at: number; item_type: string; name: string; text: string; uses: number | null };
  in_person: { kind: "in_person"; id: string };
  item_type: { kind: "item_type"; id: string; order: number; name: string; text: string; unique: boolean; words: Array<string> };
  last_move: { kind: "last_move"; id: string; at: number; by: string | null; quiet_at: number };
  map: { kind: "map"; id: string; regions: Array<Region>; image: string | null; file: string | null; width: number; height: number };
  meeting_code: { kind: "meeting_code"; id: string; digits: string; ends_at: number };
  message: { kind: "message"; id: string; thread: string; order: number; at: number; seat: string; by: string; from_gm: boolean; text: string; to: string };
  music: { kind: "music"; id: string; order: number; file: string | null; volume: number; loop: boolean; fade: number };
  news: { kind: "news"; id: string; at: number; nth: number; text: string; room: string | null };
  nod: { kind: "nod"; id: string; faction: string; seat: string; by: string; text: string; command: Record<string, unknown>; ends_at: number };
  offer: { kind: "offer"; id: string; at: number; faction: string; to: string; by: string; give: Record<string, number>; want: Record<string, number> };
  palette: { kind: "palette"; id: string; ground: string; accent: string };
  panel: { kind: "panel"; id: string; place: "gauge" | "now" | "sheet" | "queue" | "desk" | "wall"; faction: string | null; seat: string | null; order: number; title: string; text: string; tone: "plain" | "calling" | "good" | "danger"; figures: Array<Figure>; dice: Array<Die>; cards: Array<PlayingCard>; moves: Array<Move>; ends_at: number | null; sheet: string | null; at: number };
  part: { kind: "part"; id: string; name: string; about: string; goal: string; public: string };
  part_reveal: { kind: "part_reveal"; id: string; seat: string; at: number; round: number; text: string };
  passage: { kind: "passage"; id: string; between: Array<string>; name: string | null; hidden: boolean; shortcut: boolean };
  phase: { kind: "phase"; id: string; ends_at: number; held_at: number | null; step: number; season: string; round: number; phase: string; name: string; auto: boolean; timed: boolean; overtime: boolean; overdue: boolean };
  picture: { kind: "picture"; id: string; order: number; file: string | null; caption: string; until: number | null };
  planned_news: { kind: "planned_news"; id: string; ends_at: number; held_at: number | null; by: string; text: string };
  planned_reveal: { kind: "planned_reveal"; id: string; seat: string; round: number; text: string };
  planned_vote: { kind: "planned_vote"; id: string; order: number; question: string; secret: boolean; each: "player" | "faction"; voters: string | null; veto: string | null; called: boolean; latest: string | null };
  player_group: { kind: "player_group"; id: string; order: number; name: string; secret: boolean; members_known: boolean; press: boolean; members: Array<GroupMember> };
  possible_ending: { kind: "possible_ending"; id: string; order: number; title: string; text: string; when: string };
  press_article: { kind: "press_article"; id: string; at: number; seat: string | null; headline: string; text: string; byline: string; status: "waiting" | "published" | "declined"; reason: string; number: number; round: number };
  primer: { kind: "primer"; id: string; topics: Array<Topic> };
  projector_room: { kind: "projector_room"; id: string; name: string; shows: "game" | "news" | "press"; countdown: string; ends_at: number | null };
  prompt: { kind: "prompt"; id: string; at: number; faction: string | null; topic: string; title: string; text: string };
  prop: { kind: "prop"; id: string; order: number; key: string; name: string; teaser: string; text: string; where: string; use: "once" | "faction" | "always"; words: Array<string> };
  puzzle: { kind: "puzzle"; id: string; ends_at: number; held_at: number | null; at: number; solution: string; faction: string | null; name: string; text: string; tries: number; wrong: Array<string>; status: "open" | "solved" | "failed"; after: string; results: Array<string> };
  replay: { kind: "replay"; id: string; at: number; nth: number; frame: number; playing: boolean };
  ruling: { kind: "ruling"; id: string; at: number; by: string; by_seat: string | null; text: string; published: boolean };
  run_note: { kind: "run_note"; id: string; order: number; round: number; phase: string | null; text: string; scene: string | null };
  safety_call: { kind: "safety_call"; id: string; at: number; by: string; faction: string | null; text: string; times: number };
  scene: { kind: "scene"; id: string; order: number; name: string; note: string; when: string | null; words: Array<string>; wants: Array<Wanted>; repeat: boolean; played: number };
  scene_timer: { kind: "scene_timer"; id: string; ends_at: number; held_at: number | null };
  schedule: { kind: "schedule"; id: string; steps: Array<Step> };
  seat: { kind: "seat"; id: string; name: string; role: "player" | "gm" | "screen"; faction: string | null; banner: string | null; part: string | null; status: "playing" | "watching" | "waiting" | "revoked"; reissued: number; at: number; unnamed: boolean };
  serial: { kind: "serial"; id: string; last: number };
  sheet_decisions: { kind: "sheet_decisions"; id: string; decided: Decided };
  shown_item: { kind: "shown_item"; id: string; at: number; seat: string; by: string; name: string; text: string; uses: number | null };
  signup: { kind: "signup"; id: string; row: SheetRow; card: number };
  site: { kind: "site"; id: string; order: number; name: string; text: string; x: number; y: number; hidden: boolean; destroyed: boolean };
  solution: { kind: "solution"; id: string; order: number; name: string; answers: Array<string> };
  tag: { kind: "tag"; id: string; key: string };
  turnout: { kind: "turnout"; id: string; cast: number; options: Array<Support> };
  upload: { kind: "upload"; id: string; medium: "image" | "audio"; file: string; title: string; width: number; height: number };
  vote: { kind: "vote"; id: string; ends_at: number; held_at: number | null; at: number; question: string; text: string; options: Array<Option>; secret: boolean; each: "player" | "faction"; about: string | null; status: "open" | "tied" | "decided" | "dropped"; chosen: number | null; closed_at: number | null; voters: string | null; veto: string | null; vetoed: boolean; leading: Array<number> };
}

interface CommonCommands {
  "action.decline": { type: "action.decline"; action: string; reason?: string; overrule?: boolean };
  "action.share": { type: "action.share"; action: string };
  "action.withdraw": { type: "action.withdraw"; action: string };
  "article.decline": { type: "article.decline"; article: string; reason?: string };
  "article.publish": { type: "article.publish"; article: string; headline?: string | null; text?: string | null; byline?: string | null };
  "article.submit": { type: "article.submit"; headline: string; text: string; byline?: string | null; publish?: boolean };
  "call.close": { type: "call.close"; call: string };
  "call.raise": { type: "call.raise"; text?: string };
  "clock.add": { type: "clock.add"; name: string; segments?: number; hidden?: boolean };
  "clock.edit": { type: "clock.edit"; clock: string; name?: string | null; segments?: number | null; hidden?: boolean | null; reason?: string };
  "clock.tick": { type: "clock.tick"; clock: string; by: number; reason?: string; was?: number | null };
  "debrief.share": { type: "debrief.share"; shared?: boolean };
  "desk.set": { type: "desk.set"; factions: Array<string> };
  "entry.undo": { type: "entry.undo"; entry: string; chain?: boolean; reason?: string };
  "fuse.end": { type: "fuse.end"; fuse: string; averted?: boolean };
  "fuse.extend": { type: "fuse.extend"; fuse: string; seconds: number; was?: number | null };
  "fuse.light": { type: "fuse.light"; segments?: number | null; minutes?: number | null; name: string; faction?: string | null };
  "fuse.tick": { type: "fuse.tick"; fuse: string; by: number; was?: number | null };
  "game.end": { type: "game.end"; ending?: string | null; title?: string | null; text?: string };
  "game.halt": { type: "game.halt"; text?: string };
  "game.pause": { type: "game.pause" };
  "game.resume": { type: "game.resume"; catch_up?: boolean };
  "game.start": { type: "game.start" };
  "goal.judge": { type: "goal.judge"; faction: string; met: boolean };
  "goal.reveal": { type: "goal.reveal"; faction?: string | null };
  "group.add": { type: "group.add"; group: string; seat: string };
  "group.remove": { type: "group.remove"; group: string; seat: string };
  "halt.lift": { type: "halt.lift"; resume?: boolean };
  "item.give": { type: "item.give"; item: string; to: string; was?: string | null };
  "item.grant": { type: "item.grant"; item_type: string; to: string };
  "item.show": { type: "item.show"; item: string; to: string };
  "item.take": { type: "item.take"; item: string };
  "item.use": { type: "item.use"; item: string; was?: number | null };
  "map.set": { type: "map.set"; image?: string | null };
  "meeting.join": { type: "meeting.join"; digits: string };
  "meeting.show": { type: "meeting.show" };
  "message.read": { type: "message.read"; message: string };
  "message.send": { type: "message.send"; text: string; faction?: string | null; seat?: string | null; group?: string | null; to?: string | null };
  "music.play": { type: "music.play"; sound?: string | null; volume?: number; loop?: boolean; fade_seconds?: number };
  "news.announce": { type: "news.announce"; text: string };
  "news.drop": { type: "news.drop"; planned_news: string };
  "news.plan": { type: "news.plan"; text: string; at: number };
  "news.send": { type: "news.send"; planned_news: string };
  "nod.drop": { type: "nod.drop"; nod: string };
  "nod.give": { type: "nod.give"; nod: string };
  "offer.accept": { type: "offer.accept"; offer: string };
  "offer.drop": { type: "offer.drop"; offer: string };
  "offer.make": { type: "offer.make"; to: string; give?: Record<string, number>; want?: Record<string, number>; faction?: string | null };
  "passage.reveal": { type: "passage.reveal"; passage: string; reason?: string };
  "phase.extend": { type: "phase.extend"; seconds: number; was?: number | null };
  "phase.hold": { type: "phase.hold" };
  "phase.next": { type: "phase.next"; from?: string | null };
  "phase.release": { type: "phase.release" };
  "picture.show": { type: "picture.show"; image?: string | null; caption?: string; seconds?: number | null };
  "prompt.close": { type: "prompt.close"; prompt: string };
  "prop.open": { type: "prop.open"; key: string; faction?: string | null };
  "puzzle.answer": { type: "puzzle.answer"; puzzle: string; answer: string };
  "puzzle.end": { type: "puzzle.end"; puzzle: string; solved: boolean };
  "puzzle.extend": { type: "puzzle.extend"; puzzle: string; seconds?: number; tries?: number };
  "puzzle.pose": { type: "puzzle.pose"; solution: string; faction?: string | null };
  "replay.show": { type: "replay.show"; frame?: number; playing?: boolean };
  "replay.stop": { type: "replay.stop" };
  "request.claim": { type: "request.claim"; about: string; request: string; seize?: boolean };
  "request.hand_over": { type: "request.hand_over"; about: string; request: string; to: string };
  "request.release": { type: "request.release"; about: string; request: string };
  "room.announce": { type: "room.announce"; seat: string; text: string };
  "room.clear": { type: "room.clear"; seat: string };
  "room.countdown": { type: "room.countdown"; seat: string; title?: string; minutes?: number | null };
  "room.set": { type: "room.set"; seat: string; name: string; shows?: "game" | "news" | "press" };
  "roster.import": { type: "roster.import"; seats?: Array<Seating>; revoke?: Array<string>; decided?: Decided | null; as_of?: string | null };
  "round.add": { type: "round.add" };
  "ruling.edit": { type: "ruling.edit"; ruling: string; text?: string | null; published?: boolean | null; was?: string | null };
  "ruling.remove": { type: "ruling.remove"; ruling: string };
  "ruling.write": { type: "ruling.write"; text: string; published?: boolean };
  "safety.close": { type: "safety.close"; call: string; times?: number | null };
  "safety.raise": { type: "safety.raise"; text?: string };
  "scene.play": { type: "scene.play"; scene: string; again?: boolean };
  "schedule.refit": { type: "schedule.refit"; seconds: number; last_round?: number | null };
  "seat.add": { type: "seat.add"; name: string; role?: "player" | "gm" | "screen"; faction?: string | null };
  "seat.admit": { type: "seat.admit"; seat: string };
  "seat.arrive": { type: "seat.arrive" };
  "seat.move": { type: "seat.move"; seat: string; faction: string };
  "seat.reissue": { type: "seat.reissue"; seat: string; name?: string | null };
  "seat.rename": { type: "seat.rename"; seat: string; name: string };
  "seat.revoke": { type: "seat.revoke"; seat: string };
  "seat.turn_away": { type: "seat.turn_away"; seat: string };
  "seat.watch": { type: "seat.watch"; seat: string; watching?: boolean };
  "sheet.bring": { type: "sheet.bring"; to: string; file: Record<string, unknown> };
  "site.edit": { type: "site.edit"; site: string; hidden?: boolean | null; destroyed?: boolean | null; reason?: string };
  "site.place": { type: "site.place"; site: string; x: number; y: number };
  "upload.remove": { type: "upload.remove"; upload: string };
  "vote.break_tie": { type: "vote.break_tie"; vote: string; option: number };
  "vote.call": { type: "vote.call"; planned_vote: string };
  "vote.cast": { type: "vote.cast"; vote: string; option: number; seat?: string | null; faction?: string | null };
  "vote.close": { type: "vote.close"; vote: string };
  "vote.drop": { type: "vote.drop"; vote: string };
  "vote.extend": { type: "vote.extend"; vote: string; seconds: number };
  "vote.open": { type: "vote.open"; minutes?: number; secret?: boolean; each?: "player" | "faction"; voters?: string | null; veto?: string | null; question: string; text?: string; options: Array<string> };
}

/** A ruleset's own `protocol.ts` fills these in, for the code that is checked with it. */
export interface OwnKinds {}
export interface OwnCommands {}

export type Kinds = Omit<CommonKinds, keyof OwnKinds> & OwnKinds;
type Commands = Omit<CommonCommands, keyof OwnCommands> & OwnCommands;
export type Command = Commands[keyof Commands];

export const EMBLEMS: Record<string, string> = {
  "lantern": "M8.8 4.9V3.8a3.2 3.2 0 0 1 6.4 0V4.9L18.6 7.6V9H17.2Q19.6 14.5 16.8 20L18.4 21.6V23.2H5.6V21.6L7.2 20Q4.4 14.5 6.8 9H5.4V7.6ZM10.3 4.4H13.7V3.8a1.7 1.7 0 0 0-3.4 0ZM8.6 9.2Q6.2 14.5 8.9 19.6H15.1Q17.8 14.5 15.4 9.2ZM12 10.4C13 12.4 14.5 14 14.5 15.9a2.5 2.5 0 0 1-5 0C9.5 14 11 12.4 12 10.4Z",
  "pick": "M4.8 2.2Q11.6 0.4 16.5 4.5L17.5 3.5L20.5 6.5L19.5 7.5Q23.6 12.4 21.8 19.2Q20.1 13.8 16.7 10.3L15.8 11.2L12.8 8.2L13.7 7.3Q10.2 3.9 4.8 2.2ZM12.8 9.5L14.5 11.2L3.4 22.8A1.6 1.6 0 0 1 1.2 20.6Z",
  "root": "M11.1 6.2C7.6 6.4 5.8 4.6 5.6 1.6C8.8 1.4 10.9 2.4 11.9 4.4C12.8 1.9 15.2 .6 19 .8C18.8 4.4 16.6 6.3 12.9 6.2C12.9 10.2 15.4 11.1 18.2 11.6C20.8 12.1 22.4 13.6 23 16C21.4 14.2 19.8 13.9 17.8 13.8Q15.9 13.7 14.4 13C15 14.8 16.4 15.5 17.6 16.7C19.1 18.2 19.2 20.2 18.6 22C18 18.8 15.4 18.4 13.3 16.2C13.6 19 13.4 21.2 11.6 23.6C12 21 10.6 19 10.7 16.2C8.6 18.4 6 18.8 5.4 22C4.8 20.2 4.9 18.2 6.4 16.7C7.6 15.5 9 14.8 9.6 13Q8.1 13.7 6.2 13.8C4.2 13.9 2.6 14.2 1 16C1.6 13.6 3.2 12.1 5.8 11.6C8.6 11.1 11.1 10.2 11.1 6.2Z",
  "key": "M9.5 11.5A5.6 5.6 0 1 1 11.5 9.5L12.3 10.4L13.2 9.5L14.3 10.6L13.5 11.5L16.7 14.7L20.1 11.4L21.7 12.9L20.1 14.5L21.3 15.6L22.8 14L24.4 15.6L21 19L21.8 19.8A1.4 1.4 0 0 1 19.8 21.8L11.5 13.5L10.6 14.3L9.5 13.2L10.4 12.3ZM4 6.7a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0 -5.4 0Z",
  "spear": "M23 1Q21.8 7.1 18.4 11.6L14 11.7L13.4 12.3L15 13.8L13.7 15.1L12.1 13.5L2.9 22.7A1.1 1.1 0 0 1 1.3 21.1L10.5 11.9L8.9 10.3L10.2 9L11.7 10.6L12.3 10L12.4 5.6Q16.9 2.2 23 1ZM19.4 4.6L15.1 7.8L14.5 9.5L16.2 8.9Z",
  "drop": "M12 1C14.6 5.6 19.8 10.2 19.8 15.2a7.8 7.8 0 0 1-15.6 0C4.2 10.2 9.4 5.6 12 1ZM6.6 15.2A5.4 5.4 0 0 0 12 20.6a.9 .9 0 0 0 0-1.8A3.6 3.6 0 0 1 8.4 15.2a.9 .9 0 0 0-1.8 0Z",
  "gear": "M9.9 4.1L10.4 0.9L13.6 0.9L14.1 4.1L16.1 4.9L18.7 3.1L20.9 5.3L19.1 7.9L19.9 9.9L23.1 10.4L23.1 13.6L19.9 14.1L19.1 16.1L20.9 18.7L18.7 20.9L16.1 19.1L14.1 19.9L13.6 23.1L10.4 23.1L9.9 19.9L7.9 19.1L5.3 20.9L3.1 18.7L4.9 16.1L4.1 14.1L0.9 13.6L0.9 10.4L4.1 9.9L4.9 7.9L3.1 5.3L5.3 3.1L7.9 4.9ZM8.2 12a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0Z",
  "eye": "M.5 12C3.4 7 7.4 4.6 12 4.6S20.6 7 23.5 12C20.6 17 16.6 19.4 12 19.4S3.4 17 .5 12ZM6.7 12a5.3 5.3 0 1 0 10.6 0a5.3 5.3 0 1 0 -10.6 0ZM12 8.6A3.4 3.4 0 1 0 15.4 12A2.4 2.4 0 0 1 12 8.6Z",
  "mushroom": "M1.2 11.8C1.2 6 6 1.6 12 1.6S22.8 6 22.8 11.8Q22.8 13.6 21 13.6H3Q1.2 13.6 1.2 11.8ZM9.4 14.8H14.6Q14.7 17.6 15.8 20.2Q16.6 22.6 14 22.6H10Q7.4 22.6 8.2 20.2Q9.3 17.6 9.4 14.8ZM4.8 9.2a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6 0ZM10.4 5.8a1.6 1.6 0 1 0 3.2 0a1.6 1.6 0 1 0 -3.2 0ZM15 9.2a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z",
  "bell": "M10.2 3.4V2.8a1.8 1.8 0 0 1 3.6 0V3.4C16.8 4.2 18 6.6 18.2 9.8C18.4 13.4 19 15 21.6 17.2V19H2.4V17.2C5 15 5.6 13.4 5.8 9.8C6 6.6 7.2 4.2 10.2 3.4ZM9.1 20.2H14.9a2.9 2.9 0 0 1-5.8 0ZM6.8 15.2L5.6 16.6H18.4L17.2 15.2Z",
  "flame": "M11.2 .8C15.4 3 17 6.4 16.4 10.2Q18 9.4 18.6 7.4C20.2 10 20.8 12.4 20.8 14.8C20.8 19.6 17 23.2 12 23.2S3.2 19.8 3.2 15.2C3.2 12 4.8 9.2 6.6 6.8Q6.8 9 8.2 10C9 6.8 12 5 11.2 .8ZM12.2 12.2C11.6 15 8.6 15.6 8.6 18.2C8.6 20.1 10.1 21.3 12 21.3S15.4 20.1 15.4 18C15.4 15.6 14.2 13.6 12.2 12.2Z",
  "star": "M12 0.2L13.8 7.7L18.4 5.6L16.3 10.2L23.8 12L16.3 13.8L18.4 18.4L13.8 16.3L12 23.8L10.2 16.3L5.6 18.4L7.7 13.8L0.2 12L7.7 10.2L5.6 5.6L10.2 7.7Z",
  "dagger": "M23 1L21.4 7.2L12.6 15L9 11.4L16.8 2.6ZM19.6 4.4L12 11.2L12.8 12ZM5.6 9.6L14.4 18.4L12.6 20.2L9.6 17.2L6.2 20.4A2.7 2.7 0 1 1 3.6 17.8L6.8 14.4L3.8 11.4Z",
  "mask": "M.6 6.4C4.4 5 8.4 5.6 12 7.6C15.6 5.6 19.6 5 23.4 6.4C23.8 13.4 21.4 18.2 17.2 18.2C14.8 18.2 13.6 15.4 12 15.4S9.2 18.2 6.8 18.2C2.6 18.2 .2 13.4 .6 6.4ZM3.8 10.2C4.4 13.4 7.6 14.2 9.8 12.4C8.8 9.8 6 9.2 3.8 10.2ZM20.2 10.2C18 9.2 15.2 9.8 14.2 12.4C16.4 14.2 19.6 13.4 20.2 10.2Z",
  "skull": "M12 1.2C17.8 1.2 21.6 5 21.6 10.2C21.6 13.6 20 15.8 17.4 17V21Q17.4 22.8 15.6 22.8H14.6V19.6H13V22.8H11V19.6H9.4V22.8H8.4Q6.6 22.8 6.6 21V17C4 15.8 2.4 13.6 2.4 10.2C2.4 5 6.2 1.2 12 1.2ZM5.4 11.2a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0ZM13.4 11.2a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0ZM12 14L10.4 17.2H13.6Z"
};

// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Build = { type: "build"; flimsy?: boolean };
export type CallVote = { type: "vote"; vote: string };
export type Contempt = { faction?: string | null; type: "contempt"; by?: number };
export type DestroyFoe = { type: "destroy_foe" };
export type Find = { type: "find" };
export type FinishProject = { type: "finish_project" };
export type Front = { style: "border" | "patrol"; side: "top" | "bottom" | "left" | "right"; reach: number; route: Array<string> };
export type Gain = { faction?: string | null; type: "gain"; resource?: "supplies" | "tools" | "security" | null; amount?: number };
export type Goal = { faction: string; text: string; parts: Array<PartGoal>; met: boolean | null };
export type Headline = { type: "news"; text: string };
export type HealScar = { type: "heal_scar" };
export type Hurry = { type: "hurry"; minutes: number };
export type Hurt = { faction?: string | null; type: "injury" | "setback"; text?: string };
export type Income = { faction?: string | null; type: "income"; resource?: "supplies" | "tools" | "security" | null; by?: number };
export type Lose = { faction?: string | null; type: "lose"; resource?: "supplies" | "tools" | "security" | null; amount?: number };
export type OnSite = { type: "lost_opportunity" | "destroy_site" | "worsen_site" | "secure_site"; site?: string | null };
export type Option = { label: string; text: string; results: Array<string>; votes: number; voters: Array<string> };
export type PartGoal = { part: string; goal: string };
export type PlayMusic = { sound?: string | null; volume?: number; loop?: boolean; fade_seconds?: number; type: "music" };
export type PlayScene = { type: "scene"; scene: string };
export type Pledge = { faction: string; pay: "supplies" | "tools" | "security" | "contempt"; by: string };
export type PosePuzzle = { type: "puzzle"; puzzle: string };
export type Prepared = { type: "better_position" | "better_effect" };
export type ReducedEffect = { type: "reduced_effect" };
export type Region = { name: string; left: number; top: number; right: number; bottom: number };
export type Resources = { supplies: number; tools: number; security: number };
export type RevealPassage = { type: "reveal_passage"; passage: string };
export type RevealSite = { type: "reveal_site"; site: string };
export type Seating = { seat: string | null; name: string; role: "player" | "gm"; faction: string | null; part_of: string | null; new_card: boolean; row: SheetRow | null };
export type SheetRow = { name: string; faction: string | null; character: string | null; role: "player" | "gm"; side: string | null };
export type ShowPicture = { image?: string | null; caption?: string; seconds?: number | null; type: "picture" };
export type Step = { season: string; round: number; phase: string; length: number; auto: boolean };
export type TakeScar = { type: "scar"; text?: string };
export type Tick = { type: "tick"; clock?: string | null; by?: number };
export type Topic = { title: string; text: string };
export type Wanted = { name: string; medium: "image" | "audio" };

export interface Kinds {
  game: { kind: "game"; id: string; title: string; ruleset: string; premise: string; status: "lobby" | "running" | "paused" | "ended"; stalled_at: number | null; rehearsal: boolean };
  possible_ending: { kind: "possible_ending"; id: string; order: number; title: string; text: string; when: string };
  ending: { kind: "ending"; id: string; title: string; text: string; epilogue: Array<string>; goals: Array<Goal>; shared: boolean };
  schedule: { kind: "schedule"; id: string; steps: Array<Step> };
  phase: { kind: "phase"; id: string; ends_at: number; held_at: number | null; step: number; season: string; round: number; phase: string; auto: boolean; overtime: boolean };
  clock: { kind: "clock"; id: string; order: number; name: string; filled: number; segments: number; hidden: boolean; front: Front | null };
  faction: { kind: "faction"; id: string; order: number; name: string; colour: string; emblem: string; motto: string; banner: string | null; contempt: number };
  banner: { kind: "banner"; id: string; order: number; name: string; colour: string; emblem: string; motto: string };
  brief: { kind: "brief"; id: string; faction: string; text: string; secret_goal: string };
  seat: { kind: "seat"; id: string; name: string; role: "player" | "gm" | "screen"; faction: string | null; banner: string | null; part: string | null; status: "playing" | "watching" | "waiting" | "revoked"; reissued: number; at: number };
  part: { kind: "part"; id: string; name: string; about: string; goal: string };
  nod: { kind: "nod"; id: string; faction: string; seat: string; by: string; text: string; command: Record<string, unknown>; ends_at: number };
  call: { kind: "call"; id: string; at: number; by: string; faction: string | null; text: string };
  safety_call: { kind: "safety_call"; id: string; at: number; by: string; faction: string | null; text: string; times: number };
  halt: { kind: "halt"; id: string; text: string };
  claim: { kind: "claim"; id: string; about: string; request: string; seat: string; handed_by: string | null };
  desk: { kind: "desk"; id: string; factions: Array<string> };
  last_move: { kind: "last_move"; id: string; at: number; by: string | null; quiet_at: number };
  ruling: { kind: "ruling"; id: string; at: number; by: string; text: string; published: boolean };
  news: { kind: "news"; id: string; at: number; nth: number; text: string };
  planned_news: { kind: "planned_news"; id: string; ends_at: number; held_at: number | null; by: string; text: string };
  run_note: { kind: "run_note"; id: string; order: number; round: number; phase: string | null; text: string };
  primer: { kind: "primer"; id: string; topics: Array<Topic> };
  message: { kind: "message"; id: string; thread: string; order: number; at: number; seat: string; by: string; from_gm: boolean; text: string };
  bookmark: { kind: "bookmark"; id: string; thread: string; seat: string; by: string; is_gm: boolean; upto: number };
  planned_vote: { kind: "planned_vote"; id: string; order: number; question: string; secret: boolean; each: "player" | "faction"; called: boolean; latest: string | null };
  vote: { kind: "vote"; id: string; ends_at: number; held_at: number | null; at: number; question: string; text: string; options: Array<Option>; secret: boolean; each: "player" | "faction"; about: string | null; status: "open" | "tied" | "decided" | "dropped"; chosen: number | null };
  ballot: { kind: "ballot"; id: string; vote: string; voter: string; name: string; option: number };
  turnout: { kind: "turnout"; id: string; cast: number };
  offer: { kind: "offer"; id: string; at: number; faction: string; to: string; by: string; give: Record<string, number>; want: Record<string, number> };
  site: { kind: "site"; id: string; order: number; name: string; text: string; x: number; y: number; hidden: boolean; destroyed: boolean; position: "controlled" | "risky" | "desperate"; effect: "limited" | "standard" | "great"; resource: "supplies" | "tools" | "security"; loot: "supplies" | "tools" | "security"; max_loot: number; threat: string | null; activities: Array<"scavenge" | "build" | "hurry" | "strike" | "free">; routine: boolean; closed: Array<"scavenge" | "build" | "hurry" | "strike" | "free">; sturdiness: number; strain: number };
  passage: { kind: "passage"; id: string; between: Array<string>; name: string | null; hidden: boolean; shortcut: boolean };
  map: { kind: "map"; id: string; regions: Array<Region>; image: string | null; file: string | null; width: number; height: number };
  prop: { kind: "prop"; id: string; order: number; key: string; name: string; teaser: string; text: string; where: string; use: "once" | "faction" | "always"; words: Array<string> };
  discovery: { kind: "discovery"; id: string; at: number; prop: string; faction: string; by: string; name: string; text: string; results: Array<string>; times: number };
  solution: { kind: "solution"; id: string; order: number; name: string; answers: Array<string> };
  puzzle: { kind: "puzzle"; id: string; ends_at: number; held_at: number | null; at: number; solution: string; faction: string | null; name: string; text: string; tries: number; wrong: Array<string>; status: "open" | "solved" | "failed"; after: string; results: Array<string> };
  scene: { kind: "scene"; id: string; order: number; name: string; note: string; when: string | null; words: Array<string>; wants: Array<Wanted>; repeat: boolean; played: number };
  scene_timer: { kind: "scene_timer"; id: string; ends_at: number; held_at: number | null };
  picture: { kind: "picture"; id: string; order: number; file: string | null; caption: string; until: number | null };
  music: { kind: "music"; id: string; order: number; file: string | null; volume: number; loop: boolean; fade: number };
  upload: { kind: "upload"; id: string; medium: "image" | "audio"; file: string; title: string; width: number; height: number };
  serial: { kind: "serial"; id: string; last: number };
  signup: { kind: "signup"; id: string; row: SheetRow; card: number };
  replay: { kind: "replay"; id: string; at: number; nth: number; frame: number; playing: boolean };
  action: { kind: "action"; id: string; at: number; faction: string; by: string; text: string; stage: "proposed" | "staked" | "rolled" | "settled" | "withdrawn" | "declined"; pool: number; dice: Array<number>; outcome: "bad" | "partial" | "critical" | null; routine: boolean; settles_at: number | null; ruled_by: string | null; round: number; activity: "scavenge" | "build" | "hurry" | "strike" | "free"; site: string | null; project: string | null; clock: string | null; foe: string | null; target: string; position: "controlled" | "risky" | "desperate"; effect: "limited" | "standard" | "great"; resource: "supplies" | "tools" | "security"; public: boolean; asked: Array<string>; asked_all: boolean; spend: Pledge | null; assist: Pledge | null; odds: Record<string, string>; rolled_by: string | null; rolled_at: number | null; waiting_on: string | null; flashback_of: string | null; price: number | null; priced_by: string | null; amended_by: string | null; accepted: boolean; reason: string };
  suggestion: { kind: "suggestion"; id: string; reward: Array<Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Tick | Headline | RevealSite | RevealPassage | PlayScene | PosePuzzle | CallVote | ShowPicture | PlayMusic>; consequences: Array<Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Tick | Headline | RevealSite | RevealPassage | PlayScene | PosePuzzle | CallVote | ShowPicture | PlayMusic>; full_reward: Array<Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Tick | Headline | RevealSite | RevealPassage | PlayScene | PosePuzzle | CallVote | ShowPicture | PlayMusic>; reduced_reward: Array<Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Tick | Headline | RevealSite | RevealPassage | PlayScene | PosePuzzle | CallVote | ShowPicture | PlayMusic> };
  upshot: { kind: "upshot"; id: string; reward: Array<string>; consequences: Array<string> };
  outlook: { kind: "outlook"; id: string; reward: Array<string>; consequences: Array<string> };
  blueprint: { kind: "blueprint"; id: string; order: number; faction: string | null; site: string | null; name: string; text: string; cost: Resources; length: number; reward: Array<string>; once: boolean; public: boolean };
  landmark: { kind: "landmark"; id: string; faction: string; blueprint: string };
  project: { kind: "project"; id: string; ends_at: number; held_at: number | null; faction: string; name: string; by: string; blueprint: string | null; banner: string | null; site: string | null; cost: Resources; public: boolean; status: "running" | "held" | "done" | "cancelled"; started_at: number; length: number; cancel_until: number; finished_at: number | null };
  work: { kind: "work"; id: string; at: number; faction: string; name: string; flimsy: boolean; cost: Resources };
  stock: { kind: "stock"; id: string; faction: string; resources: Resources; pledged: Resources; income: Resources };
  allowance: { kind: "allowance"; id: string; faction: string; actions: number; assists: number; flashbacks: number };
  dilemma: { kind: "dilemma"; id: string; round: number; title: string; text: string; options: Array<Option>; status: "open" | "decided" | "dropped"; chosen: number | null };
  routine: { kind: "routine"; id: string; activities: Array<"scavenge" | "build" | "hurry" | "strike" | "free"> };
  community: { kind: "community"; id: string; scar_limit: number };
  scar: { kind: "scar"; id: string; at: number; round: number; cause: string; text: string };
  note: { kind: "note"; id: string; at: number; faction: string; severity: "injury" | "setback"; text: string };
  trigger: { kind: "trigger"; id: string; clock: string; at: number; words: Array<string>; repeat: boolean; fired: number };
  drift: { kind: "drift"; id: string; length: number; ends_at: number };
  crisis: { kind: "crisis"; id: string; name: string; suggested: "crisis" | "ending" };
  round_start: { kind: "round_start"; id: string; at: number; clocks: Record<string, number>; contempt: Record<string, number> };
}

export type Command =
  | { type: "game.start" }
  | { type: "game.pause" }
  | { type: "game.resume"; catch_up?: boolean }
  | { type: "game.end"; ending?: string | null; title?: string | null; text?: string }
  | { type: "phase.next"; from?: string | null }
  | { type: "phase.extend"; seconds: number }
  | { type: "phase.hold" }
  | { type: "phase.release" }
  | { type: "schedule.refit"; seconds: number; last_round?: number | null }
  | { type: "clock.tick"; clock: string; by: number; reason?: string }
  | { type: "clock.add"; name: string; segments?: number; hidden?: boolean }
  | { type: "clock.edit"; clock: string; name?: string | null; segments?: number | null; hidden?: boolean | null; reason?: string }
  | { type: "entry.undo"; entry: string; chain?: boolean; reason?: string }
  | { type: "seat.add"; name: string; role?: "player" | "gm" | "screen"; faction?: string | null }
  | { type: "seat.admit"; seat: string }
  | { type: "seat.turn_away"; seat: string }
  | { type: "seat.revoke"; seat: string }
  | { type: "seat.reissue"; seat: string; name?: string | null }
  | { type: "seat.move"; seat: string; faction: string }
  | { type: "seat.watch"; seat: string; watching?: boolean }
  | { type: "seat.rename"; seat: string; name: string }
  | { type: "nod.give"; nod: string }
  | { type: "nod.drop"; nod: string }
  | { type: "call.raise"; text?: string }
  | { type: "call.close"; call: string }
  | { type: "safety.raise"; text?: string }
  | { type: "safety.close"; call: string; times?: number | null }
  | { type: "game.halt"; text?: string }
  | { type: "halt.lift"; resume?: boolean }
  | { type: "request.claim"; about: string; request: string; seize?: boolean }
  | { type: "request.hand_over"; about: string; request: string; to: string }
  | { type: "request.release"; about: string; request: string }
  | { type: "desk.set"; factions: Array<string> }
  | { type: "ruling.write"; text: string; published?: boolean }
  | { type: "ruling.edit"; ruling: string; text?: string | null; published?: boolean | null; was?: string | null }
  | { type: "ruling.remove"; ruling: string }
  | { type: "news.announce"; text: string }
  | { type: "news.plan"; text: string; at: number }
  | { type: "news.send"; planned_news: string }
  | { type: "news.drop"; planned_news: string }
  | { type: "message.send"; text: string; faction?: string | null; seat?: string | null }
  | { type: "message.read"; message: string }
  | { type: "vote.open"; minutes?: number; secret?: boolean; each?: "player" | "faction"; question: string; text?: string; options: Array<string> }
  | { type: "vote.call"; planned_vote: string }
  | { type: "vote.close"; vote: string }
  | { type: "vote.extend"; vote: string; seconds: number }
  | { type: "vote.break_tie"; vote: string; option: number }
  | { type: "vote.drop"; vote: string }
  | { type: "vote.cast"; vote: string; option: number; seat?: string | null; faction?: string | null }
  | { type: "offer.make"; to: string; give?: object; want?: object; faction?: string | null }
  | { type: "offer.accept"; offer: string }
  | { type: "offer.drop"; offer: string }
  | { type: "site.edit"; site: string; hidden?: boolean | null; destroyed?: boolean | null; reason?: string; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; routine?: boolean | null; closed?: Array<"scavenge" | "build" | "hurry" | "strike" | "free"> | null }
  | { type: "site.place"; site: string; x: number; y: number }
  | { type: "passage.reveal"; passage: string; reason?: string }
  | { type: "map.set"; image?: string | null }
  | { type: "prop.open"; key: string; faction?: string | null }
  | { type: "puzzle.answer"; puzzle: string; answer: string }
  | { type: "puzzle.pose"; solution: string; faction?: string | null }
  | { type: "puzzle.extend"; puzzle: string; seconds?: number; tries?: number }
  | { type: "puzzle.end"; puzzle: string; solved: boolean }
  | { type: "scene.play"; scene: string; again?: boolean }
  | { type: "picture.show"; image?: string | null; caption?: string; seconds?: number | null }
  | { type: "music.play"; sound?: string | null; volume?: number; loop?: boolean; fade_seconds?: number }
  | { type: "upload.remove"; upload: string }
  | { type: "roster.import"; seats?: Array<Seating>; revoke?: Array<string>; as_of?: string | null }
  | { type: "goal.reveal"; faction?: string | null }
  | { type: "goal.judge"; faction: string; met: boolean }
  | { type: "debrief.share"; shared?: boolean }
  | { type: "replay.show"; frame?: number; playing?: boolean }
  | { type: "replay.stop" }
  | { type: "action.propose"; activity: "scavenge" | "build" | "hurry" | "strike" | "free"; text?: string; site?: string | null; project?: string | null; clock?: string | null; foe?: string | null; public?: boolean; faction?: string | null }
  | { type: "action.stakes"; action: string; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; resource?: "supplies" | "tools" | "security" | null; overrule?: boolean }
  | { type: "action.share"; action: string }
  | { type: "action.spend"; action: string }
  | { type: "action.ask"; action: string; faction?: string | null }
  | { type: "action.assist"; action: string; pay: "supplies" | "tools" | "security" | "contempt"; faction?: string | null }
  | { type: "action.unpledge"; action: string; faction?: string | null }
  | { type: "action.roll"; action: string; dice?: Array<number> | null }
  | { type: "action.amend"; action: string; dice?: Array<number> | null; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; overrule?: boolean }
  | { type: "action.take_over"; action: string }
  | { type: "action.settle"; action: string; reward?: Array<Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Tick | Headline | RevealSite | RevealPassage | PlayScene | PosePuzzle | CallVote | ShowPicture | PlayMusic> | null; consequences?: Array<Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Tick | Headline | RevealSite | RevealPassage | PlayScene | PosePuzzle | CallVote | ShowPicture | PlayMusic> | null }
  | { type: "action.withdraw"; action: string }
  | { type: "action.decline"; action: string; reason?: string; overrule?: boolean }
  | { type: "action.lapse_all" }
  | { type: "flashback.declare"; action: string; text: string }
  | { type: "flashback.price"; action: string; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; resource?: "supplies" | "tools" | "security" | null; overrule?: boolean; contempt: number }
  | { type: "flashback.accept"; action: string }
  | { type: "project.start"; name: string; public?: boolean; site?: string | null; faction?: string | null; seconds?: number | null; pay?: boolean }
  | { type: "project.cancel"; project: string }
  | { type: "project.share"; project: string }
  | { type: "project.hold"; project: string }
  | { type: "project.release"; project: string }
  | { type: "project.extend"; project: string; seconds: number; reason?: string }
  | { type: "project.finish"; project: string }
  | { type: "work.finish"; work: string }
  | { type: "resource.adjust"; faction: string; by: number; reason?: string; resource: "supplies" | "tools" | "security" }
  | { type: "income.adjust"; faction: string; by: number; reason?: string; resource: "supplies" | "tools" | "security" }
  | { type: "allowance.adjust"; faction: string; by: number; reason?: string; slot: "actions" | "assists" | "flashbacks" }
  | { type: "contempt.adjust"; faction: string; by: number; reason?: string }
  | { type: "contempt.shed"; resource: "supplies" | "tools" | "security"; faction?: string | null }
  | { type: "dilemma.decide"; dilemma: string; option: number }
  | { type: "dilemma.vote"; minutes?: number; secret?: boolean; each?: "player" | "faction"; dilemma: string }
  | { type: "routine.mark"; activity: "scavenge" | "build" | "hurry" | "strike" | "free"; routine?: boolean }
  | { type: "scar.add"; text: string; cause?: string }
  | { type: "scar.remove"; scar: string }
  | { type: "scar.limit"; limit: number; reason?: string }
  | { type: "note.add"; faction: string; severity: "injury" | "setback"; text: string }
  | { type: "note.clear"; note: string }
  | { type: "crisis.weather"; crisis: string; site?: string | null; text?: string }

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
  "star": "M12 0.2L13.8 7.7L18.4 5.6L16.3 10.2L23.8 12L16.3 13.8L18.4 18.4L13.8 16.3L12 23.8L10.2 16.3L5.6 18.4L7.7 13.8L0.2 12L7.7 10.2L5.6 5.6L10.2 7.7Z"
};

// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Build = { type: "build"; flimsy?: boolean };
export type CallVote = { type: "vote"; vote: string };
export type Contempt = { faction?: string | null; type: "contempt"; by?: number };
export type DestroyFoe = { type: "destroy_foe" };
export type Find = { type: "find" };
export type FinishProject = { type: "finish_project" };
export type Gain = { faction?: string | null; resource?: "supplies" | "tools" | "security" | null; type: "gain"; amount?: number };
export type GiveItemEffect = { part?: string | null; item: string; type: "give_item" };
export type Headline = { type: "news"; text: string };
export type HealScar = { type: "heal_scar" };
export type Hurry = { type: "hurry"; minutes: number };
export type Hurt = { faction?: string | null; type: "injury" | "setback"; text?: string };
export type Income = { faction?: string | null; resource?: "supplies" | "tools" | "security" | null; type: "income"; by?: number };
export type JoinGroup = { part?: string | null; group: string; type: "join" };
export type LeaveGroup = { part?: string | null; group: string; type: "leave" };
export type Lose = { faction?: string | null; resource?: "supplies" | "tools" | "security" | null; type: "lose"; amount?: number };
export type OnSite = { type: "lost_opportunity" | "destroy_site" | "worsen_site" | "secure_site"; site?: string | null };
export type Option = { label: string; text: string; results: Array<string>; votes: number; voters: Array<string> };
export type PlayMusic = { sound?: string | null; volume?: number; loop?: boolean; fade_seconds?: number; type: "music" };
export type PlayScene = { type: "scene"; scene: string };
export type Pledge = { faction: string; pay: "supplies" | "tools" | "security" | "contempt"; by: string; round: number | null };
export type PosePuzzle = { type: "puzzle"; puzzle: string };
export type Prepared = { type: "better_position" | "better_effect" };
export type ReducedEffect = { type: "reduced_effect" };
export type Resources = { supplies: number; tools: number; security: number };
export type RevealPassage = { type: "reveal_passage"; passage: string };
export type RevealSite = { type: "reveal_site"; site: string };
export type ShowPicture = { image?: string | null; caption?: string; seconds?: number | null; type: "picture" };
export type TakeItemEffect = { part?: string | null; item: string; type: "take_item" };
export type TakeScar = { type: "scar"; text?: string };
export type Tell = { part?: string | null; type: "tell"; text: string };
export type Tick = { type: "tick"; clock?: string | null; by?: number };

interface TheseKinds {
  action: { kind: "action"; id: string; at: number; faction: string; by: string; by_seat: string | null; text: string; untitled: boolean; stage: "proposed" | "staked" | "rolled" | "settled" | "withdrawn" | "declined"; public: boolean; pool: number; odds: Record<string, string>; dice: Array<number>; outcome: "bad" | "partial" | "critical" | null; rolled_at: number | null; reason: string; routine: boolean; settles_at: number | null; ruled_by: string | null; round: number; activity: "scavenge" | "build" | "hurry" | "strike" | "free"; site: string | null; project: string | null; clock: string | null; foe: string | null; target: string; position: "controlled" | "risky" | "desperate"; effect: "limited" | "standard" | "great"; resource: "supplies" | "tools" | "security"; asked: Array<string>; asked_all: boolean; spend: Pledge | null; assist: Pledge | null; rolled_by: string | null; waiting_on: string | null; flashback_of: string | null; price: number | null; priced_by: string | null; amended_by: string | null; accepted: boolean; private: boolean; kin: Array<string>; awaits_gm: boolean; can_roll: boolean; deciding: Array<number>; moves: Array<"accept" | "spend" | "ask" | "flash_back" | "settle" | "lapse"> };
  allowance: { kind: "allowance"; id: string; refills: number; faction: string; actions: number; assists: number; flashbacks: number };
  blueprint: { kind: "blueprint"; id: string; order: number; faction: string | null; site: string | null; name: string; text: string; cost: Resources; length: number; reward: Array<string>; once: boolean; public: boolean };
  choices: { kind: "choices"; id: string; blueprints: Array<string>; built: Array<string>; projects: Array<string>; in_private: boolean };
  community: { kind: "community"; id: string; scar_limit: number };
  crisis: { kind: "crisis"; id: string; name: string; suggested: "crisis" | "ending" };
  dilemma: { kind: "dilemma"; id: string; round: number; title: string; text: string; options: Array<Option>; status: "open" | "decided" | "dropped"; chosen: number | null };
  drift: { kind: "drift"; id: string; length: number; ends_at: number };
  faction: { kind: "faction"; id: string; order: number; name: string; colour: string; emblem: string; motto: string; banner: string | null; contempt: number };
  landmark: { kind: "landmark"; id: string; faction: string; blueprint: string };
  note: { kind: "note"; id: string; at: number; faction: string; severity: "injury" | "setback"; text: string };
  offer: { kind: "offer"; id: string; at: number; faction: string; to: string; by: string; give: Record<string, number>; want: Record<string, number> };
  outlook: { kind: "outlook"; id: string; reward: Array<string>; consequences: Array<string> };
  phase: { kind: "phase"; id: string; ends_at: number; held_at: number | null; step: number; season: string; round: number; phase: string; name: string; auto: boolean; timed: boolean; overtime: boolean; overdue: boolean; moves: Array<"propose" | "project" | "trade" | "shed"> };
  private_turn: { kind: "private_turn"; id: string; round: number };
  project: { kind: "project"; id: string; ends_at: number; held_at: number | null; faction: string; name: string; by: string; blueprint: string | null; banner: string | null; site: string | null; cost: Resources; public: boolean; status: "running" | "held" | "done" | "cancelled"; started_at: number; length: number; cancel_until: number; finished_at: number | null };
  round_start: { kind: "round_start"; id: string; at: number; clocks: Record<string, number>; contempt: Record<string, number> };
  routine: { kind: "routine"; id: string; activities: Array<"scavenge" | "build" | "hurry" | "strike" | "free"> };
  scar: { kind: "scar"; id: string; at: number; round: number; cause: string; text: string };
  site: { kind: "site"; id: string; order: number; name: string; text: string; x: number; y: number; hidden: boolean; destroyed: boolean; position: "controlled" | "risky" | "desperate"; effect: "limited" | "standard" | "great"; resource: "supplies" | "tools" | "security"; loot: "supplies" | "tools" | "security"; max_loot: number; threat: string | null; activities: Array<"scavenge" | "build" | "hurry" | "strike" | "free">; routine: boolean; closed: Array<"scavenge" | "build" | "hurry" | "strike" | "free">; sturdiness: number; strain: number; open_for: Array<"scavenge" | "build" | "hurry" | "strike" | "free"> };
  stock: { kind: "stock"; id: string; faction: string; resources: Resources; pledged: Resources; income: Resources; free: Resources };
  suggestion: { kind: "suggestion"; id: string; reward: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find>; consequences: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find>; full_reward: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find>; reduced_reward: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find> };
  trigger: { kind: "trigger"; id: string; clock: string; at: number; words: Array<string>; repeat: boolean; fired: number; is_armed: boolean };
  upshot: { kind: "upshot"; id: string; reward: Array<string>; consequences: Array<string> };
  work: { kind: "work"; id: string; at: number; faction: string; name: string; flimsy: boolean; cost: Resources };
}

interface TheseCommands {
  "action.amend": { type: "action.amend"; action: string; dice?: Array<number> | null; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; overrule?: boolean };
  "action.ask": { type: "action.ask"; action: string; faction?: string | null };
  "action.assist": { type: "action.assist"; action: string; pay: "supplies" | "tools" | "security" | "contempt"; faction?: string | null };
  "action.decline": { type: "action.decline"; action: string; reason?: string; overrule?: boolean };
  "action.lapse_all": { type: "action.lapse_all" };
  "action.propose": { type: "action.propose"; activity: "scavenge" | "build" | "hurry" | "strike" | "free"; text?: string; site?: string | null; project?: string | null; clock?: string | null; foe?: string | null; public?: boolean; private?: boolean; faction?: string | null };
  "action.roll": { type: "action.roll"; action: string; dice?: Array<number> | null };
  "action.settle": { type: "action.settle"; action: string; reward?: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find> | null; consequences?: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | ReducedEffect | Build | Hurry | FinishProject | DestroyFoe | Prepared | Gain | Lose | Income | Contempt | Hurt | TakeScar | HealScar | OnSite | Find> | null };
  "action.share": { type: "action.share"; action: string };
  "action.spend": { type: "action.spend"; action: string };
  "action.stakes": { type: "action.stakes"; action: string; overrule?: boolean; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; resource?: "supplies" | "tools" | "security" | null };
  "action.take_over": { type: "action.take_over"; action: string };
  "action.unpledge": { type: "action.unpledge"; action: string; faction?: string | null };
  "action.withdraw": { type: "action.withdraw"; action: string };
  "allowance.adjust": { type: "allowance.adjust"; faction: string; by: number; reason?: string; slot: "actions" | "assists" | "flashbacks" };
  "contempt.adjust": { type: "contempt.adjust"; faction: string; by: number; reason?: string };
  "contempt.shed": { type: "contempt.shed"; resource: "supplies" | "tools" | "security"; faction?: string | null };
  "crisis.weather": { type: "crisis.weather"; crisis: string; site?: string | null; text?: string };
  "dilemma.decide": { type: "dilemma.decide"; dilemma: string; option: number };
  "dilemma.vote": { type: "dilemma.vote"; minutes?: number; secret?: boolean; each?: "player" | "faction"; voters?: string | null; veto?: string | null; dilemma: string };
  "faction.choices": { type: "faction.choices"; faction?: string | null };
  "flashback.accept": { type: "flashback.accept"; action: string };
  "flashback.declare": { type: "flashback.declare"; action: string; text: string };
  "flashback.price": { type: "flashback.price"; action: string; overrule?: boolean; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; resource?: "supplies" | "tools" | "security" | null; contempt: number };
  "flashback.wait": { type: "flashback.wait"; action: string };
  "income.adjust": { type: "income.adjust"; faction: string; by: number; reason?: string; resource: "supplies" | "tools" | "security" };
  "note.add": { type: "note.add"; faction: string; severity: "injury" | "setback"; text: string };
  "note.clear": { type: "note.clear"; note: string };
  "project.cancel": { type: "project.cancel"; project: string };
  "project.extend": { type: "project.extend"; project: string; seconds: number; reason?: string };
  "project.finish": { type: "project.finish"; project: string };
  "project.hold": { type: "project.hold"; project: string };
  "project.release": { type: "project.release"; project: string };
  "project.share": { type: "project.share"; project: string };
  "project.start": { type: "project.start"; name?: string | null; blueprint?: string | null; own?: boolean; public?: boolean; site?: string | null; faction?: string | null; seconds?: number | null; pay?: boolean };
  "resource.adjust": { type: "resource.adjust"; faction: string; by: number; reason?: string; resource: "supplies" | "tools" | "security" };
  "routine.mark": { type: "routine.mark"; activity: "scavenge" | "build" | "hurry" | "strike" | "free"; routine?: boolean };
  "scar.add": { type: "scar.add"; text: string; cause?: string };
  "scar.limit": { type: "scar.limit"; limit: number; reason?: string };
  "scar.remove": { type: "scar.remove"; scar: string };
  "site.edit": { type: "site.edit"; site: string; hidden?: boolean | null; destroyed?: boolean | null; reason?: string; position?: "controlled" | "risky" | "desperate" | null; effect?: "limited" | "standard" | "great" | null; routine?: boolean | null; closed?: Array<"scavenge" | "build" | "hurry" | "strike" | "free"> | null };
  "work.finish": { type: "work.finish"; work: string };
}

declare module "../../connection/protocol" {
  interface OwnKinds extends TheseKinds {}
  interface OwnCommands extends TheseCommands {}
}

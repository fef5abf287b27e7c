// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Advance = { what: string; cost: number };
export type Combatant = { id: string; name: string; seat: string | null; faction: string | null; value: number; dice: Array<number>; total: number | null; roll_off: Array<number>; held_in: number | null; was: number | null };
export type Die = { face: number; hit: boolean; story: "rolled" | "exploded" | "extra" | "kept" | "rerolled"; was: number | null };
export type Effort = { interval: number; ready_at: number | null; attempt: number; so_far: number };
export type Gear = { name: string; creds: number; dice: number };
export type HunterSheet = { name: string; about: string; profile: Profile; profile_creds: number; gear: Array<Gear>; advances: Array<Advance>; skills: Array<string> };
export type Modifier = { name: string; dice: number };
export type Opponent = { seat?: string | null; npc?: string | null; using?: Using | null };
export type Origin = { words: string; dice: number };
export type PreparedSetup = { id: string; name: string; notes: string; stats: Array<"ws" | "bs" | "strength" | "toughness" | "wounds" | "initiative" | "attacks" | "leadership" | "cool" | "willpower" | "intelligence">; skill: string | null; threshold: number; secret: boolean; against: string | null; interval_minutes: number | null; real_time: boolean };
export type Profile = { ws: string | null; bs: string | null; strength: string | null; toughness: string | null; wounds: string | null; initiative: string | null; attacks: string | null; leadership: string | null; cool: string | null; willpower: string | null; intelligence: string | null };
export type Rating = { stat: "ws" | "bs" | "strength" | "toughness" | "wounds" | "initiative" | "attacks" | "leadership" | "cool" | "willpower" | "intelligence"; number: number; written: string; dice: number };
export type Rules = { creds: number; advance_creds: number; edge_xp: number; edge: number; count_edge_before_paying: boolean; open_table: boolean; settle_seconds: number };
export type Side = { seat: string | null; name: string; using: Using; base: Array<Origin>; origins: Array<Origin>; pool: number; reach: Array<string>; can_buy: number; bought: number; edge: "before" | "after" | null; edge_dice: number; dice: Array<Die> | null; hits: number; glitch: "glitch" | "critical_glitch" | null; kept: boolean; can_reroll: boolean; held: boolean };
export type Using = { preset: "perception" | "negotiate" | "strength" | null; stats: Array<"ws" | "bs" | "strength" | "toughness" | "wounds" | "initiative" | "attacks" | "leadership" | "cool" | "willpower" | "intelligence">; skill: string | null; fit: "direct" | "related" | "loose"; modifiers: Array<Modifier> };

interface TheseKinds {
  action: { kind: "action"; id: string; at: number; faction: string; by: string; by_seat: string | null; text: string; untitled: boolean; stage: "proposed" | "staked" | "rolled" | "settled" | "withdrawn" | "declined"; public: boolean; pool: number; odds: Record<string, string>; dice: Array<number>; outcome: "success" | "failure" | "glitch" | "critical_glitch" | "progress" | null; rolled_at: number | null; reason: string; routine: boolean; settles_at: number | null; ruled_by: string | null; sides: Array<Side>; asked: boolean; group: string | null; threshold: number | null; secret: boolean; may_buy: boolean; effort: Effort | null; upshot: string; settled_at: number | null; awaits_gm: boolean; dice_can_settle: boolean; to_move: Array<number> };
  fight: { kind: "fight"; id: string; at: number; name: string; combatants: Array<Combatant>; round: number; turn: number; up: string | null; acted: Array<string>; late: Array<string>; open_to_edge: Record<string, number> };
  fight_roll: { kind: "fight_roll"; id: string; order: number; at: number; turn: number; combatant: string; name: string; text: string; dice: Array<Die>; edge: "pass" | "reroll" | null; held: boolean };
  fortune: { kind: "fortune"; id: string; refills: number; seat: string; faction: string; xp: number; earned: number; permanent: number; fresh: number; away: boolean; edge: number; spendable: number };
  house_rules: { kind: "house_rules"; id: string; rules: Rules; usual_threshold: number; negotiating_stats: Array<"ws" | "bs" | "strength" | "toughness" | "wounds" | "initiative" | "attacks" | "leadership" | "cool" | "willpower" | "intelligence"> };
  hunter: { kind: "hunter"; id: string; seat: string; faction: string; name: string; sheet: HunterSheet; later: Array<Advance>; ratings: Array<Rating>; dearer: Array<"ws" | "bs" | "strength" | "toughness" | "wounds" | "initiative" | "attacks" | "leadership" | "cool" | "willpower" | "intelligence">; slots: number; creds: number; advance_creds: number; ready: boolean; veteran: boolean; to_do: Array<string>; ready_hunter: string | null; free_slots: number };
  npc: { kind: "npc"; id: string; order: number; name: string; notes: string; profile: Profile; ratings: Array<Rating>; skills: Array<string> };
  prepared_test: { kind: "prepared_test"; id: string; order: number; test: PreparedSetup };
  ready_hunter: { kind: "ready_hunter"; id: string; order: number; sheet: HunterSheet; ratings: Array<Rating> };
  taken_hunter: { kind: "taken_hunter"; id: string };
  threshold: { kind: "threshold"; id: string; hits: number; odds: Record<string, string>; outcome: "success" | "failure" | "glitch" | "critical_glitch" | "progress" | null };
}

interface TheseCommands {
  "action.keep": { type: "action.keep"; action: string; defender?: boolean };
  "action.prepare": { type: "action.prepare"; action: string; defender?: boolean; buy?: number | null; edge?: boolean | null };
  "action.propose": { type: "action.propose"; using: Using; threshold?: number | null; secret?: boolean | null; may_buy?: boolean | null; against?: Opponent | null; interval_minutes?: number | null; real_time?: boolean; seat?: string | null; seats?: Array<string>; faction?: string | null; text?: string; public?: boolean | null };
  "action.reroll": { type: "action.reroll"; action: string; defender?: boolean; dice?: Array<number> | null };
  "action.roll": { type: "action.roll"; action: string; dice?: Array<number> | null; defender?: boolean };
  "action.settle": { type: "action.settle"; action: string; outcome?: "success" | "failure" | "glitch" | "critical_glitch" | "progress" | null; text?: string; go_on?: boolean };
  "action.settle_all": { type: "action.settle_all"; actions?: Array<string> | null };
  "action.stakes": { type: "action.stakes"; action: string; overrule?: boolean; using?: Using | null; threshold?: number | null; secret?: boolean | null; may_buy?: boolean | null; against?: Opponent | null; interval_minutes?: number | null; real_time?: boolean };
  "action.suggest": { type: "action.suggest"; action: string; using: Using };
  "action.withdraw": { type: "action.withdraw"; action: string };
  "edge.buy": { type: "edge.buy"; seat?: string | null };
  "evening.open": { type: "evening.open" };
  "fight.edge": { type: "fight.edge"; use: "pass" | "reroll"; combatant?: string | null; roll?: string | null; die?: number; dice?: Array<number> | null };
  "fight.end": { type: "fight.end" };
  "fight.join": { type: "fight.join"; seats?: Array<string>; npcs?: Array<string> };
  "fight.leave": { type: "fight.leave"; combatant: string };
  "fight.next": { type: "fight.next"; turn?: number | null };
  "fight.roll": { type: "fight.roll"; combatant?: string | null; count?: number; text?: string | null; dice?: Array<number> | null };
  "fight.start": { type: "fight.start"; name?: string; seats?: Array<string> | null; npcs?: Array<string> };
  "gear.add": { type: "gear.add"; seat?: string | null; gear: Gear };
  "gear.remove": { type: "gear.remove"; seat?: string | null; name: string; place?: number | null };
  "hunter.advance": { type: "hunter.advance"; seat?: string | null; what: string; xp: number; waive?: boolean };
  "hunter.take": { type: "hunter.take"; seat?: string | null; ready_hunter: string };
  "hunter.taken": { type: "hunter.taken"; seat?: string | null };
  "hunter.write": { type: "hunter.write"; seat?: string | null; sheet: HunterSheet; was?: HunterSheet | null; draft?: boolean; overrule?: boolean };
  "initiative.clear": { type: "initiative.clear" };
  "initiative.reroll": { type: "initiative.reroll"; combatant?: string | null; dice?: Array<number> | null };
  "initiative.roll": { type: "initiative.roll"; combatant?: string | null; dice?: Array<number> | null; hunters_too?: boolean };
  "initiative.set": { type: "initiative.set"; combatant: string; total: number; roll_off?: Array<number> };
  "npc.remove": { type: "npc.remove"; npc: string };
  "npc.write": { type: "npc.write"; npc?: string | null; name: string; notes?: string; profile?: Profile; skills?: Array<string> };
  "resource.adjust": { type: "resource.adjust"; seat?: string | null; seats?: Array<string>; faction?: string | null; resource: "edge" | "xp" | "permanent"; by: number; reason?: string };
  "skill.learn": { type: "skill.learn"; seat?: string | null; name: string };
}

declare module "../../connection/protocol" {
  interface OwnKinds extends TheseKinds {}
  interface OwnCommands extends TheseCommands {}
}

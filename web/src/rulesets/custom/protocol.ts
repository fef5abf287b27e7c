// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type ActionSetup = { id: string; name: string; text: string; by: string | null; phases: Array<string>; limit: number | null; per: "faction" | "player"; once: boolean; cost: Record<string, number | Lookup>; stake: string | null; needs: Needs; target: "faction" | "player" | "site" | null; writing: boolean; resolve: "now" | "gm" | "sealed" | "timed"; minutes: number | null; contest: boolean; seen_by: "faction" | "everyone" | "player"; roll: Roll | null; assist: AssistSetup | null; results: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | Adjust | Steal | Control | Inspect>; outcomes: Array<OutcomeSetup>; gm_chooses: boolean; suspended: boolean };
export type Adjust = { type: "adjust"; counter: string; by: number | Lookup; whose?: string };
export type AssistSetup = { cost: Record<string, number>; dice: number; plus: number };
export type CallVote = { type: "vote"; vote: string };
export type Control = { type: "control" };
export type Deed = { faction: string; name: string; target: string; title: string };
export type GiveItemEffect = { part?: string | null; item: string; type: "give_item" };
export type Headline = { type: "news"; text: string };
export type Inspect = { type: "inspect"; counter?: string | null; items?: boolean; groups?: boolean };
export type JoinGroup = { part?: string | null; group: string; type: "join" };
export type LeaveGroup = { part?: string | null; group: string; type: "leave" };
export type Lookup = { of: string; times: number; table: Array<number> };
export type Needs = { items: Array<string>; counters: Record<string, number>; done: Array<string> };
export type Outcome = { id: string; name: string; band: string; results: Array<string> };
export type OutcomeSetup = { id: string; name: string | null; at_least: number | null; text: string; results: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | Adjust | Steal | Control | Inspect>; for_target: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | Adjust | Steal | Control | Inspect>; done: boolean };
export type PlayMusic = { sound?: string | null; volume?: number; loop?: boolean; fade_seconds?: number; type: "music" };
export type PlayScene = { type: "scene"; scene: string };
export type PosePuzzle = { type: "puzzle"; puzzle: string };
export type Reason = { by: number; words: string };
export type RevealPassage = { type: "reveal_passage"; passage: string };
export type RevealSite = { type: "reveal_site"; site: string };
export type Roll = { dice: number | Lookup; sides: number; plus: number | Lookup; read: "sum" | "highest" | "hits"; hit: number | null };
export type Shift = { name: string; counter: string | null; faction: string | null; was: number; now: number };
export type ShowPicture = { image?: string | null; caption?: string; seconds?: number | null; type: "picture" };
export type Steal = { type: "steal"; counter: string; by: number | Lookup };
export type TakeItemEffect = { part?: string | null; item: string; type: "take_item" };
export type Takeover = { site: string; name: string; owner: string | null; was: string | null };
export type Tell = { part?: string | null; type: "tell"; text: string };
export type Tick = { type: "tick"; clock: string; by?: number | Lookup };

interface TheseKinds {
  action_rule: { kind: "action_rule"; id: string; order: number; revision: number; setup: ActionSetup; words: Record<string, Array<string>> };
  action_type: { kind: "action_type"; id: string; order: number; name: string; text: string; by: string | null; phases: Array<string>; private: boolean; personal: boolean; resolve: "now" | "gm" | "sealed" | "timed"; target: "faction" | "player" | "site" | null; stake: string | null; writing: boolean; contest: boolean; cost: string; roll: string; sides: number; assist: string; terms: Array<string>; results: Array<string>; outcomes: Array<Outcome>; clocks: Array<string> | null };
  action_uses: { kind: "action_uses"; id: string; count: number };
  assist: { kind: "assist"; id: string; at: number; order: string; faction: string; helper: string; what: string; cost: Record<string, number>; adds: string; given: boolean };
  bulletin: { kind: "bulletin"; id: string; at: number; round: number; nth: number; deeds: Array<Deed>; sites: Array<Takeover>; shifts: Array<Shift> };
  choice: { kind: "choice"; id: string; why_not: string | null; later: boolean; short: boolean; cost: Record<string, number>; most_stake: number; left: number | null; pool: number | null; bonus: number | null; odds: Record<string, string> };
  counter: { kind: "counter"; id: string; counter: string; holder: string; name: string; faction: string; value: number; min: number; max: number | null };
  counter_type: { kind: "counter_type"; id: string; order: number; name: string; one: string | null; text: string; holder: "faction" | "player"; min: number; max: number | null; public: boolean; tradable: boolean; terms: Array<string> };
  finding: { kind: "finding"; id: string; at: number; round: number; about: string; facts: Array<string> };
  firings: { kind: "firings"; id: string; times: number };
  held: { kind: "held"; id: string; counter: string; holder: string; amount: number };
  ledger_entry: { kind: "ledger_entry"; id: string; at: number; round: number; nth: number; counter: string; holder: string; reasons: Array<Reason> };
  means: { kind: "means"; id: string; free: number };
  offer: { kind: "offer"; id: string; at: number; faction: string; to: string; by: string; give: Record<string, number>; want: Record<string, number>; seat: string | null; to_seat: string | null; to_name: string; names: Record<string, string>; singulars: Record<string, string> };
  order: { kind: "order"; id: string; ends_at: number; held_at: number | null; at: number; round: number; phase: string | null; action: string; name: string; seat: string; by: string; faction: string; private: boolean; stage: "asking" | "waiting" | "sealed" | "running" | "settled" | "withdrawn"; locked: boolean; revision: number; target: string | null; target_kind: "faction" | "player" | "site" | null; target_name: string; stake: number; text: string; paid: Record<string, number>; asked: Array<string>; dice: Array<number>; sides: number; total: number | null; outcome: string | null; title: string; story: string; results: Array<string>; reply: string; done: boolean; settled_at: number | null; settled_round: number; awaits_gm: boolean };
  order_draft: { kind: "order_draft"; id: string; dice: Array<number>; pool: number; bonus: number; total: number; score: number | null; suggested: string | null; outcome: string | null; text: string; results: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | Adjust | Steal | Control | Inspect>; words: Array<string>; ruled_by: string | null; revision: number; manner: Array<string>; settles_as: string | null };
  site: { kind: "site"; id: string; order: number; name: string; text: string; x: number; y: number; hidden: boolean; destroyed: boolean; owner: string | null; income: Record<string, number> };
  turn: { kind: "turn"; id: string; automatic: boolean; published: number; closed: string | null; paid: number };
  turn_standing: { kind: "turn_standing"; id: string; takes_orders: boolean; open: boolean };
  unlock: { kind: "unlock"; id: string; needed: number };
  withdrawal: { kind: "withdrawal"; id: string; order: string };
}

interface TheseCommands {
  "action.write": { type: "action.write"; setup: ActionSetup; reason?: string; was?: number | null };
  "assist.ask": { type: "assist.ask"; order: string; faction: string };
  "assist.drop": { type: "assist.drop"; assist: string };
  "assist.give": { type: "assist.give"; assist: string };
  "counter.adjust": { type: "counter.adjust"; counter: string; holder: string; by: number; reason?: string; was?: number | null };
  "offer.accept": { type: "offer.accept"; offer: string };
  "offer.drop": { type: "offer.drop"; offer: string };
  "offer.make": { type: "offer.make"; to: string; give?: Record<string, number>; want?: Record<string, number>; faction?: string | null; seat?: string | null };
  "offer.means": { type: "offer.means"; seat?: string | null };
  "order.change": { type: "order.change"; target?: string | null; stake?: number | null; text?: string | null; order: string; was?: number | null };
  "order.choices": { type: "order.choices"; action?: string | null; stake?: number; assists?: number; order?: string | null; seat?: string | null };
  "order.extend": { type: "order.extend"; order: string; seconds: number; was?: number | null };
  "order.go": { type: "order.go"; order: string; dice?: Array<number> | null };
  "order.place": { type: "order.place"; target?: string | null; stake?: number | null; text?: string | null; action: string; ask?: Array<string>; seat?: string | null; dice?: Array<number> | null };
  "order.rule": { type: "order.rule"; order: string; outcome?: string | null; as_suggested?: boolean; text?: string | null; results?: Array<Headline | Tick | JoinGroup | LeaveGroup | GiveItemEffect | TakeItemEffect | Tell | RevealSite | RevealPassage | PlayScene | CallVote | PosePuzzle | ShowPicture | PlayMusic | Adjust | Steal | Control | Inspect> | null; dice?: Array<number> | null; was?: number | null };
  "order.withdraw": { type: "order.withdraw"; order: string; reason?: string };
  "site.own": { type: "site.own"; site: string; faction?: string | null; reason?: string };
  "turn.close": { type: "turn.close"; closed?: boolean };
  "turn.publish": { type: "turn.publish"; was?: number | null };
  "turn.standing": { type: "turn.standing" };
}

declare module "../../connection/protocol" {
  interface OwnKinds extends TheseKinds {}
  interface OwnCommands extends TheseCommands {}
}

// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Background = { name: string; text: string; debt: number; billed_as: string; traits: Array<TraitSetup> };
export type CharacterSheet = { name: string | null; species: string | null; species_trait: string | null; history: string | null; history_trait: string | null; job: string | null; job_trait: string | null; features: Array<string>; qualities: Array<string>; lacked_quality: string | null; motivations: Array<string>; lacked_motivation: string | null; trinket: string | null; patch: string | null };
export type Charge = { words: string; debt: number };
export type Described = { name: string; text: string };
export type Goods = { name: string; text?: string; sort?: "tool" | "suit" | "thing"; ranges?: Array<"adjacent" | "close" | "long" | "extreme"> };
export type GuidePrompt = { id: string; name: string; text: string };
export type Item = { name: string; text: string; sort: "tool" | "suit" | "thing"; ranges: Array<"adjacent" | "close" | "long" | "extreme">; equipped: boolean; useless: boolean; id: string; works: boolean };
export type Job = { name: string; text: string; debt: number; billed_as: string; traits: Array<TraitSetup>; tool: ToolSetup; suit: Described; thing: Described };
export type Origin = { words: string; dice: number };
export type Rules = { hindrance_slots: number; failure_calm: number; insolvent: number; contract_pay: number; trait_contracts: number; check_pools: boolean; open_table: boolean; tags_only: boolean };
export type Ruling = { sum: number; name: string; text: string; effects: Array<string> };
export type Settlement = { moves: Record<string, number>; by: number; calm: number; hits_target: boolean };
export type ToolSetup = { name: string; text: string; ranges: Array<"adjacent" | "close" | "long" | "extreme"> };
export type TraitSetup = { name: string; text: string; debt: number };
export type Ware = { name: string; text: string; sort: "tool" | "suit" | "thing"; ranges: Array<"adjacent" | "close" | "long" | "extreme">; debt: number; amenity: boolean };

interface TheseKinds {
  account: { kind: "account"; id: string; seat: string; faction: string; file: string; calm: number; debt: number; contracts: number };
  action: { kind: "action"; id: string; seat: string; faction: string; at: number; by: string; by_seat: string | null; text: string; untitled: boolean; stage: "proposed" | "staked" | "rolled" | "settled" | "withdrawn" | "declined"; public: boolean; pool: number; odds: Record<string, string>; dice: Array<number>; outcome: "failure" | "partial" | "success" | null; rolled_at: number | null; reason: string; routine: boolean; settles_at: number | null; ruled_by: string | null; file: string; name: string; difficult: boolean; advantaged: boolean; trait: string | null; hindrance: string | null; tool: string | null; target: string | null; origins: Array<Origin>; upshot: Array<string>; settled_at: number | null; awaits_gm: boolean; deciding: Array<number> };
  badge: { kind: "badge"; id: string; file: string; faction: string; name: string; job: string; calm: number | null; debt: number; insolvent: boolean; insolvent_at: number | null; hindrances: number; condition: "active" | "dying" | "sealed" | "dead"; ready_character: string | null; calm_posted: boolean; is_up: boolean };
  bill: { kind: "bill"; id: string; charges: Array<Charge>; total: number };
  blow: { kind: "blow"; id: string; seat: string; faction: string; at: number; name: string; text: string };
  character: { kind: "character"; id: string; seat: string; faction: string; name: string; sheet: CharacterSheet; traits: Array<Described>; earned: Array<Described>; tried: boolean; ready_character: string | null; rolled: boolean };
  cup: { kind: "cup"; id: string; dice: Array<number> };
  handbook: { kind: "handbook"; id: string; rules: Rules; species: Array<Background>; histories: Array<Background>; jobs: Array<Job>; features: Array<string>; qualities: Array<string>; motivations: Array<string>; trinkets: Array<string>; patches: Array<string>; wares: Array<Ware>; panic_table: Array<Ruling>; death_table: Array<Ruling>; on_success: Array<GuidePrompt>; on_failure: Array<GuidePrompt>; escalations: Array<GuidePrompt>; shown_names: Record<string, string>; most: Record<"calm" | "things" | "earned", number>; settlements: Record<"failure" | "partial" | "success", Settlement> };
  health: { kind: "health"; id: string; seat: string; faction: string; at: number; hindrances: Array<string>; condition: "active" | "dying" | "sealed" | "dead"; real_cup: boolean; checked_by: string | null; reading: string | null; is_up: boolean; is_request: boolean };
  house_rules: { kind: "house_rules"; id: string; check_pools: boolean; commissary: boolean };
  manifest: { kind: "manifest"; id: string; seat: string; faction: string; items: Array<Item> };
  panic: { kind: "panic"; id: string; seat: string; faction: string; at: number; file: string; name: string; text: string; stage: "called" | "rolled" | "settled"; dice: Array<number>; rolled_at: number | null; calm: number | null; nerve: "steady" | "suppressed" | "panicked" | null; row: number | null; is_request: boolean; deciding: Array<number> };
  payslip: { kind: "payslip"; id: string; at: number; faction: string | null; survivors: Array<string>; pay: number; paid: Record<string, number> };
  reading: { kind: "reading"; id: string; at: number; seat: string; file: string; faction: string; name: string; by: string; dice: Array<number>; fate: "active" | "dying" | "dead"; debt: number; calm_lost: Record<string, number>; overruled: boolean; row: number };
  ready_character: { kind: "ready_character"; id: string; order: number; text: string; sheet: CharacterSheet; debt: number };
  screen_calm: { kind: "screen_calm"; id: string; calm: number };
  transfer: { kind: "transfer"; id: string; at: number; asker: string; payer: string; amount: number; text: string };
}

interface TheseCommands {
  "action.propose": { type: "action.propose"; seat?: string | null; difficult?: boolean; advantaged?: boolean; trait?: string | null; hindrance?: string | null; text?: string; range?: "adjacent" | "close" | "long" | "extreme" | null; target?: string | null; ask_gm?: boolean };
  "action.roll": { type: "action.roll"; action: string; dice?: Array<number> | null };
  "action.settle": { type: "action.settle"; action: string; outcome?: "failure" | "partial" | "success" | null; move?: "advance" | "disrupt" | "resolve" | "threaten" | "escalate" | "execute" | null; escalation?: "harder" | "more" | "future_risk" | "lost_opportunity" | "up_the_stakes" | null; text?: string; clock?: string | null; fuse?: string | null; by?: number | null; countdown?: string | null; calm?: number | null; hindrance?: string | null; panic?: boolean };
  "action.stakes": { type: "action.stakes"; action: string; overrule?: boolean; difficult?: boolean; advantaged?: boolean; trait?: string | null; hindrance?: string | null };
  "blow.take": { type: "blow.take"; blow: string; suit?: boolean };
  "calm.adjust": { type: "calm.adjust"; seat?: string | null; faction?: string | null; by: number; reason?: string };
  "calm.rest": { type: "calm.rest"; seat?: string | null; faction?: string | null; dice?: Array<number> | null };
  "character.bill": { type: "character.bill"; sheet: CharacterSheet };
  "character.fall": { type: "character.fall"; seat?: string | null; real_cup?: boolean };
  "character.roll": { type: "character.roll"; seat?: string | null; name?: string | null };
  "character.rule": { type: "character.rule"; seat?: string | null; fate: "active" | "dying" | "dead"; reason?: string; keep_effects?: boolean };
  "character.take": { type: "character.take"; seat?: string | null; ready_character: string };
  "character.write": { type: "character.write"; seat?: string | null; sheet: CharacterSheet };
  "commissary.open": { type: "commissary.open"; open?: boolean };
  "contract.close": { type: "contract.close"; seat?: string | null; faction?: string | null; pay?: number | null; haven?: boolean; rest?: boolean };
  "debt.adjust": { type: "debt.adjust"; seat?: string | null; faction?: string | null; by: number; reason?: string };
  "debt.transfer": { type: "debt.transfer"; seat?: string | null; other: string; way: "take" | "pass"; amount: number; text?: string };
  "hindrance.clear": { type: "hindrance.clear"; seat?: string | null; faction?: string | null; text?: string | null };
  "hindrance.give": { type: "hindrance.give"; seat?: string | null; text: string; past_suit?: boolean };
  "item.add": { type: "item.add"; seat?: string | null; goods: Goods };
  "item.drop": { type: "item.drop"; seat?: string | null; item: string };
  "item.equip": { type: "item.equip"; seat?: string | null; item: string; equipped?: boolean };
  "item.give": { type: "item.give"; item: string; to: string; was?: string | null; seat?: string | null };
  "item.mark": { type: "item.mark"; seat?: string | null; item: string; useless: boolean };
  "panic.call": { type: "panic.call"; seat?: string | null; faction?: string | null; text?: string };
  "panic.drop": { type: "panic.drop"; panic: string };
  "panic.roll": { type: "panic.roll"; panic: string; dice?: Array<number> | null };
  "panic.roll_all": { type: "panic.roll_all" };
  "panic.settle": { type: "panic.settle"; panic: string; row?: number | null; effects?: boolean };
  "panic.settle_all": { type: "panic.settle_all"; panics?: Array<string> | null };
  "pools.check": { type: "pools.check"; check: boolean };
  "trait.earn": { type: "trait.earn"; seat?: string | null; name: string; text?: string };
  "trait.strike": { type: "trait.strike"; seat?: string | null; name: string };
  "transfer.accept": { type: "transfer.accept"; transfer: string };
  "transfer.drop": { type: "transfer.drop"; transfer: string };
  "vitals.check": { type: "vitals.check"; seat?: string | null; of: string; key?: string | null };
  "vitals.read": { type: "vitals.read"; of: string; dice: Array<number> };
  "ware.buy": { type: "ware.buy"; seat?: string | null; ware: string; debt?: number | null };
}

declare module "../../connection/protocol" {
  interface OwnKinds extends TheseKinds {}
  interface OwnCommands extends TheseCommands {}
}

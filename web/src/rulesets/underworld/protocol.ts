// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Box = { id: "home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped"; words: string; source: string };
export type ChangedFace = { die: number; counts: number; why: string };
export type Complication = { segments?: number | null; minutes?: number | null; what: "destroyed" | "bystander" | "lost" | "countdown" | "annoyed" | "trauma" | "penalty" | "wound"; text?: string | null; member?: string | null; uncanny?: boolean; unstable?: Array<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway">; gear?: string | null; coin?: number; rival?: string | null };
export type Omens = { extra_bad_under: number | null; bonus: boolean; lifts_three: "first_roll" | "once" | null };
export type Option = { id: string; name: string; text: string; hint: string };
export type Origin = { words: string; dice: number };
export type Todo = { step: number; text: string };
export type Way = { choice: "accept" | "hide" | "other" | "ignore" | "fight" | "pay" | "let_go" | "hire"; words: string; coin: number; rep: number };

interface TheseKinds {
  action: { kind: "action"; id: string; at: number; faction: string; by: string; by_seat: string | null; text: string; untitled: boolean; stage: "proposed" | "staked" | "rolled" | "settled" | "withdrawn" | "declined"; public: boolean; pool: number; odds: Record<string, string>; dice: Array<number>; outcome: "bad" | "partial" | "success" | "critical" | null; rolled_at: number | null; reason: string; routine: boolean; settles_at: number | null; ruled_by: string | null; purpose: "act" | "gather" | "find_work" | "plan" | "project" | "heal" | "chill"; using: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | null; members: Array<string>; ticked: Array<"home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped">; job: string | null; project: string | null; pay: "coin" | "rep" | "nothing" | null; extra: boolean; ruled: Origin | null; origins: Array<Origin>; boxes: Array<Box>; thrown: number; twists: Array<string>; stakes: Record<"bad" | "partial" | "success" | "critical", string>; changed: Array<ChangedFace>; deciding: Array<number>; raised: number; at_best: boolean; owed: number; extra_bad: boolean; handed_over: boolean; upshot: Array<string>; awaits_gm: boolean; crew_settles: boolean; is_activity: boolean; raises_to: "bad" | "partial" | "success" | "critical" | null };
  choices: { kind: "choices"; id: string; faction: string; time_left: Record<string, number>; to_claim: Array<string>; changeable: Array<string> };
  crew: { kind: "crew"; id: string; faction: string; ready: boolean; type: "toughs" | "killers" | "thieves" | "traders" | "allies" | null; patron: string | null; stars: Record<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway", number>; friend: "shaga" | "rahea" | "cervan" | "busile" | "lashkar" | "zada" | "amahlia" | "hadir" | "ahmurati" | "dajhira" | "noon" | "edoghan" | "usk" | "gazka" | "mirari" | "legara" | "chennoth" | "varg" | "shendrak" | "zhinal" | "grenn" | "haverad" | "ardwo" | "necta" | "aara" | "kellen" | "ondis" | "eiret" | "vayar" | "niva" | "kalsh" | null; enemy: "shaga" | "rahea" | "cervan" | "busile" | "lashkar" | "zada" | "amahlia" | "hadir" | "ahmurati" | "dajhira" | "noon" | "edoghan" | "usk" | "gazka" | "mirari" | "legara" | "chennoth" | "varg" | "shendrak" | "zhinal" | "grenn" | "haverad" | "ardwo" | "necta" | "aara" | "kellen" | "ondis" | "eiret" | "vayar" | "niva" | "kalsh" | null; headquarters: string | null; features: Array<"hidden" | "quarters" | "library" | "workshop" | "prison" | "trophy_room" | "wards">; sitting_out: Array<string>; slots: number; has_a_patron: boolean; plans_killings: boolean };
  death: { kind: "death"; id: string; who: string; faction: string };
  entanglement: { kind: "entanglement"; id: string; faction: string; at: number; trouble: "dark_bargain" | "rival_trouble" | "hostile_faction" | "unquiet_dead" | null; text: string; ways: Array<Way>; chosen: "accept" | "hide" | "other" | "ignore" | "fight" | "pay" | "let_go" | "hire" | null; is_request: boolean };
  faction: { kind: "faction"; id: string; order: number; name: string; colour: string; emblem: string; motto: string; banner: string | null; type: "toughs" | "killers" | "thieves" | "traders" | "allies" | null; mode: "building" | "free" | "job" | "downtime" };
  gear: { kind: "gear"; id: string; faction: string; order: number; name: string; carrier: string | null; boosts: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | "heal" | null; found: boolean; run_down: boolean };
  house_rules: { kind: "house_rules"; id: string; check_pools: boolean; job_coin: number; job_rep: number };
  job: { kind: "job"; id: string; faction: string; at: number; turned_at: number; lead: string | null; name: string; text: string; client: string | null; coin: number; rep: number; stage: "pitched" | "offered" | "planning" | "under_way" | "paid" | "dropped"; plan: "assault" | "deception" | "stealth" | "occult" | "social" | "transport" | null; detail: string; to_kill: boolean; omens: Omens; effects: Array<string>; finished: boolean; is_taken: boolean; is_request: boolean };
  lead: { kind: "lead"; id: string; order: number; name: string; text: string; client: string | null; coin: number; rep: number; secret: string };
  leisure: { kind: "leisure"; id: string; faction: string; nth: number; used: number; trained: boolean };
  lore: { kind: "lore"; id: string; lists: Record<string, Array<Option>>; rep_to_trade: number; most: Record<"wound" | "trauma" | "stars" | "starting_gear", number> };
  member: { kind: "member"; id: string; faction: string; order: number; name: string; species: "hobgoblin" | "bullywug" | "goblin" | "tiefling" | "duergar" | "serpentfolk" | "kobold" | "dwarf" | "dark_elf_man" | "dark_elf_woman" | "svirfneblin" | "minotaur"; role: "fighting" | "shooting" | "sneaking" | "charming" | "planning" | "magic" | "gear"; seat: string | null; dealt: boolean; reputation: "ambitious" | "clever" | "daring" | "honorable" | "professional" | "subtle" | "strange" | "vicious" | null; pastime: "art" | "romance" | "revelry" | "obligation" | "gambling" | "shopping" | null; motive: "fame" | "protection" | "power" | "revenge" | "wealth" | null; trusts: string | null; wound: number; uncanny: boolean; trauma: number; unstable: Array<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway">; fixed: Array<string>; can_take: Record<"wound" | "trauma", number> };
  modifier: { kind: "modifier"; id: string; faction: string; at: number; dice: number; words: string };
  overview: { kind: "overview"; id: string; faction: string; to_do: Array<Todo>; size: number; share: number; lacking: Array<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway">; lacking_with_bonus: Array<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway">; at_war: boolean; activities: number; hire: number | null };
  project: { kind: "project"; id: string; faction: string; at: number; name: string; feature: "hidden" | "quarters" | "library" | "workshop" | "prison" | "trophy_room" | "wards" | null; segments: number; filled: number; status: "unsized" | "running" | "done" | "dropped"; is_request: boolean };
  purse: { kind: "purse"; id: string; faction: string; coin: number };
  ready_crew: { kind: "ready_crew"; id: string; order: number; name: string; text: string; type: "toughs" | "killers" | "thieves" | "traders" | "allies" };
  renown: { kind: "renown"; id: string; faction: string; rep: number; traded: number; jobs: number; fallen: number; fame: number };
  rival: { kind: "rival"; id: string; order: number; name: string; text: string; attitude: "friendly" | "neutral" | "hostile" | "war" };
  tie: { kind: "tie"; id: string; faction: string; other: string; name: string; attitude: "friendly" | "neutral" | "hostile" | "war" };
  upgrade: { kind: "upgrade"; id: string; faction: string; order: number; upgrade: "war_dogs" | "dangerous" | "predators" | "deadly" | "avarice" | "everyone_steals" | "ghost_market" | "silver_tongues" | "leverage" | "anointed" | "chosen"; name: string; text: string; segments: number; filled: number; trained: boolean; stars_in: Array<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway">; stars_left: number; note: string; agreed: boolean; is_won: boolean; is_request: boolean };
}

interface TheseCommands {
  "action.amend": { type: "action.amend"; action: string; outcome: "bad" | "partial" | "success" | "critical"; reason?: string };
  "action.hand_over": { type: "action.hand_over"; action: string };
  "action.propose": { type: "action.propose"; faction?: string | null; purpose?: "act" | "gather" | "find_work"; using?: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | null; members?: Array<string>; ticked?: Array<"home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped">; text?: string; ask_gm?: boolean; public?: boolean };
  "action.raise": { type: "action.raise"; action: string; coin?: number; was?: "bad" | "partial" | "success" | "critical" | null };
  "action.roll": { type: "action.roll"; action: string; dice?: Array<number> | null };
  "action.settle": { type: "action.settle"; action: string; complications?: Array<Complication> | null; text?: string; bonus?: boolean; lead?: string | null };
  "action.stakes": { type: "action.stakes"; action: string; overrule?: boolean; using?: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | null; members?: Array<string> | null; ticked?: Array<"home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped"> | null; by?: number | null; reason?: string | null };
  "crew.choices": { type: "crew.choices"; faction?: string | null };
  "crew.choose": { type: "crew.choose"; faction?: string | null; name?: string | null; crew_type?: "toughs" | "killers" | "thieves" | "traders" | "allies" | null; patron?: string | null; friend?: "shaga" | "rahea" | "cervan" | "busile" | "lashkar" | "zada" | "amahlia" | "hadir" | "ahmurati" | "dajhira" | "noon" | "edoghan" | "usk" | "gazka" | "mirari" | "legara" | "chennoth" | "varg" | "shendrak" | "zhinal" | "grenn" | "haverad" | "ardwo" | "necta" | "aara" | "kellen" | "ondis" | "eiret" | "vayar" | "niva" | "kalsh" | null; enemy?: "shaga" | "rahea" | "cervan" | "busile" | "lashkar" | "zada" | "amahlia" | "hadir" | "ahmurati" | "dajhira" | "noon" | "edoghan" | "usk" | "gazka" | "mirari" | "legara" | "chennoth" | "varg" | "shendrak" | "zhinal" | "grenn" | "haverad" | "ardwo" | "necta" | "aara" | "kellen" | "ondis" | "eiret" | "vayar" | "niva" | "kalsh" | null; headquarters?: string | null; features?: Array<"hidden" | "quarters" | "library" | "workshop" | "prison" | "trophy_room" | "wards"> | null; sitting_out?: Array<string> | null };
  "crew.finish": { type: "crew.finish"; faction?: string | null };
  "crew.move": { type: "crew.move"; mode: "free" | "downtime"; faction?: string | null; renew?: boolean };
  "crew.take": { type: "crew.take"; faction?: string | null; ready_crew: string };
  "downtime.chill": { type: "downtime.chill"; member: string; pay?: "coin" | "rep" | "nothing" | null; ticked?: Array<"home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped">; text?: string; pastime?: "art" | "romance" | "revelry" | "obligation" | "gambling" | "shopping" | null; using?: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | null };
  "downtime.heal": { type: "downtime.heal"; member: string; pay?: "coin" | "rep" | "nothing" | null; ticked?: Array<"home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped">; text?: string };
  "downtime.train": { type: "downtime.train"; member: string; pay?: "coin" | "rep" | "nothing" | null; upgrade: string };
  "downtime.work": { type: "downtime.work"; member: string; pay?: "coin" | "rep" | "nothing" | null; ticked?: Array<"home_fight" | "home" | "reputation" | "killing" | "paid" | "supernatural" | "helped">; text?: string; project: string; using: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" };
  "entanglement.choose": { type: "entanglement.choose"; entanglement: string; choice: "accept" | "hide" | "other" | "ignore" | "fight" | "pay" | "let_go" | "hire"; coin?: number | null; rep?: number | null };
  "entanglement.drop": { type: "entanglement.drop"; entanglement: string };
  "entanglement.name": { type: "entanglement.name"; trouble?: "dark_bargain" | "rival_trouble" | "hostile_faction" | "unquiet_dead" | null; text?: string; entanglement: string };
  "entanglement.start": { type: "entanglement.start"; trouble?: "dark_bargain" | "rival_trouble" | "hostile_faction" | "unquiet_dead" | null; text?: string; faction: string };
  "fuse.light": { type: "fuse.light"; segments?: number | null; minutes?: number | null; name: string; faction?: string | null };
  "gear.add": { type: "gear.add"; faction?: string | null; name: string; carrier?: string | null; boosts?: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | "heal" | null };
  "gear.edit": { type: "gear.edit"; gear: string; name?: string | null; carrier?: string | null; boosts?: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway" | "heal" | null };
  "gear.recharge": { type: "gear.recharge"; gear: string };
  "gear.remove": { type: "gear.remove"; gear: string };
  "gear.run_down": { type: "gear.run_down"; gear: string };
  "job.approve": { type: "job.approve"; job: string; coin?: number | null; rep?: number | null };
  "job.drop": { type: "job.drop"; job: string; reason?: string };
  "job.finish": { type: "job.finish"; job: string; finished?: boolean };
  "job.offer": { type: "job.offer"; lead?: string | null; faction?: string | null; name?: string | null; text?: string | null; client?: string | null; coin?: number | null; rep?: number | null };
  "job.pay": { type: "job.pay"; job: string; coin?: number | null; rep?: number | null };
  "job.pitch": { type: "job.pitch"; faction?: string | null; name: string; text?: string };
  "job.plan": { type: "job.plan"; job: string; plan: "assault" | "deception" | "stealth" | "occult" | "social" | "transport"; detail?: string; to_kill?: boolean };
  "job.take": { type: "job.take"; job: string };
  "member.add": { type: "member.add"; faction?: string | null; name: string; species: "hobgoblin" | "bullywug" | "goblin" | "tiefling" | "duergar" | "serpentfolk" | "kobold" | "dwarf" | "dark_elf_man" | "dark_elf_woman" | "svirfneblin" | "minotaur"; role: "fighting" | "shooting" | "sneaking" | "charming" | "planning" | "magic" | "gear"; seat?: string | null; reputation?: "ambitious" | "clever" | "daring" | "honorable" | "professional" | "subtle" | "strange" | "vicious" | null; pastime?: "art" | "romance" | "revelry" | "obligation" | "gambling" | "shopping" | null; motive?: "fame" | "protection" | "power" | "revenge" | "wealth" | null; trusts?: string | null };
  "member.edit": { type: "member.edit"; member: string; name?: string | null; species?: "hobgoblin" | "bullywug" | "goblin" | "tiefling" | "duergar" | "serpentfolk" | "kobold" | "dwarf" | "dark_elf_man" | "dark_elf_woman" | "svirfneblin" | "minotaur" | null; role?: "fighting" | "shooting" | "sneaking" | "charming" | "planning" | "magic" | "gear" | null; seat?: string | null; reputation?: "ambitious" | "clever" | "daring" | "honorable" | "professional" | "subtle" | "strange" | "vicious" | null; pastime?: "art" | "romance" | "revelry" | "obligation" | "gambling" | "shopping" | null; motive?: "fame" | "protection" | "power" | "revenge" | "wealth" | null; trusts?: string | null };
  "member.hire": { type: "member.hire"; faction?: string | null; name: string; species: "hobgoblin" | "bullywug" | "goblin" | "tiefling" | "duergar" | "serpentfolk" | "kobold" | "dwarf" | "dark_elf_man" | "dark_elf_woman" | "svirfneblin" | "minotaur"; role: "fighting" | "shooting" | "sneaking" | "charming" | "planning" | "magic" | "gear"; seat?: string | null; reputation?: "ambitious" | "clever" | "daring" | "honorable" | "professional" | "subtle" | "strange" | "vicious" | null; pastime?: "art" | "romance" | "revelry" | "obligation" | "gambling" | "shopping" | null; motive?: "fame" | "protection" | "power" | "revenge" | "wealth" | null; trusts?: string | null; inherits?: Array<string> | null; waive?: boolean };
  "member.mark": { type: "member.mark"; member: string; wound?: number | null; uncanny?: boolean | null; trauma?: number | null; unstable?: Array<"smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway">; reason?: string };
  "member.remove": { type: "member.remove"; member: string };
  "pools.check": { type: "pools.check"; check: boolean };
  "project.drop": { type: "project.drop"; project: string };
  "project.size": { type: "project.size"; project: string; segments: number };
  "project.start": { type: "project.start"; faction?: string | null; name: string; feature?: "hidden" | "quarters" | "library" | "workshop" | "prison" | "trophy_room" | "wards" | null; segments?: number | null };
  "project.tick": { type: "project.tick"; project: string; by: number; reason?: string };
  "resource.adjust": { type: "resource.adjust"; faction: string; resource: "coin" | "rep"; by: number; earned?: boolean; reason?: string };
  "rival.add": { type: "rival.add"; name: string; text?: string };
  "stars.set": { type: "stars.set"; faction: string; using: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway"; stars: number; reason?: string };
  "tie.set": { type: "tie.set"; faction: string; other: string; attitude: "friendly" | "neutral" | "hostile" | "war"; reason?: string };
  "upgrade.note": { type: "upgrade.note"; upgrade: string; text: string };
  "upgrade.star": { type: "upgrade.star"; upgrade: string; using: "smash" | "command" | "invoke" | "aim" | "run" | "sneak" | "study" | "tinker" | "sway"; was?: number | null };
  "upgrade.tick": { type: "upgrade.tick"; upgrade: string; by: number; reason?: string };
}

declare module "../../connection/protocol" {
  interface OwnKinds extends TheseKinds {}
  interface OwnCommands extends TheseCommands {}
}

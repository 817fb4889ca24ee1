// What the host sends. docs/phones.md has the routes.

interface Player { seat: number; name: string; initial: string; colour: number }
interface Standing extends Player { total: string; chips: string; note: string; leads: boolean }
interface Cell { figure: string; remark: string; wentOut: boolean }
interface SheetRound { number: number; label: string; played: boolean; current: boolean; cells: Cell[] }
interface Payment extends Player { sentence: string; working: string; amount: string }
interface Entrant { seat: number; name: string; place: number; aside: string; figure: string; leads: boolean }
interface Turn { round: number; fields: { name: string; label: string }[]; sent: string; waiting: string }

interface State {
  game: string;
  language: string;
  finished: boolean;
  title: string;
  subtitle: string;
  headline: string;
  cards: string[];
  deal: string;
  players: Standing[];
  rounds: SheetRound[];
  settlement: Payment[];
  you: Player | null;
  names: (Player & { taken: boolean })[];
  table: { title: string; seats: (Player & { number: number; note: string; figure: string })[] } | null;
  field: Entrant[];
  fieldIsWhole: boolean;
  payments: { round: string; title: string; remark: string; rows: Payment[] } | null;
  turn: Turn | null;
  saved: string;
}

interface FieldPreview {
  figure: string;
  groups: { cards: { code: string }[]; points: string; kind: string }[];
  asked: number;
  options: { text: string; points: number; chosen: boolean }[];
}
interface Preview { fields: Record<string, FieldPreview>; summary: string; doubt: string }
interface Reply { error?: { message: string }; counts?: boolean; message?: string }

// What the phone keeps.

interface TypedField { sum: string; groups: { ranks: string[]; chosen?: number }[] }
interface Draft {
  game: string;
  round: number;
  fields: Record<string, TypedField>;
  active: string;
  /** The next key starts the field afresh. */
  replacing: boolean;
  open: boolean;
  /** "sending" from the tap on Send until the host has answered. */
  stage: "typing" | "sending" | "sent";
}
interface Memory { phone: string; byCards: boolean; watching: boolean; draft: Draft | null }

// What a first visit can try in a click. The puzzles come from `puzzlemill generate`, and some have been broken on purpose.

export const PUZZLES = [
  { words: "a Sudoku", text: "...6.1.3.693.2....1.2384...9....7..8.8.9....2.2.8..45.....68...47....5.........9." },
  { words: "a Slitherlink with a typo", text: "https://puzz.link/p?slither/6/6/g28d76cgc7chd163dd" },
  { words: "a Masyu that lacks a clue", text: "https://puzz.link/p?mashu/8/8/010993000id0305000c000" },
  { words: "a thermometer Sudoku", text: ".Shape~6x6.~R3C3_5.Thermo~R1C3~R1C4~R2C4.Thermo~R2C2~R2C1~R1C1.Thermo~R4C5~R5C5~R5C4~R5C3.Thermo~R4C6~R3C6~R3C5~R2C5.Thermo~R5C1~R5C2~R4C2.Thermo~R6C4~R6C3~R6C2~R6C1" },
];

export const CORPORA = [
  { words: "Check an example book", about: "Eight genres, with a few broken puzzles, a duplicate and a line that is cut short.", file: "example-book.txt", values: { explain: "true", duplicates: "true" } },
  { words: "Compare three methods of BP", about: "How many of 300 Sudokus does belief propagation (BP) solve without a search?", file: "example-sudokus.txt", values: { bp: "boolean,sum-product,max-product" }, isSweep: true },
];

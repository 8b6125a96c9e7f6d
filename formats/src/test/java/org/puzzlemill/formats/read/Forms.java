package org.puzzlemill.formats.read;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.lines.Numberlink;
import org.puzzlemill.solver.puzzles.lines.Slitherlink;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Writes puzzles as people and their programs do. */
final class Forms {
  private Forms() {}

  /** A way to write puzzles of one sort, and the options that it needs. */
  record Form<P extends Puzzle>(
      String name,
      Function<SplittableRandom, List<P>> maker,
      Function<List<P>, String> writer,
      List<String> options) {
    @Override
    public String toString() {
      return name;
    }
  }

  private static <P extends Puzzle> Form<P> form(
      String name,
      Function<SplittableRandom, List<P>> maker,
      String head,
      Function<P, String> each,
      String between,
      String tail,
      String... options) {
    return new Form<>(
        name,
        maker,
        puzzles -> puzzles.stream().map(each).collect(joining(between, head, tail)),
        List.of(options));
  }

  static List<Form<?>> all() {
    Function<SplittableRandom, List<Sudoku>> classic = sudokus(9);
    Function<SplittableRandom, List<Sudoku>> mixed = sudokus(4, 6, 9, 12, 16, 25, 36);
    List<Form<?>> forms = new ArrayList<>();
    for (String blank : List.of(".", "0", "_", "-", "*", "x")) {
      forms.add(
          form(
              "lines with " + blank,
              classic,
              "# 17 and more\n5\n",
              p -> p.line().replace(".", blank),
              "\n",
              "\n"));
    }
    for (String separator : List.of(",", ";", "\t")) {
      forms.add(
          form(
              "table with " + separator,
              classic,
              "My puzzles\n\n" + String.join(separator, "id", "Solution", "QUIZZES", "rating\n"),
              p ->
                  String.join(
                      separator, "7", "123456789".repeat(9), " \"" + p.line() + "\" ", "2.5"),
              "\n",
              "\n"));
      forms.add(
          form(
              "cells in fields with " + separator,
              classic,
              "",
              p -> rows(p, separator, "0", "\n"),
              "\n\n",
              "\n"));
    }
    forms.addAll(
        List.of(
            form("lines of any size", mixed, "", Sudoku::line, "\n", "\n"),
            form(
                "lines with fields",
                classic,
                "",
                p -> "0000847b216e " + p.line() + "  8.9 # hard",
                "\n",
                "\n"),
            form(
                "pencilmarks",
                classic.andThen(
                    list ->
                        list.stream()
                            .map(p -> Sudoku.ofCandidates(p.boxes(), p.candidates()))
                            .toList()),
                "",
                Sudoku::line,
                "\n",
                "\n"),
            form(
                "titled grids", classic, "", p -> "Grid 01\n" + rows(p, "", "0", "\n"), "\n", "\n"),
            form("drawn grids", sudokus(4, 6, 9, 16), "", p -> p.draw(null), "\n", ""),
            form(
                "Simple Sudoku",
                classic,
                "",
                p -> p.draw(null).replace(" ", "").replace('|', '!').replace('+', '*'),
                "\n",
                "\nE0105\nI7719\n"),
            form("letters", sudokus(16), "", p -> spelt(p, "ABCDEFGHIJKLMNOP"), "\n", "\n"),
            form(
                "hexadecimal",
                sudokus(16),
                "",
                p -> spelt(p, "0123456789ABCDEF"),
                "\n",
                "\n",
                "symbols",
                "0-F"),
            form(
                "spaced numbers", sudokus(16, 25), "", p -> rows(p, " ", "-1", "\n"), "\n\n", "\n"),
            form(
                "SadMan",
                classic,
                "#A Someone\n",
                p ->
                    "[Puzzle]\n" + rows(p, "", ".", "\n") + "\n[State]\n" + "123456789\n".repeat(9),
                "",
                ""),
            form(
                "OpenSudoku",
                classic,
                "<?xml version=\"1.0\"?>\n<opensudoku><name>x</name>\n",
                p -> "<game data=\"" + p.line().replace('.', '0') + "\"/>",
                "\n",
                "</opensudoku>"),
            form("JSON strings", mixed, "[", p -> '"' + p.line() + '"', ",", "]"),
            form(
                "JSON rows",
                sudokus(4, 6, 9),
                "[\n",
                p -> "[\"" + rows(p, "", ".", "\",\"") + "\"]",
                ",\n",
                "\n]"),
            form(
                "JSON arrays",
                mixed,
                "{\"made\": \"2024-01-01 10:00:00\", \"all\": [",
                p -> "{\"board\": [[" + rows(p, ",", "0", "],[") + "]], \"meta\": {\"rating\": 3}}",
                ",\n",
                "]}"),
            form(
                "JSON nulls",
                classic,
                "[",
                p -> "[[" + rows(p, ",", "null", "],[") + "]]",
                ",",
                "]"),
            form(
                "JSON Lines",
                mixed,
                "",
                p -> "{\"id\": 1, \"input\": \"" + rows(p, " ", ".", "\\n") + "\"}",
                "\n",
                "\n"),
            form(
                "Slitherlink links",
                Forms::slitherlinks,
                "",
                p ->
                    "by someone\t"
                        + p.line().replace("https://puzz.link/p", "http://pzv.jp/p.html"),
                "\n",
                "\n"),
            form(
                "links in a table",
                Forms::slitherlinks,
                "author,url\n",
                p -> "someone," + p.line(),
                "\n",
                "\n"),
            form(
                "Loopy",
                Forms::slitherlinks,
                "",
                p ->
                    p.lattice().width()
                        + "x"
                        + p.lattice().height()
                        + "t0dh:"
                        + rows(p, "", "a", ""),
                "\n",
                "\n"),
            form(
                "bare Slitherlink",
                Forms::slitherlinks,
                "",
                p -> rows(p, "", ".", "\n"),
                "\n\n",
                "\n",
                "kind",
                "slitherlink"),
            form(
                "puzzlekit Slitherlink",
                Forms::slitherlinks,
                "{\"name\": \"Slitherlink\", \"data\": {",
                p ->
                    "\""
                        + p.hashCode()
                        + "\": {\"problem\": \""
                        + p.lattice().height()
                        + " "
                        + p.lattice().width()
                        + "\\n"
                        + rows(p, " ", "-", "\\n")
                        + "\"}",
                ",",
                "}}"),
            form("Numberlink links", numberlinks(false, 4), "", Board::line, "\n", "\n"),
            form("arukone links", numberlinks(true, 4), "", Board::line, "\n", "\n"),
            form(
                "W H grids",
                numberlinks(false, 4),
                "# boards\n",
                p ->
                    p.lattice().width()
                        + " "
                        + p.lattice().height()
                        + "\n"
                        + rows(p, "", ".", "\n"),
                "\n\n",
                "\n0 0\n"),
            form("Flow Free", numberlinks(true, 1), "", p -> rows(p, "", ".", "\n"), "", "\n\n"),
            form(
                "puzzlekit Numberlink",
                numberlinks(false, 4),
                "{\"name\": \"NumberLink\", \"data\": {",
                p ->
                    "\""
                        + p.hashCode()
                        + "\": {\"problem\": \""
                        + p.lattice().height()
                        + " "
                        + p.lattice().width()
                        + "\\n"
                        + rows(p, " ", "-", "\\n")
                        + "\"}",
                ",",
                "}}"),
            form(
                "DIMACS",
                Forms::cnfs,
                "c random\n",
                p ->
                    p.toString()
                        .replaceFirst(" \\[", " " + p.clueCount() + "\n")
                        .replace(",", "\n")
                        .replace("]", ""),
                "",
                "\n%\n0\n"),
            form(
                "formulas",
                random -> List.of(Formula.parse("a" + random.nextInt(9) + " -> b\n!b || c")),
                "# rules\n",
                Formula::toString,
                "",
                "\n")));
    forms.addAll(ofDatasets());
    forms.addAll(ofSheets());
    forms.addAll(ofOtherPrograms());
    return forms;
  }

  private static List<Form<?>> ofDatasets() {
    Function<SplittableRandom, List<Sudoku>> some = sudokus(6, 9, 16);
    Function<SplittableRandom, List<Sudoku>> classic = sudokus(9);
    return List.of(
        form(
            "prompts",
            some,
            "",
            p -> "{\"prompt\": \"Fill it in.\\n" + rows(p, " ", "_", "\\n") + "\\nUse 1-9.\"}",
            "\n",
            "\n"),
        form(
            "chats",
            some,
            "",
            p -> "{\"messages\": [{\"role\": \"user\", \"content\": \"Solve: " + p.line() + "\"}]}",
            "\n",
            "\n"),
        form(
            "prompts in a table",
            classic,
            "id,question\n",
            p -> "1,\"Fill it in, please:\n" + p.draw(null) + "\"",
            "\n",
            "\n"),
        form(
            "columns",
            some,
            "{\"puzzle\": [",
            p -> '"' + p.line() + '"',
            ",\n",
            "], \"version\": 2}"),
        form(
            "pandas' split",
            some,
            "{\"columns\": [\"n\", \"quiz\"], \"data\": [",
            p -> "[1, \"" + p.line() + "\"]",
            ",",
            "]}"),
        form(
            "cell objects",
            classic,
            "[",
            p -> "[{\"val\": " + rows(p, "}, {\"val\": ", "null", "}, {\"val\": ") + "}]",
            ",\n",
            "]"),
        form(
            "81 columns",
            classic,
            IntStream.range(0, 81).mapToObj(i -> "c" + i).collect(joining(",", "id,", "\n")),
            p -> "x," + rows(p, ",", "", ","),
            "\n",
            "\n"),
        form(
            "81 numbered columns",
            classic,
            IntStream.range(0, 81).mapToObj(i -> "" + i).collect(joining(",", ",", "\n")),
            p -> "7," + rows(p, ",", "0", ","),
            "\n",
            "\n"),
        form(
            "81 fields in the order of their names",
            classic,
            "",
            p ->
                IntStream.range(0, 81)
                    .mapToObj(i -> "\"c" + i + "\": " + p.given(i))
                    .sorted()
                    .collect(joining(", ", "{", "}")),
            "\n",
            "\n"),
        form("joined rows", classic, "", p -> rows(p, "", "0", "/"), "\n", "\n"));
  }

  private static List<Form<?>> ofSheets() {
    Function<SplittableRandom, List<Sudoku>> classic = sudokus(9);
    return List.of(
        form("empty fields", classic, "", p -> rows(p, ";", "", "\n"), "\n\n", "\n"),
        form(
            "empty fields without a gap",
            classic,
            "",
            p -> rows(p, ",", "", "\n").replaceAll("\\d", "$0.0"),
            "\n",
            "\n"),
        form(
            "Markdown",
            classic,
            "# Puzzles\n\n",
            p ->
                "| A | B | C | D | E | F | G | H | I |\n"
                    + "|---".repeat(9)
                    + "|\n| "
                    + rows(p, " | ", " ", " |\n| ")
                    + " |",
            "\n\n",
            "\n"),
        form("spaces alone", classic, "", p -> rows(p, "", " ", "\n"), "\n\n", "\n"),
        form(
            "spaces between inner bars",
            classic,
            "",
            p -> p.draw(null).replaceAll("(?m)^\\| | \\|$", "").replace('.', ' '),
            "\n",
            ""),
        form("spaces for blanks", classic, "", p -> p.draw(null).replace('.', ' '), "\n", ""),
        form(
            "NumPy's text",
            classic,
            "",
            p -> rows(p, " ", "0", "\n").replaceAll("\\d", "$0.000000000000000000e+00"),
            "\n",
            "\n"),
        form(
            "NumPy's print",
            classic,
            "",
            p -> "[[" + rows(p, ". ", "0", ".]\n [") + ".]]",
            "\n\n",
            "\n"),
        form(
            "headings",
            classic,
            "",
            p -> {
              List<String> rows = rows(p, " ", ".", "\n").lines().toList();
              return IntStream.range(0, 9)
                  .mapToObj(y -> (y + 1) + " | " + rows.get(y))
                  .collect(joining("\n", "    1 2 3 4 5 6 7 8 9\n", ""));
            },
            "\n\n",
            "\n"));
  }

  private static List<Form<?>> ofOtherPrograms() {
    Function<SplittableRandom, List<Sudoku>> some = sudokus(6, 9, 16);
    Function<SplittableRandom, List<Sudoku>> marks =
        sudokus(9)
            .andThen(
                list ->
                    list.stream()
                        .map(p -> Sudoku.ofCandidates(p.boxes(), p.candidates()))
                        .toList());
    return List.of(
        form("candidates", marks, "", p -> rows(p, " ", "123456789", "\n"), "\n\n", "\n"),
        form(
            "addresses",
            sudokus(9),
            "",
            p -> "https://example.org/play?bd=" + p.line(),
            "\n",
            "\n"),
        form(
            "Solo",
            some,
            "",
            p ->
                p.boxes().rows()
                    + "x"
                    + p.boxes().columns()
                    + ":"
                    + rows(p, "_", "a", "_").replace("_a", "a").replace("a_", "a"),
            "\n",
            "\n"),
        form(
            "janko.at",
            some,
            "",
            p ->
                "begin\npuzzle sudoku\nauthor A\nproblem\n"
                    + rows(p, " ", "-", "\n")
                    + "\nmoves\nZ2;aa,1;\nend",
            "\n",
            "\n"),
        form(
            "pzprv3",
            Forms::slitherlinks,
            "",
            p ->
                "pzprv3.1\nslither\n"
                    + p.lattice().height()
                    + "\n"
                    + p.lattice().width()
                    + "\n"
                    + rows(p, " ", ".", " \n")
                    + " \n0 0",
            "\n",
            "\n"),
        form("ADC", numberlinks(false, 3), "", Forms::adc, "\n", "\n"));
  }

  private static String adc(Board puzzle) {
    int width = puzzle.lattice().width();
    return IntStream.range(0, puzzle.clueCount())
        .mapToObj(
            pair ->
                IntStream.range(0, puzzle.lattice().points())
                    .filter(cell -> Numberlink.ENDS.pairs(puzzle)[cell] == pair)
                    .mapToObj(cell -> "(" + cell % width + "," + cell / width + ")")
                    .collect(
                        joining(
                            "-",
                            "LINE#"
                                + (puzzle.clues(Numberlink.ENDS).get(pair).value().charAt(0)
                                    - 'A'
                                    + 1)
                                + " ",
                            "\n")))
        .collect(
            joining(
                "",
                "SIZE "
                    + width
                    + "X"
                    + puzzle.lattice().height()
                    + "\nLINE_NUM "
                    + puzzle.clueCount()
                    + "\n",
                ""));
  }

  private static Function<SplittableRandom, List<Sudoku>> sudokus(int... sizes) {
    return random ->
        Stream.generate(
                () ->
                    sudoku(Boxes.usual(sizes[random.nextInt(sizes.length)]).orElseThrow(), random))
            .limit(random.nextInt(1, 6))
            .toList();
  }

  static Sudoku sudoku(Boxes boxes, SplittableRandom random) {
    int size = boxes.size();
    int shift = random.nextInt(size);
    byte[] cells = new byte[boxes.cells()];
    for (int cell = 0; cell < cells.length; cell++) {
      int row = cell / size;
      cells[cell] =
          (byte)
              (random.nextInt(5) < 2
                  ? (row % boxes.rows() * boxes.columns() + row / boxes.rows() + cell + shift)
                          % size
                      + 1
                  : 0);
    }
    return Sudoku.of(boxes, cells);
  }

  private static List<Board> slitherlinks(SplittableRandom random) {
    return Stream.generate(
            () -> {
              int width = random.nextInt(1, 12);
              Lattice cells = new Lattice(width, random.nextInt(1, 12));
              return Slitherlink.SIDES
                  .with(
                      new Slitherlink().blank(cells),
                      random
                          .ints(cells.points(), 0, 12)
                          .map(clue -> clue > 4 ? Clues.BLANK : clue)
                          .toArray())
                  .checked();
            })
        .limit(4)
        .toList();
  }

  private static Function<SplittableRandom, List<Board>> numberlinks(boolean fills, int count) {
    return random ->
        Stream.generate(
                () -> {
                  int width = random.nextInt(2, 12);
                  List<String> cells =
                      new ArrayList<>(Collections.nCopies(width * random.nextInt(2, 12), ""));
                  IntStream.range(0, 2 * random.nextInt(1, Math.min(26, cells.size() / 2) + 1))
                      .forEach(end -> cells.set(end, Character.toString('A' + end / 2)));
                  Collections.shuffle(cells, new Random(random.nextLong()));
                  return Numberlink.FILL
                      .set(
                          new Numberlink()
                              .blank(new Lattice(width, cells.size() / width))
                              .read("ends", cells),
                          fills)
                      .checked();
                })
            .limit(count)
            .toList();
  }

  private static List<Cnf> cnfs(SplittableRandom random) {
    return List.of(
        new Cnf(9, IntStream.concat(random.ints(40, -9, 10), IntStream.of(0)).toArray()));
  }

  private static String spelt(Sudoku puzzle, String symbols) {
    return IntStream.range(0, puzzle.answerSize())
        .mapToObj(
            cell -> puzzle.given(cell) == 0 ? "." : "" + symbols.charAt(puzzle.given(cell) - 1))
        .collect(joining());
  }

  private static String rows(Sudoku puzzle, String gap, String blank, String newline) {
    int size = puzzle.boxes().size();
    return rows(
        size,
        size,
        gap,
        newline,
        cell -> puzzle.given(cell) == 0 ? blank : "" + puzzle.given(cell));
  }

  private static String rows(Board puzzle, String gap, String blank, String newline) {
    Layer<?> clues = puzzle.kind() == Kind.NUMBERLINK ? Numberlink.ENDS : Slitherlink.SIDES;
    return rows(
        puzzle.lattice().width(),
        puzzle.lattice().height(),
        gap,
        newline,
        cell -> Objects.toString(puzzle.get(clues, cell), blank));
  }

  private static String rows(
      int width, int height, String gap, String newline, IntFunction<String> cell) {
    return IntStream.range(0, height)
        .mapToObj(
            y -> IntStream.range(y * width, y * width + width).mapToObj(cell).collect(joining(gap)))
        .collect(joining(newline));
  }
}

package org.puzzlemill.solver.puzzles.latin;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.GridFinder;
import org.puzzlemill.solver.puzzles.notation.Passage;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * A Futoshiki drawn with its signs between the cells, or as a grid with a list such as {@code (1,1)
 * < (1,2)}.
 */
final class FutoshikiNotation extends BoardNotation {
  private static final String LESS = "<«‹^A∧˄Λ";
  private static final String GREATER = ">»›vV∨˅";
  private static final String UPRIGHT = "[\\^A∧˄ΛvV∨˅]";
  private static final String ROW = "\\h*+(?:(?:\\d{1,2}+|[_.?*xX□·-])[\\h,|<>«»‹›Â]*+){2,}+";
  private static final String GAP = "(?:[\\h.|+-]|" + UPRIGHT + ")*+";
  private static final Pattern DRAWN =
      Pattern.compile("(?m)^" + ROW + "(?:\\R(?:" + ROW + "$|" + GAP + "$))++");
  private static final Pattern CELL = Pattern.compile("\\d{1,2}+|[^\\h,|<>«»‹›]");
  private static final String PLACE =
      "(?:[(\\[]\\h*+(\\d{1,2})\\h*+,\\h*+(\\d{1,2})\\h*+[)\\]]|[rR](\\d{1,2})[cC](\\d{1,2}))";
  private static final Pattern LISTED =
      Pattern.compile("(?:[-*]\\h++)?+" + PLACE + "\\h*+([<>])\\h*+" + PLACE + "[,;.]?");

  private static final List<String> LISTS =
      List.of("constraint", "inequalitie", "inequality", "sign");

  FutoshikiNotation(Futoshiki genre) {
    super(genre);
  }

  /**
   * Where signs stand alone on their lines, their columns tell their places. Such a file is read as
   * it is, as one puzzle.
   */
  @Override
  public Framing framing(String startOfFile) {
    return startOfFile.lines().anyMatch(line -> line.matches("\\h*+(?:" + UPRIGHT + "\\h*+)++"))
            || LISTED.matcher(startOfFile).find()
        ? Framing.Plain.WHOLE
        : Framing.Plain.PARAGRAPHS;
  }

  @Override
  public boolean isOfBoard(String line) {
    return line.matches(GAP);
  }

  @Override
  public Optional<Passage> findAmongWords(String text) {
    String listed = LISTED.matcher(text).results().map(MatchResult::group).collect(joining("\n"));
    String rest = LISTED.matcher(text).replaceAll("");
    List<String> boards =
        DRAWN
            .matcher(rest)
            .results()
            .map(MatchResult::group)
            .filter(board -> board.lines().filter(FutoshikiNotation::isRow).count() > 2)
            .toList();
    if (boards.size() > 1) {
      throw BadInputException.ambiguous(
          "the text holds "
              + boards.size()
              + " grids that could be the puzzle; name a field that has it alone with --column");
    }
    return boards.stream()
        .findFirst()
        .map(board -> new Passage(board + "\n" + listed, rest.replace(board, "\n")))
        .or(
            () ->
                GridFinder.in(rest).stream()
                    .filter(grid -> grid.rows().size() > 2 && !listed.isEmpty())
                    .findFirst()
                    .map(
                        grid ->
                            new Passage(
                                grid.text() + "\n" + listed,
                                GridFinder.wordsAround(rest, List.of(grid)))));
  }

  private static boolean isRow(String line) {
    return line.matches(ROW);
  }

  @Override
  protected Board readRows(Source source) {
    // janko.at has some signs in the wrong encoding.
    List<String> lines =
        LISTED
            .matcher(source.text().replace("Â", ""))
            .replaceAll("")
            .lines()
            .filter(line -> !line.isBlank())
            .limit(100)
            .toList();
    lines =
        lines.size() > 3 && BoardText.SIZE.matcher(lines.get(0).strip()).matches()
            ? lines.subList(1, lines.size())
            : lines;
    List<List<String>> words =
        lines.stream().map(line -> List.of(line.strip().split("\\h++", -1))).toList();
    boolean hasGaps =
        words.size() % 2 == 1
            && words.size() > 1
            && words.stream().allMatch(row -> row.size() == words.size())
            && IntStream.range(0, words.size() / 2)
                .allMatch(
                    at ->
                        String.join("", words.get(2 * at + 1))
                            .matches("(?:[.-]|" + UPRIGHT + ")++"))
            && String.join("", lines).matches(".*[?<>«»].*");
    Board board = hasGaps ? ofWords(words) : ofDrawing(lines);
    return withListed(
        board,
        source.text()
            + "\n"
            + source.field(List.of(Source.PROSE)).orElse("")
            + "\n"
            + source.field(LISTS).map(FutoshikiNotation::asListed).orElse(""));
  }

  @Override
  public Set<String> details() {
    return Source.union(super.details(), LISTS);
  }

  /**
   * A field has two cells and a sign in each entry. The sign may stand anywhere, and the cells may
   * be flat or have keys.
   */
  private static String asListed(String field) {
    List<String> numbers =
        Pattern.compile("(?<!\\w{0,9}[^\\W\\drRcC])\\d{1,2}+")
            .matcher(field)
            .results()
            .map(MatchResult::group)
            .toList();
    List<String> signs =
        Pattern.compile("[<>]").matcher(field).results().map(MatchResult::group).toList();
    if (numbers.size() != 4 * signs.size()
        || field.matches("(?s).*(?:[<>]=|\"(?:x|y|col\\w*)\\d?\"\\W++\\d++\\W++\"(?:x|y|row)).*")) {
      throw BadInputException.ambiguous(
          "the list of signs is not understood; write each as (row,column) < (row,column)");
    }
    String form =
        field.matches("(?s).*[rR]\\d+[cC]\\d.*") ? "r%sc%s %s r%sc%s\n" : "(%s,%s) %s (%s,%s)\n";
    return IntStream.range(0, signs.size())
        .mapToObj(
            at ->
                form.formatted(
                    numbers.get(4 * at),
                    numbers.get(4 * at + 1),
                    signs.get(at),
                    numbers.get(4 * at + 2),
                    numbers.get(4 * at + 3)))
        .collect(joining());
  }

  private static @Nullable Integer signIn(String text) {
    return text.chars().anyMatch(c -> LESS.indexOf(c) >= 0)
        ? Integer.valueOf(InequalityLayer.LESS)
        : text.chars().anyMatch(c -> GREATER.indexOf(c) >= 0)
            ? Integer.valueOf(InequalityLayer.GREATER)
            : null;
  }

  private Board withCells(int size, List<String> cells) {
    return genre
        .blank(Lattice.ofBoard(size, size))
        .read(
            Futoshiki.DIGITS.name(),
            cells.stream().map(cell -> Cells.isBlank(cell) ? Layer.BLANK : cell).toList());
  }

  /** Every cell and every gap has a word, as at janko.at. */
  private Board ofWords(List<List<String>> words) {
    int size = words.size() / 2 + 1;
    Board board =
        withCells(
            size,
            IntStream.range(0, size * size)
                .mapToObj(cell -> words.get(cell / size * 2).get(cell % size * 2))
                .toList());
    Lattice cells = board.lattice();
    return board.with(
        Futoshiki.SIGNS,
        edge -> {
          String gap =
              words
                  .get(cells.start(edge) / size + cells.end(edge) / size)
                  .get(cells.start(edge) % size + cells.end(edge) % size);
          if (signIn(gap) == null && !Clues.isBlank(gap)) {
            throw new BadInputException(
                Text.quote(gap) + " at " + cells.nameOfEdge(edge) + " is not a blank or a sign");
          }
          return signIn(gap);
        });
  }

  private Board ofDrawing(List<String> lines) {
    Predicate<String> isGap =
        line -> line.matches(GAP) && (signIn(line) != null || line.matches("\\h*+[-+|]{4,}+\\h*+"));
    List<List<MatchResult>> rows =
        lines.stream().filter(isGap.negate()).map(line -> cellsOf(line, lines.size())).toList();
    List<List<String>> texts =
        rows.stream().map(row -> row.stream().map(MatchResult::group).toList()).toList();
    if (Cells.widthOf(texts) != rows.size() || rows.size() < 2) {
      throw new BadInputException(
          "found "
              + rows.size()
              + " rows of "
              + Cells.widthOf(texts)
              + " cells, which make no square");
    }
    Board board = withCells(rows.size(), texts.stream().flatMap(List::stream).toList());
    Map<Integer, Integer> signs = new HashMap<>();
    int y = 0;
    for (String line : lines) {
      if (isGap.test(line)) {
        for (MatchResult sign : Pattern.compile(UPRIGHT).matcher(line).results().toList()) {
          signs.put(edgeAbove(board.lattice(), rows, y, sign.start()), signIn(sign.group()));
        }
      } else {
        for (int x = 1; x < rows.size(); x++) {
          signs.put(
              board.lattice().right(x - 1, y),
              signIn(line.substring(rows.get(y).get(x - 1).end(), rows.get(y).get(x).start())));
        }
        y++;
      }
    }
    return board.with(Futoshiki.SIGNS, signs::get);
  }

  /** A row without gaps has a digit for each cell. */
  private static List<MatchResult> cellsOf(String line, int lines) {
    return (line.strip().contains(" ") && lines > 9 ? CELL : Pattern.compile("[^\\h,|<>«»‹›]"))
        .matcher(line)
        .results()
        .toList();
  }

  /** It goes by the row below the sign, as a text may have lost the indent of its first row. */
  private static int edgeAbove(Lattice cells, List<List<MatchResult>> rows, int y, int column) {
    List<MatchResult> row = y > 0 && y < rows.size() ? rows.get(y) : List.of();
    return IntStream.range(0, row.size())
        .filter(x -> row.get(x).start() <= column && column < row.get(x).end())
        .map(x -> cells.down(x, y - 1))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "a sign after row " + y + " does not stand right between two cells"));
  }

  private static Board withListed(Board drawn, String text) {
    Lattice cells = drawn.lattice();
    List<MatchResult> all = LISTED.matcher(text).results().toList();
    Set<Integer> numbers =
        all.stream()
            .flatMap(each -> Stream.of(1, 2, 6, 7).map(each::group))
            .filter(Objects::nonNull)
            .map(Integer::valueOf)
            .collect(toSet());
    if (!numbers.isEmpty() && numbers.contains(0) == numbers.contains(cells.width())) {
      throw BadInputException.ambiguous(
          "the list of signs does not show whether its cells count from 0 or from 1; write them as r1c1");
    }
    Board board = drawn;
    for (MatchResult each : all) {
      int one = cellOf(each, 1, numbers.contains(0), cells);
      int other = cellOf(each, 6, numbers.contains(0), cells);
      int edge = Math.min(one, other) < 0 ? Lattice.NONE : cells.between(one, other);
      int sign =
          (one < other) == each.group(5).equals("<")
              ? InequalityLayer.LESS
              : InequalityLayer.GREATER;
      if (edge == Lattice.NONE
          || (board.has(Futoshiki.SIGNS, edge) && Futoshiki.SIGNS.at(board, edge) != sign)) {
        throw new BadInputException(
            Text.quote(each.group())
                + " is not between two neighbours, or they have another sign too");
      }
      board = board.with(Futoshiki.SIGNS, edge, sign);
    }
    return board;
  }

  private static int cellOf(MatchResult listed, int first, boolean countsFromZero, Lattice cells) {
    int group = listed.group(first) != null ? first : first + 2;
    int base = group == first && countsFromZero ? 0 : 1;
    return cells.point(
        Integer.parseInt(listed.group(group + 1)) - base,
        Integer.parseInt(listed.group(group)) - base);
  }
}

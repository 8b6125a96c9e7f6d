package org.puzzlemill.formats.read.notation;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.variants.GlobalRules;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.Arrow;
import org.puzzlemill.solver.puzzles.variants.types.Clone;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;
import org.puzzlemill.solver.puzzles.variants.types.KropkiDot;
import org.puzzlemill.solver.puzzles.variants.types.MainDiagonal;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;
import org.puzzlemill.solver.puzzles.variants.types.Parity;
import org.puzzlemill.solver.puzzles.variants.types.SumLetter;

/** What each constraint key of an {@link FPuzzle} means. */
final class FPuzzleRules {
  private static final Set<String> SWITCHES =
      Format.keys("diagonal+ diagonal- antiknight antiking disjointgroups nonconsecutive negative");

  /**
   * The keys that hold a list of constraints, and the keys that each of those may have. Each is the
   * label of its type.
   */
  private static final Map<String, Set<String>> LISTS =
      lists(
          "cells value", "killercage difference ratio xv",
          "cells", "extraregion rowindexer columnindexer boxindexer",
          "cell", "odd even minimum maximum",
          "cells values", "quadruple",
          "cells cloneCells", "clone",
          "cells lines", "arrow",
          "cell cells direction value", "littlekillersum",
          "cell value", "sandwichsum xsum skyscraper",
          "lines value", "whispers",
          "lines",
              "thermometer palindrome betweenline renban regionsumline entropicline modularline nabner zipperline doublearrow slowthermometer lockout");

  private static final Set<String> LOOKS =
      Format.keys("outlineC baseC fontC color width height size angle");
  private static final Pattern CELL = Pattern.compile("(?i)R(\\d{1,2})C(\\d{1,2})");

  private final Value.Members puzzle;
  private final VariantBuilder builder;
  private final SudokuGrid grid;
  private final Options options;
  private final List<String> withFreeText = new ArrayList<>();

  FPuzzleRules(Value.Members puzzle, VariantBuilder builder, Options options) {
    this.puzzle = puzzle;
    this.builder = builder;
    this.options = options;
    grid = builder.grid();
  }

  private static Map<String, Set<String>> lists(String... shapesAndKeys) {
    return IntStream.range(0, shapesAndKeys.length / 2)
        .boxed()
        .flatMap(
            at ->
                Format.keys(shapesAndKeys[2 * at + 1]).stream()
                    .map(key -> entry(key, Format.keys(shapesAndKeys[2 * at]))))
        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  static boolean isRule(String key) {
    return SWITCHES.contains(key) || LISTS.containsKey(key);
  }

  /** Even a key that is false may change a rule, as {@code unique} would a cage's. */
  static void refuseUnknown(String parent, Value object, Set<String> known, Options options) {
    for (String key :
        object instanceof Value.Members members ? members.names() : List.<String>of()) {
      String path = parent + "." + key;
      if (!known.contains(key)
          && !LOOKS.contains(key)
          && !Values.textOf(object, key).isBlank()
          && !Overrides.ignores(options, path)) {
        throw Overrides.unknownKey(path, Values.member(object, key).orElseThrow(), "f-puzzles");
      }
    }
  }

  /**
   * The keys in which a text stands where a number should. Such a constraint counts as one without
   * a number.
   */
  List<String> withFreeText() {
    return withFreeText;
  }

  void addAll() {
    for (String key : puzzle.names().stream().filter(LISTS::containsKey).toList()) {
      for (Value entry : entries(key)) {
        refuseUnknown(key, entry, requireNonNull(LISTS.get(key)), options);
        add(key, ConstraintTypes.labelled(key).orElseThrow(), entry);
      }
    }
    // After the dots and letters, which make the exceptions of a negative rule.
    for (String key : puzzle.names().stream().filter(SWITCHES::contains).toList()) {
      if (key.equals("negative")) {
        Values.leaves(field(puzzle, key))
            .filter(name -> !name.isEmpty())
            .forEach(this::addNegative);
      } else if (isOn(key)) {
        addSwitch(key);
      }
    }
  }

  private static Value field(Value object, String key) {
    return Values.member(object, key).orElse(Value.MISSING);
  }

  private List<Value> entries(String key) {
    Value list = field(puzzle, key);
    if (!Values.isListOf(list, Value.Members.class::isInstance) && !Values.isIdle(list)) {
      throw new BadInputException("the key " + Text.quote(key) + " holds no list of objects");
    }
    return Values.parts(list);
  }

  private boolean isOn(String key) {
    String said = Values.textOf(puzzle, key);
    if (!said.matches("(?i)true|false|1|0|")) {
      throw new BadInputException(
          "the key %s holds %s, which is neither true nor false"
              .formatted(Text.quote(key), Text.quote(said)));
    }
    return said.matches("(?i)true|1");
  }

  private void addSwitch(String key) {
    if (key.startsWith("diagonal")) {
      builder.add(MainDiagonal.of(grid, key.endsWith("+")));
    } else {
      GlobalRules.add(Labels.parse(NamedRule.class, key), builder);
    }
  }

  private void addNegative(String name) {
    switch (name) {
      case "ratio" -> builder.addNegative(NegativeRule.RATIO);
      case "difference" -> builder.addNegative(NegativeRule.CONSECUTIVE);
      case "xv" -> builder.addNegative(NegativeRule.XV);
      default -> throw Overrides.unknownKey("negative", Value.Scalar.of(name), "f-puzzles");
    }
  }

  private void add(String key, ConstraintType type, Value entry) {
    switch (key) {
      case "killercage" ->
          builder.add(type.on(cells(entry, "cells"), number(key, entry).orElse(0)));
      case "extraregion" -> builder.add(type.on(cells(entry, "cells")));
      case "difference" ->
          builder.add(
              type.on(pair(key, entry), number(key, entry).orElse(KropkiDot.WHITE.usual())));
      case "ratio" ->
          builder.add(
              type.on(pair(key, entry), number(key, entry).orElse(KropkiDot.BLACK.usual())));
      case "xv" -> addLetter(pair(key, entry), Text.trim(Values.textOf(entry, "value")));
      case "odd", "even" -> builder.allow(cell(field(entry, "cell")), ((Parity) type).digits(grid));
      case "minimum", "maximum" -> addExtreme(key, type, cell(field(entry, "cell")));
      case "quadruple" -> builder.add(type.on(cells(entry, "cells"), digits(entry)));
      case "clone" -> addClone(cells(entry, "cells"), cells(entry, "cloneCells"));
      case "rowindexer", "columnindexer", "boxindexer" ->
          IntStream.of(cells(entry, "cells"))
              .forEach(cell -> builder.add(type.on(new int[] {cell})));
      case "arrow" -> lines(entry).forEach(line -> addArrow(cells(entry, "cells"), line));
      case "littlekillersum" ->
          number(key, entry).ifPresent(sum -> builder.add(type.on(diagonal(entry), sum)));
      case "sandwichsum", "xsum", "skyscraper" ->
          number(key, entry).ifPresent(clue -> builder.add(type.on(rowOrColumn(entry), clue)));
      case "whispers" -> addLines(type, entry, number(key, entry).orElse((grid.size() + 1) / 2));
      case "modularline" -> addLines(type, entry, 3);
      case "lockout" -> addLines(type, entry, grid.size() / 2);
      default -> addLines(type, entry);
    }
  }

  private OptionalInt number(String key, Value entry) {
    String text = Text.trim(Values.textOf(entry, "value")).replaceFirst("\\.0$", "");
    if (text.matches("\\d{1,6}")) {
      return OptionalInt.of(Integer.parseInt(text));
    } else if (!text.isEmpty()) {
      withFreeText.add(key);
    }
    return OptionalInt.empty();
  }

  /**
   * The column and the row of an id such as R1C1, from 0. Outside the board, they are -1 or the
   * size.
   */
  private static int[] spot(Value id) {
    Matcher cell = CELL.matcher(Values.trimmed(id));
    if (!cell.matches()) {
      throw new BadInputException(
          "a constraint has "
              + Text.quote(Values.text(id))
              + " where a cell such as R1C1 was expected");
    }
    return new int[] {Integer.parseInt(cell.group(2)) - 1, Integer.parseInt(cell.group(1)) - 1};
  }

  private int cell(Value id) {
    int[] spot = spot(id);
    int cell = grid.lattice().point(spot[0], spot[1]);
    if (cell == Lattice.NONE) {
      throw new BadInputException(
          "a constraint has the cell "
              + Text.quote(Values.text(id))
              + ", which is outside the board");
    }
    return cell;
  }

  private static List<Value> list(Value value, String key) {
    if (!(value instanceof Value.Sequence list)) {
      throw new BadInputException(
          "a constraint has "
              + Text.quote(Values.text(value))
              + " where a list of "
              + key
              + " was expected");
    }
    return list.values();
  }

  private int[] cells(Value entry, String key) {
    return list(field(entry, key), key).stream().mapToInt(this::cell).toArray();
  }

  private List<int[]> lines(Value entry) {
    return list(field(entry, "lines"), "lines").stream()
        .map(line -> list(line, "cells").stream().mapToInt(this::cell).toArray())
        .toList();
  }

  private int[] pair(String key, Value entry) {
    int[] cells = cells(entry, "cells");
    if (cells.length != 2) {
      throw new BadInputException(
          "a mark under "
              + Text.quote(key)
              + " has "
              + cells.length
              + " cells, where it needs two");
    }
    return cells;
  }

  private static int[] digits(Value quadruple) {
    List<String> texts =
        Values.leaves(field(quadruple, "values"))
            .filter(text -> !text.isBlank())
            .map(Cells::ofField)
            .toList();
    if (!texts.stream().allMatch(text -> text.matches("\\d{1,2}"))) {
      throw new BadInputException(
          "a quadruple has the values "
              + Text.quote(String.join(" ", texts))
              + ", which are no digits");
    }
    return texts.stream().mapToInt(Integer::parseInt).toArray();
  }

  private void addLines(ConstraintType type, Value entry, int... numbers) {
    lines(entry).forEach(line -> builder.add(type.on(line, numbers)));
  }

  private void addLetter(int[] pair, String letter) {
    if (letter.matches("[XxVv]")) {
      builder.add(SumLetter.TYPE.on(pair, letter.equalsIgnoreCase("X") ? 10 : 5));
    } else if (!letter.isEmpty()) {
      withFreeText.add("xv");
    }
  }

  /** It is compared with the neighbours that lack the same mark. */
  private void addExtreme(String key, ConstraintType type, int cell) {
    Set<Integer> marked =
        entries(key).stream().map(entry -> cell(field(entry, "cell"))).collect(toSet());
    builder.add(
        type.on(
            IntStream.concat(
                    IntStream.of(cell),
                    IntStream.of(grid.lattice().neighbours(cell))
                        .filter(other -> !marked.contains(other)))
                .toArray()));
  }

  private void addClone(int[] cells, int[] clones) {
    if (cells.length != clones.length) {
      throw new BadInputException(
          "a clone has " + clones.length + " cells, and its original " + cells.length);
    }
    builder.add(
        Clone.TYPE.on(
            IntStream.range(0, cells.length)
                .flatMap(at -> IntStream.of(cells[at], clones[at]))
                .toArray()));
  }

  /** A line starts with a cell of the bulb, which does not count. */
  private void addArrow(int[] bulb, int[] line) {
    if (line.length > 0 && IntStream.of(bulb).noneMatch(cell -> cell == line[0])) {
      throw new BadInputException(
          "the arrow's line from " + grid.lattice().name(line[0]) + " does not start in its bulb");
    }
    builder.add(
        Arrow.TYPE.on(
            IntStream.concat(IntStream.of(bulb), IntStream.of(line).skip(1)).toArray(),
            bulb.length));
  }

  private int[] diagonal(Value entry) {
    String direction = Values.textOf(entry, "direction");
    if (!direction.matches("[UD][LR]")) {
      throw new BadInputException(
          "a little killer has the direction "
              + Text.quote(direction)
              + ", which is none of UL, UR, DL and DR");
    }
    int[] line = from(entry, direction.endsWith("R") ? 1 : -1, direction.startsWith("D") ? 1 : -1);
    int[] listed = Values.isIdle(field(entry, "cells")) ? line : cells(entry, "cells");
    if (!Arrays.equals(
        IntStream.of(listed).sorted().toArray(), IntStream.of(line).sorted().toArray())) {
      throw new BadInputException(
          "the cells of the little killer at "
              + Values.textOf(entry, "cell")
              + " are not its diagonal");
    }
    return line;
  }

  private int[] rowOrColumn(Value entry) {
    int[] spot = spot(field(entry, "cell"));
    IntUnaryOperator inwards = place -> place < 0 ? 1 : place >= grid.size() ? -1 : 0;
    int dx = inwards.applyAsInt(spot[0]);
    return from(entry, dx, dx == 0 ? inwards.applyAsInt(spot[1]) : 0);
  }

  /** The cells that a clue outside the board points at. */
  private int[] from(Value entry, int dx, int dy) {
    int[] spot = spot(field(entry, "cell"));
    int first = grid.lattice().point(spot[0] + dx, spot[1] + dy);
    if (first == Lattice.NONE || grid.lattice().point(spot[0], spot[1]) != Lattice.NONE) {
      throw new BadInputException(
          "the clue at "
              + Text.quote(Values.textOf(entry, "cell"))
              + " does not point into the board from outside");
    }
    return grid.line(first, dx, dy);
  }
}

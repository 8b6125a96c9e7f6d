package org.puzzlemill.cli.generate;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.generate.Bounds;
import org.puzzlemill.solver.audits.generate.Composing;
import org.puzzlemill.solver.audits.generate.Digging;
import org.puzzlemill.solver.audits.generate.Mirroring;
import org.puzzlemill.solver.audits.generate.Order;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.audits.generate.Sampling;
import org.puzzlemill.solver.audits.generate.ThreeSat;
import org.puzzlemill.solver.audits.rate.Technique;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.placement.Fleet;
import org.puzzlemill.solver.puzzles.placement.StarCount;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.sudoku.Boxes;

/** What {@code generate} is asked for beyond a mix of verdicts, as recipes. */
public record GenerateRequest(Options options) {
  private static final int MOST_STEPS = 1000;

  /** Larger boards take too long to be of use. */
  private static final int MOST_SIDE = 50;

  public static final Option<Kind> KIND =
      new Option<>(
          "kind",
          "KIND",
          "sudoku",
          "What to make: any genre with a board, or cnf.",
          GenerateRequest::parseKind);
  static final Option<Mirroring> SYMMETRY =
      Option.choice(
          "symmetry", Mirroring.class, Mirroring.NONE, "The symmetry of the clues' places.");
  static final Option<List<Bounds>> CLUES =
      new Option<>(
          "clues",
          "N[-M]|A:B:STEP",
          null,
          "The number of clues, or their range; with a step, --count puzzles are made of each number.",
          GenerateRequest::parseClues);
  static final Option<Bounds> DIFFICULTY =
      new Option<>(
          "difficulty",
          "A[-B]",
          null,
          "What --rate is to say of each puzzle, such as 2.1-2.5; a whole number alone is all of that level.",
          GenerateRequest::parseDifficulty);
  public static final Option<String> RULES =
      Option.text(
          "rules",
          "RULES",
          null,
          "The rules of a variant Sudoku, set apart by commas, such as antiknight,thermometer; or a further rule of another genre, such as fill for a Numberlink.");
  static final Option<Technique> TECHNIQUE =
      Option.choice(
          "technique",
          Technique.class,
          null,
          "What --rate is to say of each 9x9 Sudoku, up to chains.");
  public static final Option<Boolean> WITH_SOLUTIONS =
      Option.flag(
          "with-solutions", "In a list of lines, write a solution after each puzzle and a comma.");
  static final Option<Lattice> SIZE =
      new Option<>(
          "size",
          "WxH",
          null,
          "The board's width and height, or one number for a square; by default the genre's usual size.",
          GenerateRequest::parseSize);
  static final Option<Double> FIXED =
      new Option<>(
          "fixed",
          "SHARE",
          null,
          "Give this share of a full grid's cells, such as 45%, unique or not.",
          GenerateRequest::parseShare);
  static final Option<Long> VARIABLES =
      Option.whole("variables", null, 3, 100_000, "The variables of each random 3-SAT formula.");
  static final Option<List<Double>> RATIO =
      new Option<>(
          "ratio",
          "A[:B:STEP]",
          "4.26",
          "Clauses for each variable; --count formulas are made for each step.",
          GenerateRequest::parseRatios);
  public static final List<Option<?>> OPTIONS =
      List.of(
          KIND,
          SIZE,
          DIFFICULTY,
          CLUES,
          RULES,
          StarCount.OPTION,
          Fleet.OPTION,
          SYMMETRY,
          TECHNIQUE,
          WITH_SOLUTIONS,
          FIXED,
          VARIABLES,
          RATIO);

  /** Whether it asks for more than 9×9 Sudokus with any verdicts. */
  public boolean isGiven() {
    Map<String, String> asked = new HashMap<>(options.spelledOut(OPTIONS));
    asked.remove(SIZE.name());
    return options.has(SYMMETRY) || !asked.equals(Options.NONE.spelledOut(OPTIONS)) || side() != 9;
  }

  /** Whether it names a kind or a size, if only the usual one. */
  public boolean namesBoard() {
    return options.has(KIND) || options.has(SIZE);
  }

  /** Whether all that is made is unique. */
  public boolean isForUnique() {
    return options.get(KIND) != Kind.CNF && !options.has(FIXED);
  }

  /** Of a Sudoku; 0 if the board is no square. */
  public int side() {
    return options
        .find(SIZE)
        .map(size -> size.width() == size.height() ? size.width() : 0)
        .orElse(9);
  }

  public List<Recipe> recipes() {
    Kind asked = options.get(KIND);
    if (asked == Kind.CNF) {
      refuse(
          "with --kind cnf",
          SYMMETRY,
          CLUES,
          TECHNIQUE,
          WITH_SOLUTIONS,
          SIZE,
          FIXED,
          DIFFICULTY,
          RULES,
          StarCount.OPTION,
          Fleet.OPTION);
      int variables = options.get(VARIABLES).intValue();
      return options.get(RATIO).stream()
          .<Recipe>map(ratio -> new ThreeSat(variables, ratio))
          .toList();
    }
    refuse("without --kind cnf", VARIABLES, RATIO);
    Kind kind = asked == Kind.SUDOKU && options.has(RULES) ? Kind.VARIANT : asked;
    BoardGenre<?, ?> genre =
        Genres.boardGenreOf(kind)
            .orElseThrow(
                () ->
                    new BadInputException(
                        "a " + kind.label() + " cannot be generated, as it has no board"));
    if (!VariantBuilder.takes(kind)
        && kind != Kind.NUMBERLINK
        && !Stream.of(options.find(RULES).orElse("").split(",", -1))
            .map(String::strip)
            .allMatch(rule -> hasRule(genre, rule))) {
      refuse("for a " + kind.label(), RULES);
    }
    for (Option<?> option : List.of(StarCount.OPTION, Fleet.OPTION)) {
      if (!genre.options().contains(option)) {
        refuse("for a " + kind.label(), option);
      }
    }
    if (kind != Kind.SUDOKU) {
      refuse("for a " + kind.label(), FIXED);
    } else if (options.has(FIXED)) {
      refuse("with --fixed", CLUES, TECHNIQUE, DIFFICULTY);
      Boxes boxes =
          Boxes.usual(side())
              .orElseThrow(() -> new BadInputException("a Sudoku of that size has no boxes"));
      return List.of(new Sampling(boxes, options.get(FIXED), options.get(SYMMETRY)));
    } else if (side() == 9) {
      return orders().<Recipe>map(order -> new Digging(order, options.find(TECHNIQUE))).toList();
    } else if (side() > SudokuGrid.MOST_ROWS) {
      throw new BadInputException("a Sudoku larger than 16x16 needs --fixed, such as --fixed 45%");
    }
    refuse("but for a plain 9x9 Sudoku; use --difficulty", TECHNIQUE);
    Design<?> design = genre.design(options.find(SIZE), options);
    String subject =
        kind.label()
            + " "
            + design.size()
            + " "
            + options.find(RULES).orElse("")
            + " "
            + options.find(StarCount.OPTION).orElse(0L)
            + options.find(Fleet.OPTION).orElse("");
    return orders().<Recipe>map(order -> new Composing(subject, design, order)).toList();
  }

  private static boolean hasRule(BoardGenre<?, ?> genre, String label) {
    return genre.namedRules().stream()
        .anyMatch(
            rule ->
                Labels.of(rule).equals(label)
                    || (rule == NamedRule.DISTINCT && label.equals(Labels.of(NamedRule.REPEATS))));
  }

  private Stream<Order> orders() {
    return options.find(CLUES).orElse(List.of(Bounds.ANY)).stream()
        .map(
            clues ->
                new Order(
                    options.get(SYMMETRY), clues, options.find(DIFFICULTY).orElse(Bounds.ANY)));
  }

  private void refuse(String circumstance, Option<?>... unfit) {
    for (Option<?> option : unfit) {
      if (options.has(option)) {
        throw new BadInputException("--" + option.name() + " cannot be met " + circumstance);
      }
    }
  }

  private static Kind parseKind(String text) {
    return Genres.labelled(text)
        .or(() -> Genres.named(text))
        .map(Genre::kind)
        .orElseThrow(
            () -> new BadInputException("expected one of " + String.join(", ", Genres.LABELS)));
  }

  private static Lattice parseSize(String text) {
    Matcher size = Pattern.compile("(\\d{1,9})(?: ?[xX×] ?(\\d{1,9}))?").matcher(text.strip());
    int width = size.matches() ? Integer.parseInt(size.group(1)) : 0;
    int height = width > 0 && size.group(2) != null ? Integer.parseInt(size.group(2)) : width;
    if (Math.min(width, height) < 2 || Math.max(width, height) > MOST_SIDE) {
      throw new BadInputException("expected a size such as 10x8, from 2x2 to the limit of 50x50");
    }
    return new Lattice(width, height);
  }

  private static List<Bounds> parseClues(String text) {
    Matcher range =
        Pattern.compile("(\\d{1,4})(?:(?:-|\\.\\.|:)(\\d{1,4})(?::([1-9]\\d{0,3}))?)?")
            .matcher(text.strip());
    int least = range.matches() ? Integer.parseInt(range.group(1)) : -1;
    int most = least >= 0 && range.group(2) != null ? Integer.parseInt(range.group(2)) : least;
    if (least < 0 || least > most) {
      throw new BadInputException(
          "expected a number, a rising range such as 26-30, or steps such as 24:36:4");
    }
    return range.group(3) == null
        ? List.of(new Bounds(least, most))
        : IntStream.iterate(
                least, count -> count <= most, count -> count + Integer.parseInt(range.group(3)))
            .mapToObj(count -> new Bounds(count, count))
            .toList();
  }

  private static Bounds parseDifficulty(String text) {
    Matcher range =
        Pattern.compile(
                "(\\d{1,2}(?:\\.\\d{1,6})?)(?: ?(?:[-–:]|\\.\\.) ?(\\d{1,3}(?:\\.\\d{1,6})?))?")
            .matcher(text.strip());
    double least = range.matches() ? Double.parseDouble(range.group(1)) : -1;
    double most = least >= 0 && range.group(2) != null ? Double.parseDouble(range.group(2)) : least;
    if (most < Math.max(1, least)) {
      throw new BadInputException("expected a level from 1 up, or a rising range such as 2.1-2.5");
    }
    return new Bounds(
        least, most == least && most == Math.floor(most) ? (100 * most + 99) / 100 : most);
  }

  private static double parseShare(String text) {
    Matcher number = Pattern.compile("(\\d*\\.?\\d+) ?(%?)").matcher(text.strip());
    double share =
        number.matches()
            ? Double.parseDouble(number.group(1)) / (number.group(2).isEmpty() ? 1 : 100)
            : 2;
    if (share > 1) {
      throw new BadInputException("expected a share such as 0.45, or 45%");
    }
    return share;
  }

  private static List<Double> parseRatios(String text) {
    if (!text.matches("\\d{1,2}(\\.\\d{1,6})?((:\\d{0,2}\\.?\\d{1,6}){2})?")) {
      throw new BadInputException("expected a ratio below 100, or a range such as 3.5:5:0.25");
    }
    List<BigDecimal> numbers = Stream.of(text.split(":", -1)).map(BigDecimal::new).toList();
    BigDecimal first = numbers.get(0);
    Stream<BigDecimal> steps =
        numbers.size() == 1
            ? Stream.of(first)
            : Stream.iterate(first, at -> at.compareTo(numbers.get(1)) <= 0, numbers.get(2)::add);
    List<Double> ratios = steps.limit(MOST_STEPS + 1).map(BigDecimal::doubleValue).toList();
    if (ratios.isEmpty() || ratios.size() > MOST_STEPS || ratios.get(ratios.size() - 1) >= 100) {
      throw new BadInputException("expected a rising range below 100, of at most 1,000 steps");
    }
    return ratios;
  }
}

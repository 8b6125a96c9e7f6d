package org.puzzlemill.cli.command;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.generate.Digging;
import org.puzzlemill.solver.audits.generate.Mirroring;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.audits.generate.Sampling;
import org.puzzlemill.solver.audits.generate.ThreeSat;
import org.puzzlemill.solver.audits.rate.Technique;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.sudoku.Boxes;

/** What {@code generate} is asked for beyond a mix of verdicts, as recipes. */
record GenerateRequest(Options options) {
  private static final int MOST_RATIOS = 1000;

  /** The kinds that can be made. */
  enum Sort {
    SUDOKU,
    CNF
  }

  static final Option<Sort> KIND = Option.choice("kind", Sort.class, Sort.SUDOKU, "What to make.");
  static final Option<Mirroring> SYMMETRY =
      Option.choice(
          "symmetry", Mirroring.class, Mirroring.NONE, "The symmetry of the givens' places.");
  static final Option<Digging.Clues> CLUES =
      new Option<>(
          "clues",
          "N[-M]",
          null,
          "The number of givens, or their range.",
          GenerateRequest::parseClues);
  static final Option<Technique> TECHNIQUE =
      Option.choice(
          "technique",
          Technique.class,
          null,
          "What --rate is to say of each puzzle, up to chains.");
  static final Option<Boolean> WITH_SOLUTIONS =
      Option.flag("with-solutions", "Write a solution after each puzzle and a comma.");
  static final Option<Long> SIZE =
      Option.whole(
          "size", "9", 4, Boxes.MAX_SIZE, "The rows of a Sudoku; any but 9 needs --fixed.");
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
  static final List<Option<?>> OPTIONS =
      List.of(KIND, SYMMETRY, CLUES, TECHNIQUE, WITH_SOLUTIONS, SIZE, FIXED, VARIABLES, RATIO);

  /** Whether any option says more than its default does. */
  boolean isGiven() {
    return options.has(SYMMETRY)
        || !options.spelledOut(OPTIONS).equals(Options.NONE.spelledOut(OPTIONS));
  }

  /** Whether all that is made is unique. */
  boolean isForUnique() {
    return options.get(KIND) == Sort.SUDOKU && !options.has(FIXED);
  }

  List<Recipe> recipes() {
    if (options.get(KIND) == Sort.CNF) {
      refuse("with --kind cnf", SYMMETRY, CLUES, TECHNIQUE, WITH_SOLUTIONS, SIZE, FIXED);
      int variables = options.get(VARIABLES).intValue();
      return options.get(RATIO).stream()
          .<Recipe>map(ratio -> new ThreeSat(variables, ratio))
          .toList();
    }
    refuse("without --kind cnf", VARIABLES, RATIO);
    int size = options.get(SIZE).intValue();
    Boxes boxes =
        Boxes.usual(size)
            .orElseThrow(() -> new BadInputException("a Sudoku of " + size + " rows has no boxes"));
    if (options.has(FIXED)) {
      refuse("with --fixed", CLUES, TECHNIQUE);
      return List.of(new Sampling(boxes, options.get(FIXED), options.get(SYMMETRY)));
    }
    if (!boxes.isClassic()) {
      throw new BadInputException("--size " + size + " needs --fixed, such as --fixed 45%");
    }
    return List.of(
        new Digging(options.get(SYMMETRY), options.find(CLUES), options.find(TECHNIQUE)));
  }

  private void refuse(String circumstance, Option<?>... unfit) {
    for (Option<?> option : unfit) {
      if (options.has(option)) {
        throw new BadInputException("--" + option.name() + " cannot be met " + circumstance);
      }
    }
  }

  private static Digging.Clues parseClues(String text) {
    Matcher range =
        Pattern.compile("(\\d{1,3})(?:(?:-|\\.\\.|:)(\\d{1,3}))?").matcher(text.strip());
    if (!range.matches()) {
      throw new BadInputException("expected a number, or a range such as 26-30");
    }
    return new Digging.Clues(
        Integer.parseInt(range.group(1)),
        Integer.parseInt(requireNonNullElse(range.group(2), range.group(1))));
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
    List<Double> ratios = steps.limit(MOST_RATIOS + 1).map(BigDecimal::doubleValue).toList();
    if (ratios.isEmpty() || ratios.size() > MOST_RATIOS || ratios.get(ratios.size() - 1) >= 100) {
      throw new BadInputException("expected a rising range below 100, of at most 1,000 steps");
    }
    return ratios;
  }
}
